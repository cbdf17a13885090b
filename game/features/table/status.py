"""The table's title, the line under it, and the line that says what to do next."""

from engine import YACHT, YACHT_DICE, Option, Order, Record
from engine.built_in import is_built_in
from game.board.next_step import with_dice
from game.platform.devices.bindings import KeySet
from game.platform.language import _, notes, sentences
from game.session.store.stats import Stats
from game.session.text import narration
from game.session.text.challenges import challenge_standing
from game.session.text.modes import game_title, kind_of_game, turn_of_game
from game.session.text.rule_differences import differences
from game.session.variations import Variation


def title(record: Record) -> str:
    return _("What if?") if isinstance(record, Variation) else game_title(record)


def about(record: Record) -> str:
    """Return the table's subtitle: the turn number, the kind of game, and which players have used hints."""
    kind = _("not saved") if isinstance(record, Variation) else kind_of_game(record)
    return notes(turn_of_game(record.state), kind, narration.who_had_hints(record))


def what_is_new(record: Record, stats: Stats) -> str:
    """Return a note for a player's first game of a rule set, e.g. "Unlike Yacht Dice: 4 rolls a turn."

    It is "" if they have played these rules before. For Yacht Dice itself, the note lists the differences
    from Yacht, and is "" unless they have played Yacht. A built-in game with a twist tells only of that.
    """
    rules = record.rules
    if stats.has_played(rules):
        return ""
    if rules is YACHT_DICE:
        return differences(rules, YACHT) if stats.has_played(YACHT) else ""
    return (is_built_in(rules) and _twists(record)) or differences(rules, YACHT_DICE)


def _twists(record: Record) -> str:
    """Say what a newcomer would never guess from the names of the boxes."""
    rules = record.rules
    can_win_at_once = rules.served_wins and len(record.players) > 1
    return sentences(
        _("Some boxes pay extra on your first roll.") if rules.pays_first_rolls else "",
        _("Five alike on a first roll wins the game!") if can_win_at_once else "",
        _("Colours count here: some boxes want dice of one colour.") if rules.has_colours else "",
        _("The bonus grows in steps.") if rules.upper_steps else "",
        _("No choosing here: you fill the boxes from the top down.") if rules.order is Order.DOWN else "",
    )


def next_step(
    record: Record, held: frozenset[int], chosen: str | None, most_points: Option | None, keys: KeySet
) -> str:
    """Return the status line under the tray, such as "Roll the dice to begin."

    Depending on the turn, it gives the last score, what a rival is doing, or how to hold and score.
    """
    state = record.state
    player = record.players[record.state.seat]
    scored = narration.last_score(record)
    if state.finished:
        return scored if state.served_winner is None else narration.served_win(player)
    if not player.is_person:
        return sentences(scored, narration.rival_playing(player, (state.dice[place - 1] for place in held)))
    if not most_points:
        onward = challenge_standing(record) or narration.to_roll(player)
        step = sentences(scored, onward) if record.moves else _("Roll the dice to begin.")
        return sentences(step, narration.box_due(state.sheet))
    return with_dice(state.position, held, chosen, most_points, keys)
