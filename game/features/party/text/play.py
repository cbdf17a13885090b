"""The sentences that tell how a table's game stands."""

from collections.abc import Sequence

from engine import Option, Player, Rules, Sheet
from game.features.party.model.games import Game, Pace, Standing, Together
from game.features.party.model.results import Result
from game.features.party.model.table import Table
from game.platform.language import N_, _, ngettext, notes, numbers, sentences
from game.session.text import narration
from game.session.text.names import box_name, short_name
from game.session.text.rule_words import step_words
from game.session.text.standings import group_name

_PACE_NAMES = {Pace.TOGETHER: N_("One throw for everyone"), Pace.TURNS: N_("By turns")}
_ABOUT_PACES = {
    Pace.TOGETHER: N_("All play at once, on the same throws. Your choices decide."),
    Pace.TURNS: N_("One player at a time, for up to six."),
}


def pace_name(pace: Pace) -> str:
    return _PACE_NAMES[pace]()


def about_pace(pace: Pace) -> str:
    return _ABOUT_PACES[pace]()


def about_throw(game: Game) -> str:
    """Explain what the present throw is to the players' dice. It is empty if there is none."""
    if not isinstance(game, Together) or not game.roll:
        return ""
    if game.roll == 1:
        return _("Everyone starts with these five dice.")
    return _("Everyone keeps the dice they held, and gets the rest from the same throw.")


def about_stand_in() -> str:
    return _("Minnow, the computer, will play for them until they are back.")


def progress(game: Game) -> str:
    """Say how far a game has come, as in "Turn 7 of 13 · throw 2 of 3"."""
    turn = _("Turn {turn} of {turns}", turn=game.turn, turns=len(game.rules.boxes))
    if isinstance(game, Together) and game.roll:
        return notes(turn, _("throw {throw} of {throws}", throw=game.roll, throws=game.rules.rolls))
    return turn


def rolls_left(count: int) -> str:
    return ngettext("{count} roll left", "{count} rolls left", count) if count else _("no rolls left")


def waiting_for(players: Sequence[Player]) -> str:
    return _("Waiting for {names}.", names=group_name(players)) if players else ""


def gain(option: Option) -> str:
    """Name a filled box and its points, as in "25 in Full house"."""
    return _("{points} in {box}", points=option.gain, box=box_name(option.box))


def seat_note(game: Game | None, standing: Standing, is_away: bool, is_connected: bool) -> str:
    """Return the few words under a player's name, such as "choosing…" or "ready"."""
    if game and game.finished:
        return ""
    if is_away:
        return _("Minnow is playing")
    if not is_connected and (standing.is_due or not game):
        return _("not connected")
    if standing.is_due:
        return _("choosing…")
    if standing.is_rolling:
        return _("ready")
    return gain(standing.scored) if standing.scored else ""


def status(table: Table, seat: int | None, host: int | None, awaited: Sequence[int]) -> str:
    """Return the line that tells a phone what to do next, or what it is waiting for."""
    game = table.game
    if not game or game.finished:
        return _between_games(table, seat, host)
    if seat is None:
        return _("You are watching. You can play in the next game.")
    if seat in table.away:
        return _("Minnow, the computer, is playing for you.")
    state = game.state_of(seat)
    if not game.is_due(seat):
        if game.pace is Pace.TURNS:
            return narration.whose_turn(game.players[state.seat])
        return waiting_for([game.players[each] for each in awaited])
    if not state.dice:
        return sentences(_("Your roll."), narration.box_due(state.sheet))
    if state.rolls_left:
        return _("Tap dice to hold them and roll again, or tap a box.")
    return _("No rolls left. Tap a box to score.")


def _between_games(table: Table, seat: int | None, host: int | None) -> str:
    if seat is None:
        return (
            _("You can play in the next game.")
            if table.game
            else _("Every seat is taken, so you will watch.")
        )
    if host is None:
        return (
            _("Watch the big screen for the next game.")
            if table.game
            else _("You’re in! Watch the big screen.")
        )
    if host == seat:
        return "" if table.game else _("Send the link to your friends. Start when everyone is here.")
    return _("{name} starts the game when everyone is here.", name=short_name(table.players[host]))


def headline(standings: Sequence[Standing]) -> str:
    """Return the headline of a finished game, such as "Ana wins!"."""
    first, *tied = (each for each in standings if each.rank == 1)
    if len(standings) == 1:
        return ngettext("{count} point", "{count} points", first.total)
    return _("A tie for first!") if tied else _("{name} wins!", name=short_name(first.player))


def served_win(standings: Sequence[Standing]) -> str:
    """Say who has won by five alike on a first roll. With nobody, the text is empty."""
    return next((narration.served_win(each.player) for each in standings if each.is_served_winner), "")


def lock_note(rules: Rules) -> str:
    """Say in a few words why a box is locked, as in "needs Generala first"."""
    return _("needs {box} first", box=box_name(rules.yacht_box)) if rules.yacht_box else ""


def step_note(sheet: Sheet) -> str:
    """Name the next step of a bonus that has several, as in "55 at 71". With none, the text is empty."""
    return step_words(sheet.next_step) if sheet.next_step and sheet.rules.upper_steps else ""


def played_best(best: Sequence[tuple[Player, Result]]) -> str:
    """Name those who played best, as in "Ana · 96% accuracy". With nobody, the text is empty."""
    if not best:
        return ""
    result = best[0][1]
    accuracy = _("{accuracy} accuracy", accuracy=numbers.accuracy(result.review.accuracy))
    names = group_name([player for player, _result in best])
    return notes(names, accuracy, _("hints used") if result.is_hinted else "")
