"""Descriptions of any rule set, built from its data: a summary, and what each box needs and pays."""

from engine import PLACES, ROLLS_PER_TURN, Box, Dice, Family, Joker, Pattern, Rules
from engine.scoring import ROLLS
from game.platform.language import N_, _, ngettext, notes, numbers
from game.session.house_rules import pattern_of
from game.session.text.names import listed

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
    rolls = ngettext("{count} roll", "{count} rolls", rules.rolls)
    return notes(
        ngettext("{count} box", "{count} boxes", len(rules.boxes)),
        "" if rules.rolls == ROLLS_PER_TURN else rolls,
        (_("no bonuses"), _("a bonus"), _("two bonuses"))[bonuses],
        {Joker.FORCED: _("jokers"), Joker.FREE: _("free jokers")}.get(rules.joker, ""),
        ngettext("{count} charm", "{count} charms", len(rules.charms)) if rules.charms else "",
        _("weather") if rules.weather else "",
    )


def needs(pattern: Pattern) -> str:
    """Describe the dice that a pattern needs, as in "Three or more alike"."""
    if pattern.face:
        return _("The dice that show {face}", face=pattern.face)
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
    return _("{groups}, or five alike", groups=groups) if pattern.or_five and sizes[1:] else groups


def pay(pattern: Pattern) -> str:
    """Describe what a pattern scores before any multiplier, as in "25 points" or "all five added"."""
    if pattern.face:
        return _("added up")
    if isinstance(pattern.scores, int):
        return ngettext("{count} point", "{count} points", pattern.scores)
    return _MATCHED[sum(pattern.alike) if pattern.scores == "matched" else len(PLACES)]()


def box_rule(box: Box, with_points: bool = True) -> str:
    """Describe a box's rule, as in "Five alike: 50 points". Without ``with_points``, omit a fixed score."""
    pattern = pattern_of(box)
    if box.fixed:
        worth = pay(pattern._replace(scores=box.fixed))
        return _("{needs}: {pay}", needs=needs(pattern), pay=worth) if with_points else needs(pattern)
    message = N_("{needs}: {pay}") if box.times == 1 else N_("{needs}: {pay}, times {times}")
    return message(needs=needs(pattern), pay=pay(pattern), times=box.times)


def short_pay(box: Box) -> str:
    """Describe what a box pays for a sheet's narrow column, as in "25" or "sum of 3"."""
    if box.fixed:
        return numbers.whole(box.fixed)
    dice = sum(pattern_of(box).alike) if pattern_of(box).scores == "matched" else len(PLACES)
    if box.face:
        word = ""
    else:
        word = (
            _("top die") if dice == 1 else _("sum of {dice}", dice=dice) if dice < len(PLACES) else _("sum")
        )
    return word if box.times == 1 else f"{word} ×{box.times}".strip()


def example(box: Box) -> Dice:
    """Return five sample dice that score in a box, such as three alike and two others for Three of a kind."""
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
