"""Dice and score cards as people type them."""

import re

from engine.built_in import as_rules
from engine.dice import PLACES, Dice
from engine.errors import YachtError, bad_argument, quote
from engine.ids import slug
from engine.rules import Rules
from engine.scoring import YACHTS
from engine.sheet import Sheet, possible_points

_ENTRY = re.compile(r"[\s,;]*([^=:,;]+?)\s*[=:]\s*(\d{1,9})(?![^\s,;])[\s,;]*", re.ASCII)
MAX_CARD = 1000
_NUMBER_WORDS = {"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"}
_OTHER_SPELLINGS = {"sixs": "sixes", "aces": "ones"}


def parse_dice(text: str) -> Dice:
    """Read five faces: ``23455``, or with spaces or any punctuation between them."""
    if not isinstance(text, str):
        raise bad_argument("text", "five faces as text, such as '23455'", text)
    faces = re.sub(r"[\W_]", "", text)
    if not re.fullmatch(r"[1-6]*", faces):
        raise YachtError(f"dice show faces from 1 to 6, not {quote(text)}", code="bad-face")
    if len(faces) != len(PLACES):
        raise YachtError(f"five dice are needed, and {quote(text)} has {len(faces)}", code="dice-count")
    return tuple(map(int, faces))


def parse_card(rules: Rules | str, text: str, yacht_bonus: int = 0) -> Sheet:
    """Read ``ones=3, Full House=25``, refusing a card that no game could reach."""
    rules = as_rules(rules)
    if not isinstance(text, str):
        raise bad_argument("text", "a card as text, such as 'ones=3,yacht=50'", text)
    if len(text) > MAX_CARD:
        raise YachtError(f"the card is longer than the limit of {MAX_CARD} characters", code="too-long")
    points: list[int | None] = [None] * len(rules.boxes)
    rest = text.strip()
    while rest:
        entry = _ENTRY.match(rest)
        if not entry:
            raise YachtError(
                f"cannot read the card at {quote(rest)}; write it as ones=3,yacht=50", code="bad-card"
            )
        index, value = _line_named(rules, entry[1]), int(entry[2])
        box = rules.boxes[index]
        if points[index] is not None:
            raise YachtError(f"the card lists {box.id} twice", code="box-twice", box=box.id)
        if value not in possible_points(rules, box):
            raise YachtError(f"no dice score {value} in {box.name}", code="bad-points", box=box.id)
        points[index] = value
        rest = rest[entry.end() :]
    sheet = Sheet(rules, tuple(points), yacht_bonus)
    check_order(sheet)
    for box, written in zip(rules.boxes, points, strict=True):
        if written and sheet.is_locked(box) and written not in sheet.writable_points(box):
            raise sheet.locked_error(box)
    _check_yacht_bonus(sheet)
    return sheet


def check_order(sheet: Sheet) -> None:
    """Raise `YachtError` if a box is filled that the rules' order would not have come to."""
    if not sheet.is_in_order:
        first = sheet.open_boxes[0]
        message = f"{sheet.rules.name} is filled from the top, and the card skips {first.name}"
        raise YachtError(message, code="out-of-order", box=first.id)


def _line_named(rules: Rules, name: str) -> int:
    """Find a box however its name is spaced, and with numbers as digits: ``3 of a kind``, ``6s``."""
    spelt = _spelt_out(name)
    alike = [box.id for box in rules.boxes if _spelt_out(box.id) == spelt]
    return rules.index(alike[0] if len(alike) == 1 else slug(name))


def _spelt_out(name: str) -> str:
    letters = "".join(_NUMBER_WORDS.get(char, char) for char in name.lower() if char.isalnum())
    return _OTHER_SPELLINGS.get(letters, letters)


def _check_yacht_bonus(sheet: Sheet) -> None:
    rules, bonus = sheet.rules, sheet.yacht_bonus
    if not bonus:
        return
    if not rules.yacht_bonus:
        raise YachtError(f"{rules.name} has no Yacht bonus", code="bad-yacht-bonus")
    if bonus < 0 or bonus % rules.yacht_bonus:
        raise YachtError(
            f"the Yacht bonus comes in steps of {rules.yacht_bonus}, so it cannot be {bonus}",
            code="bad-yacht-bonus",
        )
    if not sheet.earns_yacht_bonus:
        points = (rules.yacht_box and rules.yacht_box.fixed) or "points"
        raise YachtError(f"a Yacht bonus needs {points} in the Yacht box", code="bad-yacht-bonus")
    jokers = sum(_could_be_joker(sheet, index) for index in range(len(rules.boxes)))
    if bonus > jokers * rules.yacht_bonus:
        raise YachtError(
            f"a Yacht bonus of {bonus} needs more boxes filled by five alike than this card has",
            code="bad-yacht-bonus",
        )


def _could_be_joker(sheet: Sheet, index: int) -> bool:
    """Whether five alike, scored last of all or straight after the Yacht box, could have written this box."""
    rules = sheet.rules
    if rules.yacht_index is None or index == rules.yacht_index:
        return False
    return any(
        index in rules.legal_boxes(earlier, dice)
        and rules.points(index, dice, rules.is_joker(earlier, dice), left) == sheet.points[index]
        for earlier in (sheet.filled & ~(1 << index), 1 << rules.yacht_index)
        for dice in YACHTS
        for left in range(rules.rolls)
    )
