"""Dice and score cards as people type them."""

import re
from itertools import combinations_with_replacement

from engine.dice import FACES, PLACES, Dice
from engine.errors import YachtError, quote
from engine.rules import Box, Family, Rules, slug
from engine.sheet import Sheet

_ENTRY = re.compile(r"[\s,;]*([^=:,;]+?)\s*[=:]\s*(\d{1,9})(?![^\s,;])[\s,;]*", re.ASCII)
MAX_CARD = 1000


def parse_dice(text: str) -> Dice:
    """Read five faces: ``23455``, ``2,3,4,5,5`` or ``2 3 4 5 5``."""
    faces = re.sub(r"[\s,;\[\]()]", "", text)
    if not re.fullmatch(r"[1-6]*", faces):
        raise YachtError(f"dice show faces from 1 to 6, not {quote(text)}")
    if len(faces) != len(PLACES):
        raise YachtError(f"five dice are needed, and {quote(text)} has {len(faces)}")
    return tuple(map(int, faces))


def parse_card(rules: Rules, text: str, yacht_bonus: int = 0) -> Sheet:
    """Read ``ones=3, Full House=25``, refusing a card that no game could reach."""
    if len(text) > MAX_CARD:
        raise YachtError(f"the card is longer than the limit of {MAX_CARD} characters")
    points: list[int | None] = [None] * len(rules.boxes)
    rest = text.strip()
    while rest:
        entry = _ENTRY.match(rest)
        if not entry:
            raise YachtError(f"cannot read the card at {quote(rest)}; write it as ones=3,yacht=50")
        index, value = rules.index(slug(entry[1])), int(entry[2])
        box = rules.boxes[index]
        if points[index] is not None:
            raise YachtError(f"the card lists {box.id} twice")
        if value not in _possible_points(box):
            raise YachtError(f"no dice score {value} in {box.name}")
        points[index] = value
        rest = rest[entry.end() :]
    sheet = Sheet(rules, tuple(points), yacht_bonus)
    _check_yacht_bonus(sheet)
    return sheet


def _possible_points(box: Box) -> set[int]:
    return {box.points(dice) for dice in combinations_with_replacement(FACES, len(PLACES))}


def _check_yacht_bonus(sheet: Sheet) -> None:
    rules, bonus = sheet.rules, sheet.yacht_bonus
    if not bonus:
        return
    if not rules.yacht_bonus:
        raise YachtError(f"{rules.name} has no Yacht bonus")
    if bonus < 0 or bonus % rules.yacht_bonus:
        raise YachtError(f"the Yacht bonus comes in steps of {rules.yacht_bonus}, so it cannot be {bonus}")
    if not sheet.earns_yacht_bonus:
        raise YachtError("a Yacht bonus needs 50 in the Yacht box")
    jokers = sum(_could_be_joker(sheet, index) for index in range(len(rules.boxes)))
    if bonus > jokers * rules.yacht_bonus:
        raise YachtError(f"a Yacht bonus of {bonus} needs more boxes filled by five alike than this card has")


def _could_be_joker(sheet: Sheet, index: int) -> bool:
    """Whether five alike, scored last of all, could have written this box's points."""
    rules, box = sheet.rules, sheet.rules.boxes[index]
    if box.family is Family.YACHT:
        return False
    earlier = sheet.filled & ~(1 << index)
    yachts = [(face,) * len(PLACES) for face in FACES]
    return any(
        index in rules.legal_boxes(earlier, dice) and box.points(dice, joker=True) == sheet.points[index]
        for dice in yachts
    )
