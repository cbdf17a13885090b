"""The table's title, the line under it, and the line that says what to do next."""

from engine import Option, Record
from game.board.next_step import with_dice
from game.platform.devices.bindings import KeySet
from game.platform.language import _, notes, sentences
from game.session.text import narration
from game.session.text.challenges import challenge_standing
from game.session.text.modes import game_title, kind_of_game, turn_of_game
from game.session.variations import Variation


def title(record: Record) -> str:
    return _("What if?") if isinstance(record, Variation) else game_title(record)


def about(record: Record) -> str:
    """Return the table's subtitle: the turn number, the kind of game, and which players have used hints."""
    kind = _("not saved") if isinstance(record, Variation) else kind_of_game(record)
    return notes(turn_of_game(record.state), kind, narration.who_had_hints(record))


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
        return scored
    if not player.is_person:
        return sentences(scored, narration.rival_playing(player, (state.dice[place - 1] for place in held)))
    if not most_points:
        onward = challenge_standing(record) or narration.to_roll(player)
        return sentences(scored, onward) if record.moves else _("Roll the dice to begin.")
    return with_dice(state.position, held, chosen, most_points, keys)
