"""The text of two games side by side."""

from engine import Score, Step
from game.features.review.model.side import Side
from game.platform.language import N_, _, notes, numbers, series
from game.platform.language.spoken import as_sentences, named
from game.session.players.seats import is_you
from game.session.session import held_by
from game.session.text.names import box_name, short_name


def side_name(side: Side) -> str:
    return short_name(side.player)


def move_made(step: Step) -> str:
    """Return a short label for a move played in a game: "Keep 5 6", "Roll all five" or "23 in Choice"."""
    if isinstance(step.move, Score):
        option = step.before.option(step.move.box)
        return _("{points} in {box}", points=option.points, box=box_name(option.box))
    kept = numbers.faces(sorted(step.before.dice[place - 1] for place in held_by(step.move)))
    return _("Keep {faces}", faces=kept) if kept else _("Roll all five")


def spoken_turn(side: Side, turn: int) -> str:
    """Return the text that speech reads for one player's turn: their name, then each roll and its move."""
    parts = (part for step in side.turns[turn] for part in (series(step.before.dice), move_made(step)))
    return named(side_name(side), as_sentences(parts))


def turn_standing(mine: Side, theirs: Side, turn: int) -> str:
    """Return a line that compares two games after a turn.

    Its two parts are like "You played this turn alike" and "Ana leads by 12".
    """
    is_alike = mine.moves(turn) == theirs.moves(turn)
    played = _("You played this turn alike") if is_alike else _("You played this turn differently")
    lead = mine.turns[turn][-1].after.sheet.total - theirs.turns[turn][-1].after.sheet.total
    ahead = theirs if lead < 0 else mine
    message = N_("you lead by {points}") if is_you(ahead.player) else N_("{name} leads by {points}")
    return notes(played, message(name=side_name(ahead), points=abs(lead)) if lead else _("level so far"))
