"""The coach's tags on the score sheet: the box to use or go for, and why not the tempting ones."""

from ai import Idea, Reason
from ai.ideas.aims import GOOD_COUNT, chance_of, is_made, is_served, most_of
from ai.ideas.case import face_of
from engine import Box, Family, Order
from game.board.sheet import SheetView, Tag
from game.platform.language import _
from game.session.text.coach import odds


def with_tags(view: SheetView, reason: Reason) -> SheetView:
    """Return a sheet with a reason's tags. If it has tags on wrong boxes already, those stay."""
    option = reason.best.option
    box = ruled_out(reason)
    return view._replace(
        gold=Tag(option.box.id, _("best")) if option else None,
        teal=Tag(reason.aim.box.id, _("going for this")) if reason.aim else None,
        wrong=view.wrong or frozenset([Tag(box.id, _why_not(reason, box))] if box else []),
        faint=frozenset(filter(None, (_on_the_most_points(reason), *_on_used_boxes(reason)))),
    )


def ruled_out(reason: Reason) -> Box | None:
    """Return the open box that a reason's sentence says not to use or go for, if there is one.

    Where three alike are thrown away and the sentence names no such box, it is the Yacht box.
    """
    sheet = reason.position.sheet
    keep = reason.other.keep if reason.other else ()
    box = reason.gaps.get("other")
    if (
        box not in sheet.open_boxes
        and len(keep) >= GOOD_COUNT
        and face_of(keep) not in (0, *reason.best.keep)
    ):
        box = sheet.rules.yacht_box if not reason.best.option else None
    is_open = box in sheet.next_boxes and not (reason.aim and reason.aim.box is box)
    return box if isinstance(box, Box) and is_open and reason.idea is not Idea.FREE_ROLL else None


def _why_not(reason: Reason, box: Box) -> str:
    """Return the odds of what the other move goes for, if they are poor and worse than the aim's."""
    sheet, _dice, rolls_left = reason.position
    if reason.aim and reason.other and not reason.other.option and not box.face:
        chance = chance_of(sheet.rules, box, reason.other.keep, rolls_left)
        if 0 < round(chance, 1) < min(0.5, round(reason.aim.chance, 1)):
            return _("only {odds}", odds=odds(chance))
    return _("not this")


def _on_the_most_points(reason: Reason) -> Tag | None:
    """Return a tag that says why the best move can pass over the box with the most points."""
    sheet, dice, _rolls_left = reason.position
    best = reason.best
    most = max(reason.position.options(), key=lambda option: option.gain)
    box = most.box
    can_wait = len(sheet.next_boxes) > 1
    if not most.gain or box is reason.gaps.get("box") or (best.option and best.option.gain == most.gain):
        return None
    if box.family is Family.FREE:
        return Tag(box.id, _("save for a bad turn")) if can_wait else None
    if not best.option and is_made(sheet.rules, box, best.keep, dice.count(box.face)):
        return None if is_served(reason.position, box) else Tag(box.id, _("you won’t lose this"))
    is_short = box.face and dice.count(box.face) < GOOD_COUNT and not most.upper_bonus
    return (
        Tag(box.id, _("can reach {points} later", points=most_of(sheet, box)))
        if is_short and can_wait
        else None
    )


def _on_used_boxes(reason: Reason) -> list[Tag]:
    """Return a tag for the filled upper box of any dice alike that the best keep breaks up."""
    sheet, dice, _rolls_left = reason.position
    best = reason.best
    if sheet.rules.order is Order.DOWN:  # only the next box matters, whatever has been used
        return []
    broken = {face for face in dice if not best.option and dice.count(face) > max(1, best.keep.count(face))}
    used = (box for box in sheet.rules.boxes if box.face in broken and box not in sheet.open_boxes)
    return [Tag(box.id, _("already used")) for box in used]
