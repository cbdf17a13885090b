"""The ``dice`` move, and what a record says about its seats."""

from dataclasses import replace

import pytest

from engine import (
    YACHT,
    MalformedMoveError,
    Player,
    RealDice,
    RecordError,
    daily_date,
    parse_move,
    record_from_json,
    record_to_json,
)
from tests.support import played


def typed(*moves, rules="yacht-dice", **more):
    return {"format": 2, "rules": rules, "players": [{"name": "Ana"}], "moves": list(moves), **more}


@pytest.mark.parametrize("text", ["dice 2 3 4 5 5", "DICE 2,3,4,5,5", " dice 23455 "])
def test_the_move_is_read_as_people_write_it(text):
    assert (parse_move(text), str(parse_move(text))) == (RealDice((2, 3, 4, 5, 5)), "dice 2 3 4 5 5")


@pytest.mark.parametrize(
    "text", ["dice", "dice 1 2 3 4", "dice 1 2 3 4 5 6", "dice 0 1 2 3 4", "dice 1 2 3 4 x"]
)
def test_anything_but_five_faces_is_refused(text):
    with pytest.raises(MalformedMoveError, match="five faces"):
        parse_move(text)


def test_jokers_and_bonuses_are_looked_after():
    record = record_from_json(typed("dice 44444", "score yacht", "dice 44444", "score fours"))
    assert (record.has_real_dice, record.state.sheet.total) == (True, 50 + 20 + 100)
    assert record_from_json(record_to_json(record)) == record


@pytest.mark.parametrize(
    ("moves", "number"),
    [
        (["dice 12345", "roll 1"], 2),
        (["dice 12345", "dice 12345"], 2),
        (["roll", "dice 12345"], 2),
        (["roll", "score chance", "dice 12345"], 3),
        (["dice 12345", "score chance", "roll"], 3),
        (["dice 44444", "score yacht", "dice 44444", "score chance"], 4),
    ],
)
def test_illegal_moves_are_named(moves, number):
    with pytest.raises(RecordError, match=f"move {number} "):
        record_from_json(typed(*moves, seed="s"))


def test_real_dice_are_never_a_daily():
    assert daily_date(record_from_json(typed("dice 12345", rules="yacht", seed="2026-12-01"))) is None


def test_a_hint_marks_only_its_own_seat_until_everyone_has_had_one():
    record = played(YACHT, players=(Player("Ana"), Player("Pip", "pip"), Player("Bo")), moves=4)
    one = record_from_json(record_to_json(record.with_hints([2])))
    assert (one.hinted, one.is_hinted(0), one.is_hinted(2)) == (True, False, True)
    assert one.with_hints([0]) == replace(record, hinted=True)
