"""Editing house rules (a player's own rule sets), and the presets to start from. Edits are validated."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from engine import FACES, YACHT_DICE, Box, Joker, Pattern, Rules, rules_from_json, rules_to_json
from engine.fields import MAX_TEXT
from engine.ids import as_typed, slug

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
    Box.of("Yacht", Pattern(alike=(5,), scores=50)),
    Box.of("Chance", Pattern()),
)
"""The kinds of box that the editor offers, each with its default name."""
POINTS = (*range(5, 61, 5), *range(70, 101, 10), 150, 200, 250, 500, 1000)
"""The point values that the editor steps through. Any other can be typed."""
_KINDS_BY_ID = {box.id: box for box in KINDS}


def changed(rules: Rules, **changes: Any) -> Rules:
    """Return a validated copy of the rules, with the given fields replaced.

    Removing the Yacht box also turns off the Yacht bonus and jokers. Removing the last upper box turns off
    the upper bonus.
    """
    rules = replace(rules, **changes)
    if not rules.yacht_box:
        rules = replace(rules, yacht_bonus=0, joker=Joker.NONE)
    if "boxes" in changes and not rules.upper_lines:
        rules = replace(rules, upper_bonus=0)
    return rules_from_json(rules_to_json(rules))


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
    boxes = [other for other in rules.boxes if other is not in_place_of]
    taken = {as_typed(other.id) for other in boxes}
    box = replace(box, own_id=next(name for name in numbered(box.id, "-") if as_typed(name) not in taken))
    uppers = sum(bool(other.face) for other in boxes)
    if in_place_of and in_place_of.face == box.face:
        line = rules.boxes.index(in_place_of)
    elif box.face:
        line = next((line for line, other in enumerate(boxes[:uppers]) if other.face > box.face), uppers)
    else:
        line = len(boxes)
    return changed(rules, boxes=(*boxes[:line], box, *boxes[line:]))


def needs_of(box: Box) -> tuple[object, ...]:
    """Return a key that is equal for boxes that need the same kind of dice, such as any two full houses.

    It ignores the points, and which faces a "Lucky dice" box asks for.
    """
    pattern = pattern_of(box)
    return pattern.face, tuple(sorted(pattern.alike)), pattern.run, bool(pattern.faces)


def pattern_of(box: Box) -> Pattern:
    """Return a box's `Pattern`: the data that says which dice it needs and how it scores them."""
    assert box.pattern, "the game's rules all come from files"
    return box.pattern


def kinds_for(rules: Rules, box: Box | None) -> list[Box]:
    """List the kinds of box, such as Full house, that the rules editor offers for a new or edited box.

    Each is a template `Box`. An upper box, such as Sixes, is left out if another box already counts that
    face. The kind of the box being edited is always listed.
    """
    faces = {other.face for other in rules.boxes if other is not box and other.face}
    kinds = [kind for kind in KINDS if kind.face not in faces]
    return kinds if box is None or needs_of(box) in map(needs_of, kinds) else [*kinds, box]


def new_box(rules: Rules) -> Box:
    """Return the editor's default for a new box: Two pairs, or else the first kind that the rules lack."""
    existing = [needs_of(box) for box in rules.boxes]
    kinds = kinds_for(rules, None)
    return next(kind for kind in (_KINDS_BY_ID["two-pairs"], *kinds) if needs_of(kind) not in existing)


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
