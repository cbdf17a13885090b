"""The names of the game modes, and short descriptions of games played in them."""

from collections.abc import Sequence

from engine import Mode, Player, Record, State, daily_date
from game.platform.language import N_, _, ngettext, notes
from game.platform.language.dates import short_date
from game.session.modes import CLASSIC, GameMode
from game.session.players.rivals import Rival
from game.session.players.seats import is_you
from game.session.results import Victory
from game.session.text.challenges import sender_name
from game.session.text.names import listed, player_name, rival_name, rules_name

_SHORT_NAME_LENGTH = 10


def mode_name(mode: GameMode) -> str:
    """Return a mode's short name: its rival's name, such as "Pip", or else "Daily" or "Solo"."""
    return rival_name(mode.rival) if mode.rival else _("Daily") if mode.daily else _("Solo")


def game_title(record: Record) -> str:
    day = daily_date(record)
    if day and record.mode is Mode.DAILY:
        return _("Daily · {date}", date=short_date(day))
    if day:
        return _("Practice · {date}", date=short_date(day))
    return _("Classic Yacht") if record.rules is CLASSIC.rules else rules_name(record.rules)


def kind_of_game(record: Record) -> str:
    """Return a note such as "Ana’s challenge", "real dice" or "chosen seed", or "" for an ordinary game."""
    if record.party:
        return _("One throw for everyone")
    if record.challenge:
        return _("{name}’s challenge", name=sender_name(record.challenge))
    if record.has_real_dice:
        return _("real dice")
    return _("chosen seed") if record.mode is Mode.SEEDED else ""


def turn_of_game(state: State) -> str:
    return _("Turn {turn} of {turns}", turn=state.turn, turns=len(state.rules.boxes))


def turn_and_rolls(state: State) -> str:
    left = ngettext("{count} roll left", "{count} rolls left", state.rolls_left)
    rolls = left if state.rolls_left else _("no rolls left")
    return notes(rules_name(state.rules), turn_of_game(state), rolls)


def best_line(score: int | None, hinted: bool) -> str:
    """Return a label such as "Best 240" or "Best 240 (hinted)", or "" if there is no best score."""
    if score is None:
        return ""
    return _("Best {score} (hinted)", score=score) if hinted else _("Best {score}", score=score)


def lead_line(rival: Rival, wins: int, losses: int) -> str:
    """Say who has won more games against a rival, as in "you lead 3 to 1"."""
    if wins < losses:
        return _("{rival} leads {losses} to {wins}", rival=rival_name(rival), wins=wins, losses=losses)
    message = N_("you lead {wins} to {losses}") if wins > losses else N_("level, {wins} to {losses}")
    return message(wins=wins, losses=losses)


def who_plays(players: Sequence[Player]) -> str:
    """Name the players of a game briefly, as in "Ana and 2 more"."""
    first, *others = (player_name(player, _SHORT_NAME_LENGTH) for player in players)
    if not others:
        return _("Solo") if is_you(players[0]) else first
    if len(others) == 1:
        return _("{one} and {other}", one=first, other=others[0])
    return ngettext("{name} and {count} more", "{name} and {count} more", len(others), name=first)


def replace_game_warning(record: Record) -> str:
    """Return the warning shown before a new game discards this unfinished one.

    For example: "Your game of Yacht Dice against Pip is on turn 4. It would be thrown away."
    """
    game = game_title(record)
    turn = record.state.turn
    _first, *others = record.players
    if not others:
        return _("Your game of {game} solo is on turn {turn}. It would be thrown away.", game=game, turn=turn)
    if len(others) == 1:
        rival = player_name(others[0])
        return _(
            "Your game of {game} against {name} is on turn {turn}. It would be thrown away.",
            game=game,
            name=rival,
            turn=turn,
        )
    return ngettext(
        "Your game of {game} for {count} is on turn {turn}. It would be thrown away.",
        "Your game of {game} for {count} is on turn {turn}. It would be thrown away.",
        len(record.players),
        game=game,
        turn=turn,
    )


def victory_line(victory: Victory) -> str:
    return ngettext(
        "{winners} won with {score}, of {count} player",
        "{winners} won with {score}, of {count} players",
        victory.seats,
        winners=listed(victory.winners),
        score=victory.top,
    )
