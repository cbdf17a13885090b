"""The solvers against brute force, on small random rule sets that mix every key."""

import json
from collections import Counter
from random import Random

import pytest

import ai
from ai import spread
from ai.space import space_of
from ai.spread_solver import solve_spread
from ai.table import bonus_chances, variance_at
from engine import Position, Sheet, rules_from_json, rules_to_json
from tests.ai.plain_solver import PlainSolver
from tests.ai.samples import slow_except
from tests.engine.world_rules import keys_in, random_world_file
from tests.support import played

SEEDS = (*range(60), 75)
QUICK_SEEDS = (0, 1, 15, 19, 20, 27, 28, 33, 34, 45, 48, 49)
"""Seeds whose rules are quick for brute force, and still have every key."""
NEW_KEYS = {"plus", "any", "colour", "served", "second_yacht", "upper_steps", "order", "served_wins"}
OTHER_KEYS = {
    *("face", "alike", "or_five", "run", "faces", "times", "upper_bonus", "yacht_bonus", "charms", "weather"),
    *(f"{key} in any" for key in ("alike", "or_five", "run", "faces", "colour")),
    *(f"joker {word}" for word in ("none", "forced", "free")),
    *(f"{count} rolls" for count in (1, 2, 3, 4)),
}


def test_the_quick_seeds_draw_every_key_and_each_new_one_three_times():
    drawn = Counter(key for seed in QUICK_SEEDS for key in keys_in(random_world_file(Random(seed))))
    assert OTHER_KEYS - drawn.keys() == set()
    assert [key for key in NEW_KEYS if drawn[key] < 3] == []


def test_all_the_seeds_draw_each_new_key_beside_each_key_that_it_bears_on():
    drawn = [keys_in(random_world_file(Random(seed))) for seed in SEEDS]
    others = NEW_KEYS | {"joker forced", "joker free", "yacht_bonus", "times", "charms", "weather"}
    apart = {
        (new, other) for new in NEW_KEYS for other in others if not any({new, other} <= k for k in drawn)
    }
    assert apart == {("order", "joker forced"), ("order", "joker free")}


@pytest.mark.parametrize("seed", slow_except(QUICK_SEEDS, among=SEEDS))
def test_the_solvers_agree_with_brute_force(seed, monkeypatch):
    data = random_world_file(Random(seed))
    rules = rules_from_json(data)
    assert rules_from_json(json.loads(json.dumps(rules_to_json(rules)))) is rules
    plain = PlainSolver(data)
    monkeypatch.setattr(spread, "EXACT_TURNS", len(rules.boxes))
    record = played(rules, str(seed))
    for state in record.states[:-1]:
        if state.dice:
            check_moves(plain, state.position)
        else:
            check_figures(plain, state.sheet)
            if state.sheet.turns_left == 2:
                check_target(plain, state.sheet)


def check_moves(plain, position):
    sheet, dice, rolls_left = position
    ours = {
        sheet.rules.boxes.index(each.option.box) if each.option else each.keep: each.expected - sheet.total
        for each in ai.rank(position)
    }
    right = plain.moves(plain.state_of(sheet.points), dice, rolls_left)
    assert ours == pytest.approx(right, abs=0.002)
    gains = {
        line: gain
        for line, gain, _after in plain.endings(plain.state_of(sheet.points), tuple(sorted(dice)), rolls_left)
    }
    assert {sheet.rules.boxes.index(option.box): option.gain for option in position.options()} == gains


def check_figures(plain, sheet):
    """Check the average, the chance of the bonus and the spread from the start of a turn."""
    rules = sheet.rules
    state = space_of(rules).state_of(sheet)
    right = plain.bounds(plain.state_of(sheet.points))
    assert ai.expected_total(sheet) - sheet.total == pytest.approx(right.average, abs=0.001)
    if rules.upper_bonus:
        chance = bonus_chances(rules)[state] + bool(sheet.upper_bonus)
        assert right.least_bonus_chance - 1e-4 <= chance <= right.most_bonus_chance + 1e-4
    points, chances = spread.spread_at(rules, state)
    assert (chances.sum(), points @ chances) == pytest.approx((1, right.average), abs=0.001)
    assert right.least_square * 0.9999 <= points**2 @ chances <= right.most_square * 1.0001
    least, most = (square - right.average**2 for square in (right.least_square, right.most_square))
    assert 0.9 * least - 0.5 <= variance_at(rules, state) <= 1.1 * most + 0.5


def check_target(plain, sheet):
    goal = round(ai.expected_total(sheet)) + 1
    right = plain.chance(plain.state_of(sheet.points), goal - sheet.total)
    assert ai.chance_to_reach(Position(sheet), goal) == pytest.approx(right, abs=1e-5)


@pytest.mark.parametrize("seed", QUICK_SEEDS)
def test_a_table_of_spreads_is_that_of_the_exact_ones(seed, monkeypatch):
    rules = rules_from_json(random_world_file(Random(seed)))
    monkeypatch.setattr(spread, "EXACT_TURNS", len(rules.boxes))
    table = solve_spread(rules)
    offsets = table["steps"][:, 0] @ table["basis"]
    points, chances = spread.spread_at(rules, 0)
    exact = abs(points - ai.expected_total(Sheet.blank(rules))) @ chances
    assert abs(offsets) @ spread.SLICE_CHANCES == pytest.approx(exact, rel=0.03, abs=0.3)
