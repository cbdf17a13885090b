"""The text for puzzles."""

from ai import Part
from engine import Position
from game.platform.language import N_, _, numbers
from game.session.puzzles import POINTS, Theme
from game.session.text.names import box_name

THEME_NAMES = {
    Theme.MIXED: N_("A bit of everything"),
    Theme.BONUS: N_("The bonus"),
    Theme.STRAIGHTS: N_("Straights"),
    Theme.GIVING_UP: N_("What to give up"),
    Theme.JOKERS: N_("Jokers"),
    Theme.LAST_TURNS: N_("The last turns"),
}
NUDGES = {
    Part.NOW: N_("Another move pays better this turn."),
    Part.BONUS: N_("Another move does more for the bonus."),
    Part.LATER: N_("Think of the boxes that you will want later."),
}
"""The clue after a wrong answer, by the part of the score in which it falls short."""


def round_title(theme: Theme | None) -> str:
    """Return the title of a round of puzzles: its theme, or "Your mistakes" if it has none."""
    return THEME_NAMES[theme]() if theme else _("Your mistakes")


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
