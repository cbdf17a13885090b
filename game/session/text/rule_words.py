"""Descriptions of any rule set, built from its data: a summary, and what each box needs and pays."""

from functools import reduce

from engine import PLACES, ROLLS_PER_TURN, BonusStep, Box, Dice, Family, Joker, Order, Pattern, Rules
from engine.scoring import ROLLS
from game.platform.language import N_, _, ngettext, notes, numbers
from game.session.house_rules import pattern_of
from game.session.text.names import box_name, listed

JOKERS = {Joker.NONE: N_("None"), Joker.FORCED: N_("Forced"), Joker.FREE: N_("Any box")}

_GROUPS = {
    (2,): N_("Two or more alike"),
    (3,): N_("Three or more alike"),
    (4,): N_("Four or more alike"),
    (5,): N_("Five alike"),
    (2, 2): N_("Two of one face, two of another"),
    (3, 2): N_("Three of one face, two of another"),
}
_RUNS = {
    2: N_("Two faces in a row"),
    3: N_("Three faces in a row"),
    4: N_("Four faces in a row"),
    5: N_("Five faces in a row"),
}
_MATCHED = {
    1: N_("the highest die"),
    2: N_("two of them added"),
    3: N_("three of them added"),
    4: N_("four of them added"),
    5: N_("all five added"),
}
_ANY_DICE = (6, 6, 5, 4, 2)


def summary(rules: Rules) -> str:
    """Summarise a rule set in one line, as in "13 boxes · two bonuses · jokers"."""
    bonuses = bool(rules.upper_bonus) + bool(rules.yacht_bonus)
    has_served = rules.served_wins or rules.pays_first_rolls
    rolls = ngettext("{count} roll", "{count} rolls", rules.rolls)
    return notes(
        ngettext("{count} box", "{count} boxes", len(rules.boxes)),
        "" if rules.rolls == ROLLS_PER_TURN else rolls,
        "" if has_served and not bonuses else (_("no bonuses"), _("a bonus"), _("two bonuses"))[bonuses],
        _("more for a first roll") if has_served else "",
        _("dice in three colours") if rules.has_colours else "",
        _("boxes in order") if rules.order is Order.DOWN else "",
        {Joker.FORCED: _("jokers"), Joker.FREE: _("free jokers")}.get(rules.joker, ""),
        ngettext("{count} charm", "{count} charms", len(rules.charms)) if rules.charms else "",
        _("weather") if rules.weather else "",
    )


def needs(pattern: Pattern) -> str:
    """Describe the dice that a pattern needs, as in "Three or more alike"."""
    if pattern.face:
        return _("The dice that show {face}", face=pattern.face)
    if pattern.any:
        return reduce(_either, map(needs, pattern.any))
    if pattern.colour and not pattern.alike:
        return _("All five of one colour")
    if pattern.faces:
        if len(pattern.faces) == len(PLACES):
            return _("Exactly {faces}", faces=numbers.faces(sorted(pattern.faces)))
        return _("{faces} among the dice", faces=listed([*map(str, sorted(pattern.faces))]))
    if sum(pattern.alike) < 2:
        return _RUNS[pattern.run]() if pattern.run in _RUNS else _("Anything")
    sizes = tuple(sorted(pattern.alike, reverse=True))
    if sizes in _GROUPS:
        groups = _GROUPS[sizes]()
    else:
        groups = _("Groups of {sizes}, each of its own face", sizes=" + ".join(map(str, sizes)))
    if pattern.colour and sizes[1:]:
        groups = _("{groups}, in one colour", groups=groups)
    return _("{groups}, or five alike", groups=groups) if pattern.or_five and sizes[1:] else groups


def _either(one: str, other: str) -> str:
    return _("{one}; or {other}", one=one, other=other[:1].lower() + other[1:])


def pay(pattern: Pattern) -> str:
    """Describe a pattern's ``scores`` alone, as in "25 points" or "all five added"."""
    if pattern.face:
        return _("added up")
    if isinstance(pattern.scores, int):
        return ngettext("{count} point", "{count} points", pattern.scores)
    dice = _dice_added(pattern)
    return _MATCHED[dice]() if dice else _("the matching dice added")


def _dice_added(pattern: Pattern) -> int:
    """Count the dice that a box adds up. Return 0 if that depends on which of its patterns they fit."""
    if pattern.scores != "matched":
        return len(PLACES)
    counts = {sum(way.alike) for way in pattern.ways}
    return counts.pop() if len(counts) == 1 else 0


def box_rule(box: Box, with_points: bool = True, rules: Rules | None = None) -> str:
    """Describe a box's rule, as in "Five alike: 50 points". Without ``with_points``, omit a fixed score.

    With ``rules``, a box that waits for the Yacht box calls that by its name.
    """
    return notes(
        _usual_rule(box, with_points),
        _("{points} more on the first roll", points=numbers.whole(box.served)) if box.served else "",
        _wait_for_a_yacht(rules) if box.needs_a_yacht else "",
    )


def _usual_rule(box: Box, with_points: bool) -> str:
    pattern = pattern_of(box)
    if box.fixed:
        worth = pay(pattern._replace(scores=box.fixed))
        return _("{needs}: {pay}", needs=needs(pattern), pay=worth) if with_points else needs(pattern)
    worth = pay(pattern)
    if pattern.plus:
        worth = _("{pay}, plus {points}", pay=worth, points=numbers.whole(pattern.plus))
    message = N_("{needs}: {pay}") if box.times == 1 else N_("{needs}: {pay}, times {times}")
    return message(needs=needs(pattern), pay=worth, times=box.times)


def _wait_for_a_yacht(rules: Rules | None) -> str:
    if rules and rules.yacht_box:
        return _("only once {box} has points", box=box_name(rules.yacht_box))
    return _("only once the first box for five alike has points")


def short_pay(box: Box) -> str:
    """Describe what a box pays for a sheet's narrow column, as in "25", "sum of 3" or "20 (+5)"."""
    usual = numbers.whole(box.fixed) if box.fixed else short_sum(pattern_of(box))
    return f"{usual} (+{numbers.whole(box.served)})" if box.served else usual


def short_sum(pattern: Pattern) -> str:
    """Describe points that depend on the dice, as in "sum of 3" or "sum + 15"."""
    dice = _dice_added(pattern)
    if pattern.face:
        word = ""
    elif dice == 1:
        word = _("top die")
    else:
        word = _("sum of {dice}", dice=dice) if 0 < dice < len(PLACES) else _("sum")
    if pattern.plus:
        word = f"{word} + {numbers.whole(pattern.plus)}"
    if pattern.times == 1:
        return word
    return f"({word}) ×{pattern.times}" if pattern.plus else f"{word} ×{pattern.times}".strip()


def step_words(step: BonusStep) -> str:
    """Describe a step of the upper bonus, as in "55 at 71"."""
    return _("{points} at {target}", points=numbers.whole(step.bonus), target=step.target)


def example(box: Box) -> Dice:
    """Return five sample dice that score in a box, such as three alike and two others for Three of a kind."""
    if ways := pattern_of(box).any:
        return example(Box.of(box.name, ways[0]))
    if box.family is Family.FREE or all(map(box.points, ROLLS)):
        return _ANY_DICE
    if box.face:
        return (box.face,) * 3 + tuple(face for face in (2, 6, 1) if face != box.face)[:2]
    fitting = [dice for dice in ROLLS if box.points(dice)]
    if pattern_of(box).run:
        return min(fitting, key=lambda dice: (len(set(dice)), abs(sum(dice) - 19)))
    dice = max(fitting, key=lambda dice: (len(set(dice)), sum(dice)))
    if box.family is Family.STRAIGHT:
        return dice
    return tuple(sorted(dice, key=lambda face: (face not in pattern_of(box).faces, -dice.count(face), -face)))
