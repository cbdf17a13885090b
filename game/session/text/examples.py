"""Explanations of each box and bonus for the player: the dice that it needs, its points and an example."""

from typing import NamedTuple

from engine import Box, Dice, Family, Joker, Order, Rules, Sheet
from engine.scoring import YACHTS
from game.platform.language import _, notes, numbers, sentences, series
from game.session.text import rule_words
from game.session.text.names import box_name, listed

_BY_COLOUR = (1, 6, 2, 5, 3, 4)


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


def example(box: Box, with_points: bool = False, rules: Rules | None = None) -> Example:
    """Return an `Example` for a box: its name, its rule in words, five sample dice, and their score."""
    dice = rule_words.example(box)
    return Example(box_name(box), rule_words.box_rule(box, with_points, rules), dice, str(box.points(dice)))


def box_example(box: Box, sheet: Sheet, dice: Dice) -> Example:
    """Return the `Example` that explains a box during a game: its name, its rule, sample dice and points.

    If the player's dice are a joker that changes the box's score, they replace the sample dice.
    """
    usual = example(box, with_points=True, rules=sheet.rules)
    if (
        dice
        and sheet.is_joker(dice)
        and box in sheet.live_boxes
        and box.points(dice, True) != box.points(dice)
    ):
        return Example(usual.name, _("A joker scores in full here"), dice, str(box.points(dice, True)))
    if box.family is Family.FREE and sheet.rules.order is Order.ANY:
        return usual._replace(rule=notes(usual.rule, _("save it for a bad turn")))
    return usual


def upper_bonus_example(sheet: Sheet) -> Example:
    """Return an `Example` with the upper bonus's rule and a sheet's progress, such as "12 to go" or "won"."""
    rules = sheet.rules
    rule = _("{points} points when the boxes above this line add up to {target}", **upper_bonus_gaps(rules))
    step = sheet.next_step
    if not step:
        standing = _("won") if sheet.upper_bonus else _("now out of reach")
    elif rules.upper_steps:
        to_go = step.target - sheet.upper_total
        standing = _("{points} to go for a bonus of {bonus}", points=to_go, bonus=numbers.whole(step.bonus))
    else:
        standing = _("{points} to go", points=step.target - sheet.upper_total)
    return Example(_("Bonus"), notes(rule, *map(rule_words.step_words, rules.upper_steps), standing), (), "")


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
        entries.append(Entry(_("The upper bonus"), sentences(text, higher_steps(rules))))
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


def higher_steps(rules: Rules) -> str:
    """Return the sentence on the upper bonus's higher steps, or "" if it has none."""
    steps = series(map(rule_words.step_words, rules.upper_steps))
    return _("A higher total earns a bigger bonus instead: {steps}.", steps=steps) if steps else ""


def special_rules(rules: Rules) -> list[Example]:
    """Explain a forced order, colours, first rolls and boxes that wait for a yacht, with sample dice."""
    examples = []
    if rules.order is Order.DOWN:
        text = _(
            "The boxes are filled from the top, one each turn. Dice that miss the next box score 0 there."
        )
        examples.append(_scored(_("In order"), text, rules.boxes[0]))
    if rules.has_colours:
        text = _("1 and 6 are blue circles, 2 and 5 are red diamonds, and 3 and 4 are green triangles.")
        examples.append(Example(_("Three colours"), text, _BY_COLOUR, ""))
    if served := [box for box in rules.boxes if box.served]:
        text = _(
            "Dice that fit earn more if you write them straight after the turn’s first roll: {boxes}.",
            boxes=series(f"{box_name(box)} +{numbers.whole(box.served)}" for box in served),
        )
        examples.append(_scored(_("On the first roll"), text, served[0].as_served))
    if rules.served_wins:
        text = _(
            "Five alike on a turn’s first roll wins the game at once, whatever the totals. If you play alone,"
            " or everyone shares one throw, the game goes on."
        )
        examples.append(Example(_("An instant win"), text, YACHTS[-1], ""))
    if rules.yacht_box and (waiting := [box for box in rules.boxes if box.needs_a_yacht]):
        text = _(
            "Until you have points in {box}, any dice score 0 in {boxes}.",
            box=box_name(rules.yacht_box),
            boxes=listed([*map(box_name, waiting)]),
        )
        examples.append(_scored(_("Only after a first five alike"), text, waiting[0]))
    return examples


def _scored(name: str, rule: str, box: Box) -> Example:
    """Return an `Example` of a rule, with sample dice for a box and what they score there."""
    sample = example(box)
    return Example(name, rule, sample.dice, _("{points} in {box}", points=sample.points, box=sample.name))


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
