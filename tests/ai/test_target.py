"""Playing for a total."""

import pytest

import ai
from ai import target
from engine import RULES, YACHT, YACHT_DICE, Position, Sheet, YachtError, rules_from_json
from tests.ai.claims import BestPlay
from tests.support import cases, only_open, position, sheet_of


@pytest.mark.parametrize("case", cases("targets"), ids=lambda case: str(case["target"]))
def test_known_chances(case):
    rules = RULES[case["rules"]] if isinstance(case["rules"], str) else rules_from_json(case["rules"])
    at = Position(sheet_of(case["card"], rules, case["yacht_bonus"]), tuple(case["dice"]), case["rolls_left"])
    choices = ai.rank_to_reach(at, case["target"])
    ours = {choice.option.box.id if choice.option else choice.keep: choice.expected for choice in choices}
    right = {move.get("box") or tuple(move["keep"]): move["chance"] for move in case["moves"]}
    assert ours == pytest.approx(right, abs=1e-5)
    assert ai.chance_to_reach(at, case["target"]) == pytest.approx(case["moves"][0]["chance"], abs=1e-5)


def test_what_is_sure_and_what_is_hopeless_are_exactly_so():
    start = Position(only_open("chance", "yacht", yacht_bonus=0, sixes=30))
    chances = [ai.chance_to_reach(start, total) for total in (-5, 0, 35, 36, 110, 500, 10**9)]
    assert chances[:3] == [1, 1, 1]
    assert 0 < chances[4] < chances[3] <= 1
    assert chances[5:] == [0, 0]


def test_the_hint_goes_for_the_goal_and_not_for_the_average():
    at = position(only_open("choice", rules=YACHT), "44445", 1)
    assert ai.rank(at)[0].option
    assert ai.rank_to_reach(at, 28)[0].keep == (5,)


def test_once_the_goal_is_sure_the_most_points_come_first():
    at = position(only_open("ones", "chance", sixes=30), "66655", 2)
    assert ai.rank_to_reach(at, 10)[0].option.box.id == "chance"


def test_one_solve_serves_the_whole_game_and_can_be_left_off():
    sheet = only_open("fives", "chance", "full-house")
    next(target.work_out(sheet, 61))
    assert not target.is_worked_out(sheet, 61)
    list(target.work_out(sheet, 61))
    assert target.is_worked_out(sheet.write("fives", (5, 5, 5, 1, 2)), 61)
    assert not target.is_worked_out(only_open("fives", "chance", "yacht"), 61)


def test_more_than_seven_open_boxes_are_refused():
    with pytest.raises(YachtError, match="at most 7 boxes open, and this sheet has 13"):
        ai.chance_to_reach(Position(Sheet.blank(YACHT_DICE)), 200)


def test_totals_past_counting_are_refused():
    boxes = [{"name": f"F{face}", "face": face, "times": face} for face in (1, 2, 3, 5)]
    boxes += [{"name": f"R{run}", "run": run, "scores": 1000, "times": 10} for run in (2, 3, 4)]
    rules = rules_from_json({"name": "Vast", "upper_target": 100, "upper_bonus": 9, "boxes": boxes})
    for _ in range(2):
        with pytest.raises(YachtError, match="too many totals"):
            ai.chance_to_reach(Position(Sheet.blank(rules)), 30_000)


@pytest.mark.parametrize(
    ("rules", "boxes", "card", "totals"),
    [
        ("generala", "straight generala double-generala", {}, (25, 50, 150)),
        ("generala", "full-house double-generala", {"generala": 50}, (85, 150)),
        ("colours", "fours flush colour-house", {"threes": 12, "fives": 20, "sixes": 30}, (110, 160, 190)),
        ("forced-yatzy", "full-house chance yatzy", {}, (25, 45, 90)),
    ],
)
def test_each_turn_of_a_chance_follows_from_the_next_by_brute_force(rules, boxes, card, totals):
    for total in totals:
        sheet = only_open(*boxes.split(), rules=RULES[rules], **card)
        assert 0 < ai.chance_to_reach(Position(sheet), total) < 1
        while sheet.turns_left:
            by_hand = BestPlay(sheet, total).kept((), sheet.rules.rolls)
            assert ai.chance_to_reach(Position(sheet), total) == pytest.approx(by_hand, abs=1e-5)
            sheet = sheet.write(sheet.next_boxes[0].id, (3, 3, 4, 4, 4))
