"""The text for puzzles."""

from ai import Idea
from ai.ideas import LESSONS
from engine import Position
from game.features.learn.model.puzzle_bank import Topic
from game.features.learn.text.ideas import idea_lesson
from game.platform.language import _, numbers
from game.session.puzzles import POINTS, SET_SIZE
from game.session.text.coach import idea_title
from game.session.text.names import box_name


def round_title(topic: Topic | None) -> str:
    """Return the title of a set of puzzles: its idea's, or that of a mix or of the player's mistakes."""
    if not topic:
        return _("Your mistakes")
    return idea_title(topic.idea) if topic.idea else _("A bit of everything")


def set_progress(answered: int, best: int | None) -> str:
    """Return a topic's caption: "Go on with puzzle 4 of 10", the best score, or "Not tried yet"."""
    if answered:
        return _("Go on with puzzle {number} of {size}", number=answered + 1, size=SET_SIZE)
    if best is not None:
        return _("Best: {score} of {most}", score=best, most=POINTS[0] * SET_SIZE)
    return _("Not tried yet")


def clue(idea: Idea, topic: Topic | None) -> str:
    """Return the clue after a wrong answer: the idea's title or, if the set has that title, its lesson."""
    if idea not in LESSONS:
        return ""
    return idea_lesson(idea) if topic and topic.idea else _("Clue: {idea}", idea=idea_title(idea))


def scoring() -> str:
    """Return the sentence that gives the points for a right answer at the first try and at the second."""
    return _(
        "A right answer scores {first} at the first try, and {second} at the second.",
        first=POINTS[0],
        second=POINTS[1],
    )


def yacht_note(position: Position) -> str:
    """Return a sentence that explains the joker or the Yacht bonus if a puzzle involves one, or else "".

    An example is "With Yacht scored, any five alike earns a Yacht bonus of 100."
    """
    sheet, dice, _rolls_left = position
    if not sheet.rules.yacht_box:
        return ""
    box = box_name(sheet.rules.yacht_box)
    if sheet.is_joker(dice):
        return _(
            "With {box} already filled, five alike is a joker: it counts as any pattern, in any open box that"
            " has no padlock.",
            box=box,
        )
    if sheet.earns_yacht_bonus and position.rolls_left:
        points = numbers.whole(sheet.rules.yacht_bonus)
        return _("With {box} scored, any five alike earns a Yacht bonus of {points}.", box=box, points=points)
    return ""


def rating_line(before: int, now: int) -> str:
    if now == before:
        return _("Rating {rating}", rating=now)
    return _("Rating {rating} ({change})", rating=now, change=numbers.signed(now - before, 0))
