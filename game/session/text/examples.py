"""Explanations of each box and bonus for the player: the dice that it needs, its points and an example."""

from typing import NamedTuple

from engine import Box, Dice, Family, Joker, Rules, Sheet
from game.platform.language import _, notes, numbers, sentences
from game.session.text import rule_words
from game.session.text.names import box_name


class Entry(NamedTuple):
    """A heading or question in the help, and the text under it."""

    head: str
    text: str


class Example(NamedTuple):
    """A box or a bonus explained: its name, its rule, and sample dice with the points that they score."""

    name: str
    rule: str
    dice: Dice
    points: str


def example(box: Box, with_points: bool = False) -> Example:
    """Return an `Example` for a box: its name, its rule in words, five sample dice, and their score."""
    dice = rule_words.example(box)
    return Example(box_name(box), rule_words.box_rule(box, with_points), dice, str(box.points(dice)))


def box_example(box: Box, sheet: Sheet, dice: Dice) -> Example:
    """Return the `Example` that explains a box during a game: its name, its rule, sample dice and points.

    If the player's dice are a joker that changes the box's score, they replace the sample dice.
    """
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
    """Return an `Example` with the upper bonus's rule and a sheet's progress, such as "12 to go" or "won"."""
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


def bonuses(rules: Rules) -> list[Entry]:
    """List the help's (heading, text) entries on these rules' upper bonus, Yacht bonus and jokers."""
    entries = []
    if rules.upper_bonus:
        text = _(
            "A bonus of {points} is paid once, when the upper boxes add up to {target} or more.",
            **upper_bonus_gaps(rules),
        )
        entries.append(Entry(_("The upper bonus"), text))
    if rules.yacht_box and rules.yacht_bonus:
        text = _(
            "Each five alike that you score earns {points} more, once {box} is filled with more than 0.",
            points=numbers.whole(rules.yacht_bonus),
            box=box_name(rules.yacht_box),
        )
        apart = _("It does not count toward the upper bonus.") if rules.upper_bonus else ""
        entries.append(Entry(_("The Yacht bonus"), sentences(text, apart)))
    if rules.yacht_box and rules.joker is not Joker.NONE:
        entries += _jokers(rules.joker, box_name(rules.yacht_box))
    return entries


def upper_bonus_gaps(rules: Rules) -> dict[str, object]:
    """Return the upper bonus's values for a message's placeholders, as in {"points": "35", "target": 63}."""
    return {"points": numbers.whole(rules.upper_bonus), "target": rules.upper_target}


def _jokers(joker: Joker, box: str) -> list[Entry]:
    if joker is Joker.FORCED:
        what = _("Five alike is a joker when {box} is already filled, even with 0.", box=box)
        where = _(
            "A joker goes in the upper box of its face, if that is open. If not, in any open lower box, at"
            " full value. If those are all filled, in any upper box for 0."
        )
    else:
        what = _(
            "Five alike is a joker when {box} is already filled, even with 0, and no upper box of its face is"
            " open.",
            box=box,
        )
        where = _("A joker goes in any open box that you choose. In a lower box it scores in full.")
    return [Entry(_("What is a joker?"), what), Entry(_("Where does a joker go?"), where)]
