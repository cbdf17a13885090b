"""Editing house rules (a player's own rule sets), and the presets to start from. Edits are validated."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from engine import (
    FACES,
    YACHT_DICE,
    BonusStep,
    Box,
    Joker,
    Order,
    Pattern,
    Rules,
    rules_from_json,
    rules_to_json,
)
from engine.fields import MAX_TEXT
from engine.ids import as_typed, slug
from engine.rule_keys import LIMITS

KINDS = (
    *YACHT_DICE.boxes[: len(FACES)],
    Box.of("Highest die", Pattern(alike=(1,), scores="matched")),
    Box.of("One pair", Pattern(alike=(2,), scores="matched")),
    Box.of("Two pairs", Pattern(alike=(2, 2), scores="matched")),
    Box.of("Three of a kind", Pattern(alike=(3,))),
    Box.of("Four of a kind", Pattern(alike=(4,))),
    Box.of("Full house", Pattern(alike=(3, 2), scores=25)),
    Box.of("Three in a row", Pattern(run=3, scores=15)),
    Box.of("Small straight", Pattern(run=4, scores=30)),
    Box.of("Large straight", Pattern(run=5, scores=40)),
    Box.of("Lucky dice", Pattern(faces=(6, 6, 1), scores=20)),
    Box.of("Flush", Pattern(colour=True, scores=35)),
    Box.of("Yacht", Pattern(alike=(5,), scores=50)),
    Box.of("Chance", Pattern()),
)
"""The kinds of box that the editor offers, each with its default name."""
POINTS = (*range(5, 61, 5), *range(70, 101, 10), 150, 200, 250, 500, 1000)
"""The point values that the editor steps through. Any other can be typed."""
_KINDS_BY_ID = {box.id: box for box in KINDS}
_NEXT_STEP = BonusStep(8, 20)
"""How far a new step of the upper bonus is above the one before it."""


def changed(rules: Rules, **changes: Any) -> Rules:
    """Return a validated copy of the rules, with the given fields replaced.

    What no longer fits is turned off: the Yacht bonus and jokers without a Yacht box, a wait that could never
    end, jokers in a forced order, the upper bonus with its last box, and any step of it that is not above the
    one before.
    """
    rules = replace(rules, **changes)
    if not rules.yacht_box:
        rules = replace(rules, yacht_bonus=0, joker=Joker.NONE)
    if rules.order is Order.DOWN:
        rules = replace(rules, joker=Joker.NONE)
    if "boxes" in changes and not rules.upper_lines:
        rules = replace(rules, upper_bonus=0)
    boxes = tuple(box if has_yacht_to_wait_for(rules, box) else _without_wait(box) for box in rules.boxes)
    return rules_from_json(rules_to_json(replace(rules, boxes=boxes, upper_steps=_rising_steps(rules))))


def _without_wait(box: Box) -> Box:
    if not box.needs_a_yacht:
        return box
    return Box.of(box.name, pattern_of(box)._replace(second_yacht=False), box.own_id)


def _rising_steps(rules: Rules) -> tuple[BonusStep, ...]:
    """Return the higher steps of the upper bonus, less any that is not above the one before it."""
    steps: list[BonusStep] = []
    for step in rules.bonus_steps:
        if not steps or (step.target > steps[-1].target and step.bonus > steps[-1].bonus):
            steps.append(step)
    return tuple(steps[1:])


def renamed(rules: Rules, name: str) -> Rules:
    """Return the rules with a new name, and the id that follows from it."""
    return changed(rules, name=name, own_id="")


def with_upper_bonus(rules: Rules, bonus: int) -> Rules:
    """Return a copy of the rules in which the upper bonus is worth this many points.

    If the rules set no upper total for earning the bonus, the total is set to the score for three matching
    dice in every upper box (63 on a standard sheet), up to 100.
    """
    default_target = min(100, 3 * sum(box.face * box.times for box in rules.boxes))
    return changed(rules, upper_bonus=bonus, upper_target=rules.upper_target or default_target or 1)


def without_box(rules: Rules, box: Box) -> Rules:
    return changed(rules, boxes=tuple(other for other in rules.boxes if other is not box))


def with_box(rules: Rules, box: Box, in_place_of: Box | None = None) -> Rules:
    """Return a copy of the rules with a box added, or replacing the box ``in_place_of``.

    If another box has the new box's id, a number is appended to the new id. Upper boxes stay in order of
    face.
    """
    taken = {as_typed(other.id) for other in rules.boxes if other is not in_place_of}
    box = replace(box, own_id=next(name for name in numbered(box.id, "-") if as_typed(name) not in taken))
    return changed(rules, boxes=_placed(rules, box, in_place_of))


def _placed(rules: Rules, box: Box, in_place_of: Box | None) -> tuple[Box, ...]:
    """Return the rules' boxes with one more, on the line of the one that it replaces if it can go there."""
    boxes = [other for other in rules.boxes if other is not in_place_of]
    uppers = sum(bool(other.face) for other in boxes)
    if in_place_of and in_place_of.face == box.face:
        line = rules.boxes.index(in_place_of)
    elif box.face:
        line = next((line for line, other in enumerate(boxes[:uppers]) if other.face > box.face), uppers)
    else:
        line = len(boxes)
    return *boxes[:line], box, *boxes[line:]


def kind_of(pattern: Pattern) -> tuple[object, ...]:
    """Return a key that is equal for patterns that need the same kind of dice, such as any two full houses.

    It ignores the points, the colour of groups, which faces "Lucky dice" asks for, and what ``any`` lists.
    """
    is_flush = pattern.colour and not pattern.alike
    sizes = tuple(sorted(pattern.alike))
    return pattern.face, sizes, pattern.run, bool(pattern.faces), is_flush, bool(pattern.any)


def way_of(pattern: Pattern) -> Pattern:
    """Return the part of a pattern that ``any`` can list: the dice that it needs, and no points."""
    return Pattern(
        alike=pattern.alike,
        or_five=pattern.or_five,
        run=pattern.run,
        faces=pattern.faces,
        colour=pattern.colour,
    )


def with_ways(pattern: Pattern, ways: Sequence[Pattern]) -> Pattern:
    """Return a pattern that needs one of some ways, and pays as before.

    If it added the matching dice and a way has none, it adds all five.
    """
    needs = Pattern(any=tuple(ways)) if ways[1:] else ways[0]
    can_pay = pattern.scores != "matched" or all(way.alike for way in ways)
    return with_extras(needs, pattern)._replace(scores=pattern.scores if can_pay else "all")


def with_extras(pattern: Pattern, other: Pattern) -> Pattern:
    """Return a pattern with another's multiplier, extra points and wait for a yacht."""
    return pattern._replace(
        times=other.times, plus=other.plus, served=other.served, second_yacht=other.second_yacht
    )


def can_wait(rules: Rules, pattern: Pattern, in_place_of: Box | None) -> bool:
    """Return whether another box would be the Yacht box, so that one with this pattern can wait for it."""
    box = Box.of("", pattern)
    return has_yacht_to_wait_for(replace(rules, boxes=_placed(rules, box, in_place_of)), box)


def has_yacht_to_wait_for(rules: Rules, box: Box) -> bool:
    """Return whether the Yacht box is another box, which can be filled before this one."""
    if rules.yacht_box in (None, box):
        return False
    return rules.order is Order.ANY or rules.yacht_box in rules.boxes[: rules.boxes.index(box)]


def step_above(step: BonusStep) -> BonusStep | None:
    """Suggest the step of the upper bonus that follows another, or return None if the limits leave none."""
    target = min(step.target + _NEXT_STEP.target, LIMITS["upper_target"][-1])
    bonus = min(step.bonus + _NEXT_STEP.bonus, LIMITS["upper_bonus"][-1])
    return BonusStep(target, bonus) if target > step.target and bonus > step.bonus else None


def pattern_of(box: Box) -> Pattern:
    """Return a box's `Pattern`: the data that says which dice it needs and how it scores them."""
    assert box.pattern, "the game's rules all come from files"
    return box.pattern


def _kind(box: Box) -> tuple[object, ...]:
    return kind_of(pattern_of(box))


def kinds_for(rules: Rules, box: Box | None) -> list[Box]:
    """List the kinds of box, such as Full house, that the rules editor offers for a new or edited box.

    Each is a template `Box`. An upper box, such as Sixes, is left out if another box already counts that
    face. The kind of the box being edited is always listed.
    """
    faces = {other.face for other in rules.boxes if other is not box and other.face}
    kinds = [kind for kind in KINDS if kind.face not in faces]
    return kinds if box is None or _kind(box) in map(_kind, kinds) else [*kinds, box]


def new_box(rules: Rules) -> Box:
    """Return the editor's default for a new box: Two pairs, or else the first kind that the rules lack."""
    existing = [_kind(box) for box in rules.boxes]
    kinds = kinds_for(rules, None)
    return next(kind for kind in (_KINDS_BY_ID["two-pairs"], *kinds) if _kind(kind) not in existing)


def numbered(text: str, joint: str) -> Iterator[str]:
    """Yield names to try, such as "Pairs", "Pairs 2", "Pairs 3", each cut to the length limit."""
    yield text
    for number in count(2):
        yield f"{text[: MAX_TEXT - len(joint) - len(str(number))]}{joint}{number}"


def beside(rules: Rules, others: Iterable[Rules]) -> Rules:
    """Return a copy of the rules with a number appended to its name or id, if one of ``others`` has it."""
    ids, names = zip(*((other.id, slug(other.name)) for other in others), strict=True)
    return changed(
        rules,
        name=next(name for name in numbered(rules.name, " ") if slug(name) not in names),
        own_id=next(name for name in numbered(rules.id, "-") if name not in ids),
    )


@cache
def preset_rules() -> tuple[Rules, ...]:
    """Return the preset house rules that the editor starts from, each playable as it is."""
    short_game_boxes = (
        _KINDS_BY_ID["fives"],
        _KINDS_BY_ID["sixes"],
        Box.of("One pair", Pattern(alike=(2,), scores=10)),
        Box.of("Three of a kind", Pattern(alike=(3,), scores=20)),
        _KINDS_BY_ID["three-in-a-row"],
        _KINDS_BY_ID["chance"],
    )
    return (
        changed(Rules("Five minutes", short_game_boxes, rolls=4)),
        changed(renamed(YACHT_DICE, "Free joker"), joker=Joker.FREE),
        changed(YACHT_DICE, name="Four rolls", rolls=4),
        changed(YACHT_DICE, name="Ones to Sixes", boxes=YACHT_DICE.boxes[: len(FACES)]),
    )
