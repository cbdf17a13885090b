"""Examples of what each box and bonus needs and pays, for the help and the status panel."""

from typing import NamedTuple

from engine import Box, Dice, Family, Rules, Sheet
from game.platform.language import _, notes, numbers
from game.session.text import rule_words
from game.session.text.names import box_name


class Example(NamedTuple):
    """A box or a bonus explained: its name, its rule, and sample dice with the points that they score."""

    name: str
    rule: str
    dice: Dice
    points: str


def example(box: Box, with_points: bool = False) -> Example:
    """Return a box's rule, with sample dice that score in it."""
    dice = rule_words.example(box)
    return Example(box_name(box), rule_words.box_rule(box, with_points), dice, str(box.points(dice)))


def box_example(box: Box, sheet: Sheet, dice: Dice) -> Example:
    """Return a box's example during a game, which shows the player's dice if they score there as a joker."""
    usual = example(box, with_points=True)
    if (
        dice
        and sheet.is_joker(dice)
        and box in sheet.open_boxes
        and box.points(dice, True) != box.points(dice)
    ):
        return Example(usual.name, _("A joker scores in full here"), dice, str(box.points(dice, True)))
    if box.family is Family.FREE:
        return usual._replace(rule=notes(usual.rule, _("save it for a bad turn")))
    return usual


def upper_bonus_example(sheet: Sheet) -> Example:
    """Return the rule of the upper bonus, with how far a sheet is from earning it."""
    rules = sheet.rules
    rule = _("{points} points when the boxes above this line add up to {target}", **upper_bonus_gaps(rules))
    if sheet.upper_bonus:
        standing = _("won")
    elif sheet.upper_bonus_possible:
        standing = _("{points} to go", points=rules.upper_target - sheet.upper_total)
    else:
        standing = _("now out of reach")
    return Example(_("Bonus"), notes(rule, standing), (), "")


def yacht_bonus_example(rules: Rules) -> Example:
    assert rules.yacht_box
    rule = _("Five alike again, after scoring {box}", box=box_name(rules.yacht_box))
    return Example(_("Yacht bonus"), rule, rule_words.example(rules.yacht_box), str(rules.yacht_bonus))


def upper_bonus_gaps(rules: Rules) -> dict[str, object]:
    """Return the ``points`` and ``target`` gaps for a message about the upper bonus."""
    return {"points": numbers.whole(rules.upper_bonus), "target": rules.upper_target}
