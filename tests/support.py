"""Helpers shared by the tests."""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine import (
    PLACES,
    YACHT_DICE,
    Player,
    Position,
    Record,
    Roll,
    Score,
    Sheet,
    parse_dice,
    parse_move,
    record_to_json,
)
from game.session.computer import computer_move


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text(encoding="utf-8"))


def sheet_of(card, rules=YACHT_DICE, yacht_bonus=0):
    return Sheet(rules, tuple(card.get(box.id) for box in rules.boxes), yacht_bonus)


def only_open(*ids, rules=YACHT_DICE, **points):
    """A sheet with zeros (or the given points) everywhere but in these boxes."""
    card = {box.id: points.get(box.id.replace("-", "_"), 0) for box in rules.boxes if box.id not in ids}
    return sheet_of(card, rules)


def position(sheet, dice, rolls_left):
    return Position(sheet, parse_dice(dice), rolls_left)


def random_move(state, rng):
    if not state.dice:
        return Roll()
    if state.rolls_left and rng.random() < 0.7:
        # Often hold the commonest face, so that yachts and jokers turn up.
        common = max(state.dice, key=state.dice.count)
        held = frozenset(place for place in PLACES if state.dice[place - 1] == common)
        if rng.random() < 0.3:
            held = frozenset(rng.sample(PLACES, rng.randrange(5)))
        if len(held) < 5:
            return Roll(held)
    options = state.sheet.options(state.dice)
    greedy = rng.random() < 0.6
    return Score((max(options, key=lambda option: option.gain) if greedy else rng.choice(options)).box.id)


def export_of(*records):
    return {"format": 1, "games": [record_to_json(record) for record in records]}


def line(*moves, seed="harbour", **extra):
    """A solo game of Yacht Dice with these moves, given as text."""
    return Record(YACHT_DICE, seed, (Player("You"),), tuple(map(parse_move, moves)), **extra)


def played(rules=YACHT_DICE, seed="harbour", by="random", players=None, moves=None, **extra):
    """A record played to its end, or for so many moves, at random or by a computer player."""
    record, rng = Record(rules, seed, players or (Player("You"),)), Random(seed)
    while not record.state.finished and len(record.moves) != moves:
        record = record.play(
            random_move(record.state, rng) if by == "random" else computer_move(by, record.state)
        )
    return replace(record, **extra)


def anonymous(record):
    """A stored game without the ids that the save file has given its people."""
    return replace(record, player_ids=())


def needs(is_there, what):
    """Skip a test on a machine that lacks something, but never in CI."""
    if not is_there:
        assert not os.environ.get("YACHT_CI") or sys.platform != "linux", f"CI lacks {what}"
        pytest.skip(f"it needs {what}")


ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests/game/fixtures"
