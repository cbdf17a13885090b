"""The solvers under charms and weather, against a plain recursion that shares no code with them."""

from random import Random

import pytest

import ai
from engine import Position, Sheet, rules_from_json, rules_to_json
from engine.scoring import ROLLS
from tests.ai.plain_solver import plain_average
from tests.rule_sets import random_charmed_file, random_hindered_file
from tests.support import played


@pytest.mark.parametrize("seed", range(16))
def test_random_charms_are_solved_reviewed_and_written_right(seed):
    data = random_charmed_file(Random(seed))
    rules = rules_from_json(data)
    assert rules_from_json(rules_to_json(rules)) is rules
    assert ai.perfect_average(rules) == pytest.approx(plain_average(data), rel=1e-6, abs=0.001)
    record = played(rules, str(seed))
    (review,) = ai.review_game(rules, 1, record.steps())
    assert review.start + review.luck - review.lost == pytest.approx(record.state.sheet.total, abs=0.01)
    for step in record.steps():
        if step.before.dice:
            best = ai.rank(step.before)[0]
            parts = ai.parts_of(step.before, best)
            if step.before.sheet.turns_left == 1:  # then the turn's own points are all that is to come
                assert parts.later == pytest.approx(0, abs=0.01)
            assert [step.before.tally(each.box.id).points for each in step.before.options()] == [
                each.points for each in step.before.options()
            ]


@pytest.mark.parametrize("seed", range(100, 110))
def test_the_chance_of_a_target_under_random_charms(seed):
    data = random_charmed_file(Random(seed), most_boxes=2)
    rules = rules_from_json(data)
    goal = round(ai.perfect_average(rules)) + 1
    chance = ai.chance_to_reach(Position(Sheet.blank(rules)), goal)
    assert chance == pytest.approx(plain_average(data, goal), abs=1e-5)


@pytest.mark.parametrize("seed", range(200, 212))
def test_charms_that_take_away_dice_or_points(seed):
    data = random_hindered_file(Random(seed))
    rules = rules_from_json(data)
    assert rules_from_json(rules_to_json(rules)) is rules
    goal = round(ai.perfect_average(rules)) + 1
    chance = ai.chance_to_reach(Position(Sheet.blank(rules)), goal)
    assert chance == pytest.approx(plain_average(data, goal), abs=1e-5)
    for line in range(len(rules.boxes)):
        assert rules.points_by_roll(line, 1) == [rules.points(line, dice, False, 1) for dice in ROLLS]
