"""What a box's line on the sheet tells the player whose turn it is, besides the points."""

from typing import NamedTuple

from engine import Box, Option, Order, Position
from game.platform.language import _
from game.session.first_roll import is_served
from game.session.text.narration import first_roll_note
from game.session.text.rule_words import short_sum


class BoxLook(NamedTuple):
    """How a box stands under the rules, at one moment of a game."""

    worth: str
    """A small note on what it pays, such as "25", "sum + 15" or "×2"."""
    tag: str = ""
    """A label that points it out, unless advice has one for it."""
    is_dim: bool = False
    """Whether it is open, but cannot score in this turn."""
    is_locked: bool = False
    """Whether it is waiting for a first yacht."""
    is_barred_to_joker: bool = False


def box_look(position: Position | None, box: Box, option: Option | None) -> BoxLook:
    """Return a box's look for the player at a position, if there is one. ``option`` is any that it offers."""
    if not position or position.sheet.points[position.sheet.rules.index(box.id)] is not None:
        return BoxLook(_worth(box))
    sheet, dice, rolls_left = position
    rules = sheet.rules
    is_locked = sheet.is_locked(box)
    is_in_order = rules.order is Order.DOWN
    if is_in_order and box not in sheet.next_boxes:
        return BoxLook(_worth(box), is_dim=True, is_locked=is_locked)
    tag = _("this turn") if is_in_order else ""
    if option and is_served(position, option):
        tag = first_roll_note(box)
    is_barred = bool(dice) and not option
    is_on_offer = box.served and rolls_left >= rules.rolls - 1
    worth = f"{_worth(box)} +{box.served}".strip() if is_on_offer else _worth(box)
    return BoxLook(worth, tag, is_barred or is_locked, is_locked, is_barred)


def _worth(box: Box) -> str:
    if box.fixed:
        return str(box.fixed)
    if box.pattern and box.pattern.plus:
        return short_sum(box.pattern)
    return f"×{box.times}" if box.times > 1 else ""
