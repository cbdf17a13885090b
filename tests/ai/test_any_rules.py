"""The solver, the review and the rivals, by any rules."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import ai
from ai import spread
from ai.lattice import KEEPS, ROLLS, throw
from ai.space import space_of
from ai.table import variance_at
from engine import (
    RULES,
    YACHT,
    YACHT_DICE,
    Box,
    Family,
    Player,
    Position,
    Rules,
    Sheet,
    record_from_json,
    record_to_json,
    rules_from_json,
    rules_to_json,
)
from game.features.table.model import simulate
from tests.ai.plain_solver import plain_average
from tests.ai.samples import slow, slow_except
from tests.rule_sets import ODD, odd, random_rule_file
from tests.support import cases, played, position, sheet_of

AVERAGES = {
    "yacht": 166.955068,
    "yacht-dice": 254.587729,
    "yatzy": 248.439989,
    "club-yacht": 191.774369,
    "plain-thirteen": 245.870775,
    "generala": 162.469468,
    "colours": 315.179996,
    "forced-yatzy": 150.216797,
}
TWO = Player("A"), Player("B")
FIRST_THROW = throw(np.eye(len(KEEPS))[0])
SEEDS = range(60)
QUICK_SEEDS = (7, 9, 11, 12, 15, 16, 17, 20, 35, 36)
"""Seeds whose rules are quick to solve, and still have every joker and number of rolls."""


@pytest.mark.parametrize("name", RULES)
def test_the_average_of_each_built_in_game(name):
    assert ai.perfect_average(name) == pytest.approx(AVERAGES[name], abs=0.001)


def test_forced_yatzy_with_the_bonus_at_63_averages_what_the_yatzy_solver_package_gives():
    rules = replace(RULES["forced-yatzy"], upper_target=63)
    assert ai.perfect_average(rules) == pytest.approx(122.558527, abs=0.001)


@pytest.mark.slow
def test_yatzy_with_four_alike_as_two_pairs_averages_what_is_published():
    data = rules_to_json(RULES["yatzy"])
    data["boxes"][7] = {"name": "Two pairs", "any": [{"alike": [2, 2]}, {"alike": [4]}], "scores": "matched"}
    assert ai.perfect_average(rules_from_json(data)) == pytest.approx(248.644059, abs=0.001)


@pytest.mark.parametrize("case", cases("rules") + cases("world-rules"), ids=lambda case: str(case["average"]))
def test_known_rule_sets(case):
    record = record_from_json(case["game"]["record"])
    rules = record.rules
    assert rules is (
        RULES[case["rules"]] if isinstance(case["rules"], str) else rules_from_json(case["rules"])
    )
    assert ai.perfect_average(rules) == pytest.approx(case["average"], abs=0.001)
    reviews = ai.review_game(rules, len(record.players), record.steps())
    for sheet, review, right in zip(record.state.sheets, reviews, case["game"]["players"], strict=True):
        assert (sheet.total, sheet.card, sheet.yacht_bonus) == (
            right["total"],
            right["card"],
            right["yacht_bonus"],
        )
        assert (review.luck, review.lost) == pytest.approx((right["luck"], right["lost"]), abs=0.02)
    for hint in case["hints"]:
        sheet = sheet_of(hint["card"], rules, hint["yacht_bonus"])
        choices = ai.rank(Position(sheet, tuple(hint["dice"]), hint["rolls_left"]))
        ours = {(c.option.box.id, c.option.points) if c.option else c.keep: c.expected for c in choices}
        right = {
            (m["box"], m["points"]) if "box" in m else tuple(m["keep"]): m["expected"] for m in hint["moves"]
        }
        assert ours == pytest.approx(right, abs=0.002)


@pytest.mark.parametrize("seed", slow_except(QUICK_SEEDS, among=SEEDS))
def test_random_rules_are_solved_reviewed_and_written_right(seed):
    data = random_rule_file(Random(seed))
    rules = rules_from_json(data)
    right = plain_average(data)
    assert ai.perfect_average(rules) == pytest.approx(right, abs=0.001)

    record = played(rules, str(seed), players=TWO)
    for sheet, review in zip(record.state.sheets, ai.review_game(rules, 2, record.steps()), strict=True):
        assert sheet.total == pytest.approx(right + review.luck - review.lost, abs=0.002)
    # Luck is what is left over, so it must also be fair: nothing, on average, over all first rolls.
    first = [ai.rank(Position(Sheet.blank(rules), dice, rules.rolls - 1))[0].expected for dice in ROLLS]
    assert first @ FIRST_THROW == pytest.approx(right, abs=0.002)

    for every_id in (False, True):
        written = json.loads(json.dumps(rules_to_json(rules, every_id)))
        assert rules_from_json(written) is rules
    assert plain_average(written) == right
    assert record_from_json(json.loads(json.dumps(record_to_json(record)))) == record


@pytest.mark.parametrize("seeds", [QUICK_SEEDS, SEEDS], ids=["quick", "all"])
def test_the_random_rules_have_every_joker_and_number_of_rolls(seeds):
    files = [random_rule_file(Random(seed)) for seed in seeds]
    jokers = {(data.get("joker"), "face" in data["boxes"][0]) for data in files if len(data["boxes"]) > 2}
    assert jokers >= {(joker, upper) for joker in ("none", "forced", "free") for upper in (False, True)}
    assert {data["rolls"] for data in files} == {1, 2, 3, 4, 5}


def test_boxes_with_scoring_functions_are_solved_too():
    evens = Box("Evens", Family.FREE, lambda dice: sum(face for face in dice if face % 2 == 0))
    risk = Box("Risk", Family.ALIKE, lambda dice: 5 * dice.count(6) - 10 * dice.count(1))
    assert ai.perfect_average(Rules("Evens", (evens,), rolls=1)) == pytest.approx(10)
    both = Rules("Risky", (evens, risk), rolls=1)
    means = [np.array([box.score(dice) for dice in ROLLS]) for box in both.boxes]
    right = np.maximum(means[0] + means[1] @ FIRST_THROW, means[1] + means[0] @ FIRST_THROW) @ FIRST_THROW
    assert ai.solve(both)[0] == pytest.approx(right, abs=0.001)


def test_a_table_goes_by_what_the_rules_are_and_not_by_their_name():
    assert ai.perfect_average(replace(YACHT_DICE, name="Ours")) == ai.perfect_average(YACHT_DICE)
    assert ai.perfect_average(replace(YACHT, rolls=1)) < 120


@pytest.mark.parametrize("name", ["no-upper-boxes", "only-upper-boxes", "awkward-names"])
def test_the_variance_is_that_of_the_exact_spread(monkeypatch, name):
    rules = odd(name)
    monkeypatch.setattr(spread, "EXACT_TURNS", len(rules.boxes))
    for state in space_of(rules).reachable()[::5].tolist():
        points, chances = spread.spread_at(rules, state)
        exact = (points - points @ chances) ** 2 @ chances
        assert variance_at(rules, state) == pytest.approx(exact, rel=0.05, abs=0.5)


@pytest.mark.parametrize("name", ODD)
def test_every_rival_plays_odd_rules_and_every_move_has_a_reason(name):
    rules = odd(name)
    assert ai.win_chance(Position(Sheet.blank(rules)), [Sheet.blank(rules)]) == pytest.approx(0.5)
    for player in ai.PLAYERS:
        record = played(rules, name, player, TWO)
        assert record.state.finished
    for state in (state for state in record.states if state.dice):
        assert 0 <= ai.win_chance(state.position, state.other_sheets) <= 1
        assert all(
            ai.explain(state.position, choice).endswith((".", "!")) for choice in ai.rank(state.position)[:4]
        )


@pytest.mark.parametrize("games", [50, slow(150)])
def test_pip_is_between_minnow_and_perfect_whatever_the_stakes(games):
    data = rules_to_json(RULES["club-yacht"])
    data = {"name": "Tenfold", "boxes": [box | {"times": 10} for box in data["boxes"][4:]]}
    gentle, pip, perfect = (
        simulate(rules_from_json(data), player, "stakes", range(games))["mean"]
        for player in ("gentle", "pip", "perfect")
    )
    assert gentle < pip < perfect - 50


def test_the_pace_for_a_bonus_is_each_boxs_share_of_it():
    boxes = [{"name": "Fives", "face": 5}, {"name": "Sixes", "face": 6}, {"name": "Any", "scores": "all"}]
    rules = rules_from_json({"name": "High", "upper_target": 22, "upper_bonus": 100, "boxes": boxes})
    at = position(Sheet.blank(rules), "12346", 0)
    sixes = next(choice for choice in ai.rank(at) if choice.option.box.id == "sixes")
    assert ai.explain(at, sixes) == "The bonus needs about 12 in Sixes, so wait for more than 6."
