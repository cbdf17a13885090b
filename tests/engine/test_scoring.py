"""What each box scores, with bonuses and jokers."""

import pytest

from engine import YACHT, YACHT_DICE, IllegalMoveError, Sheet, face, parse_dice
from tests.support import cases, only_open, sheet_of

FOURS = (4, 4, 4, 4, 4)


def offered(sheet, dice):
    return {option.box.id: option.points for option in sheet.options(dice)}


@pytest.mark.parametrize("rules", [YACHT, YACHT_DICE], ids=repr)
def test_every_roll_on_an_empty_sheet(rules):
    rolls = cases("scoring")
    assert len(rolls) == 252
    for case in rolls:
        for dice in (tuple(case["dice"]), tuple(reversed(case["dice"]))):
            assert list(offered(Sheet.blank(rules), dice).values()) == case[rules.id]


def test_a_repeated_face_does_not_break_a_run():
    assert offered(Sheet.blank(YACHT_DICE), (1, 2, 3, 3, 4))["small-straight"] == 30


@pytest.mark.parametrize(("rules", "points"), [(YACHT_DICE, 18), (YACHT, 16)])
def test_four_of_a_kind_differs_between_the_games(rules, points):
    assert offered(Sheet.blank(rules), (4, 4, 4, 4, 2))["four-of-a-kind"] == points


@pytest.mark.parametrize(
    ("seed", "seat", "throws"),
    [
        ("2026-12-25", 1, "32145 11422 33552 13342"),
        ("2026-12-25", 2, "23266 26322 22361 13356"),
        ("2024-02-29", 1, "46455 32644 16254 46425"),
        ("harbour", 1, "45366 12366 15344 16525"),
        ("harbour", 2, "13152 15133 11513 51631"),
    ],
)
def test_the_dice_formula(seed, seat, throws):
    for (turn, roll), dice in zip([(1, 1), (1, 2), (1, 3), (12, 3)], throws.split(), strict=True):
        assert tuple(face(seed, seat, turn, roll, place) for place in range(1, 6)) == parse_dice(dice)


def test_the_upper_bonus_is_paid_once_at_63():
    sheet = sheet_of({"sixes": 30, "fives": 25, "ones": 4})
    assert sheet.write("threes", (3, 1, 1, 2, 2)).total == 62
    reached = sheet.write("fours", (4, 1, 1, 2, 2))
    assert reached.total == 63 + 35
    assert reached.write("twos", (4, 1, 1, 2, 2)).total == 67 + 35


@pytest.mark.parametrize(("yacht", "bonus"), [(50, 100), (0, 0)])
def test_a_joker_is_forced_in_three_steps(yacht, bonus):
    first = sheet_of({"yacht": yacht})
    assert offered(first, FOURS) == {"fours": 20}
    with pytest.raises(IllegalMoveError, match="must go in Fours"):
        first.write("chance", FOURS)
    second = first.write("fours", FOURS)
    assert (second.yacht_bonus, second.upper_total) == (bonus, 20)
    assert offered(second, FOURS) == {
        "three-of-a-kind": 20,
        "four-of-a-kind": 20,
        "full-house": 25,
        "small-straight": 30,
        "large-straight": 40,
        "chance": 20,
    }
    third = only_open("ones", "sixes", yacht=yacht)
    assert offered(third, FOURS) == {"ones": 0, "sixes": 0}
    assert third.write("ones", FOURS).yacht_bonus == bonus


def test_yacht_has_no_joker_and_no_bonus():
    sheet = sheet_of({"yacht": 50, "sixes": 30, "fives": 25}, YACHT)
    assert offered(sheet, FOURS)["big-straight"] == 0
    assert sheet.write("fours", FOURS).total == 125


def test_the_highest_totals():
    sheet = Sheet.blank(YACHT_DICE).write("yacht", FOURS)
    for box in sheet.open_boxes:
        sheet = sheet.write(box.id, (box.face or 6,) * 5)
    assert sheet.total == 1575
    assert sum(map(max, zip(*(case["yacht"] for case in cases("scoring")), strict=True))) == 297
