"""The chance to win, the spreads behind it, and the champion who plays by it."""

from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

import ai
from ai.space import space_of
from ai.spread import spread_at
from ai.table import load_table
from engine import RULES, YACHT, YACHT_DICE, Player, Position, Roll, Score, Sheet
from game.features.table.model import simulate_matches
from tests.ai.samples import slow
from tests.support import only_open, played, position


def finished(total):
    """Return a full sheet with this total."""
    return only_open(chance=total)


@pytest.mark.parametrize(
    ("dice", "box", "behind", "average", "winning", "chance"),
    [
        # Only five sixes can draw, so the five goes back in.
        ("66665", "chance", 30, Score("chance"), Roll(frozenset({1, 2, 3, 4})), 1 / 12),
        # Already winning: don't roll the three for half a point more.
        ("66663", "chance", 26, Roll(frozenset({1, 2, 3, 4})), Score("chance"), 1),
        # Four ones can't reach 20 with any fifth die.
        ("11116", "four-of-a-kind", 20, Score("four-of-a-kind"), Roll(frozenset({5})), None),
    ],
)
def test_last_turns_where_winning_is_not_the_best_average(dice, box, behind, average, winning, chance):
    at = position(only_open(box), dice, 1)
    others = [finished(behind)]
    best = ai.rank_to_win(at, others)[0]
    assert (ai.best_move(at), best.move) == (average, winning)
    if chance:
        assert best.expected == pytest.approx(chance, abs=1e-4)


def test_with_the_result_certain_the_champion_plays_for_points():
    at = position(only_open("chance"), "66621", 2)
    for total in (0, 200):
        assert ai.rank_to_win(at, [finished(total)])[0].move == ai.best_move(at)


def test_five_alike_on_a_first_roll_counts_for_both_sides_and_is_certain_once_rolled():
    generala = RULES["generala"]
    behind = only_open("ones", "twos", rules=generala)
    ahead = only_open("ones", "twos", rules=generala, generala=50, double_generala=100)
    assert ai.win_chance(Position(behind), [ahead]) == pytest.approx(2 / 1296, rel=0.01)
    assert ai.win_chance(Position(ahead), [behind]) == pytest.approx(1 - 2 / 1296, abs=1e-5)
    rolled = position(behind, "66665", 2)
    assert ai.win_chance(rolled, [ahead]) == pytest.approx(1 / 1296, rel=0.01)
    assert ai.rank_to_win(rolled, [ahead])[0].expected == pytest.approx(1 / 1296, rel=0.01)
    assert ai.win_chance(position(behind, "66666", 2), [ahead]) == 1
    assert ai.win_chance(position(behind, "66666", 1), [ahead]) < 0.001
    plain = replace(generala, served_wins=False)
    assert ai.win_chance(Position(replace(behind, rules=plain)), [replace(ahead, rules=plain)]) == 0


def test_the_champion_takes_a_first_roll_bonus_that_it_needs():
    generala = RULES["generala"]
    at = position(only_open("four-of-a-kind", rules=generala), "66662", 2)
    best, second, *_ = ai.rank_to_win(at, [only_open(rules=generala, four_of_a_kind=40)])
    assert (best.move, best.expected, second.expected) == (
        Score("four-of-a-kind"),
        pytest.approx(1, abs=1e-4),
        pytest.approx(0.5, abs=1e-4),
    )
    assert [choice.expected for choice in ai.rank_to_reach(at, 45)[:2]] == [1, 0]


def test_the_meter_is_exact_in_the_last_turn():
    yacht_chance = 2_783_176 / 6**10
    assert ai.win_chance(Position(only_open("yacht")), [finished(10)]) == pytest.approx(yacht_chance)
    assert ai.win_chance(Position(finished(10)), [only_open("yacht")]) == pytest.approx(1 - yacht_chance)
    assert [ai.win_chance(Position(finished(total)), [finished(10)]) for total in (9, 10, 11)] == [0, 0.5, 1]


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_a_new_game_is_even(rules):
    assert ai.win_chance(Position(Sheet.blank(rules)), [Sheet.blank(rules)]) == pytest.approx(0.5)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_spreads_keep_the_table_mean(rules):
    for state in space_of(rules).reachable()[::997].tolist():
        points, chances = spread_at(rules, state)
        assert chances.sum() == pytest.approx(1)
        assert points @ chances == pytest.approx(load_table(rules)[state], abs=0.3)


def test_the_spread_has_the_long_tail_of_yacht_bonuses():
    points, chances = spread_at(YACHT_DICE, 0)
    offsets = points - points @ chances
    assert np.sqrt(offsets**2 @ chances) == pytest.approx(59.6, abs=0.5)
    assert offsets**3 @ chances > 59.6**3


@pytest.mark.parametrize(("games", "tolerance"), [(50, 0.12), slow(200, 0.06)])
def test_the_meter_is_calibrated_at_half_time(games, tolerance):
    errors = []
    for number in range(games):
        record = played(YACHT, f"meter-{number}", "perfect", (Player("A"), Player("B")))
        half = next(state for state in record.states if state.turn == 8)
        chance = ai.win_chance(half.position, half.other_sheets)
        ranks = record.state.ranks
        errors.append(((1 + ranks[1] - ranks[0]) / 2 - chance) * np.sign(chance - 0.5))
    assert abs(fmean(errors)) < tolerance


def test_matches_swap_seats_on_the_same_dice():
    mirror = simulate_matches(YACHT, "perfect", "perfect", "m", range(20))
    assert (mirror["wins"], mirror["share"], mirror["margin"]) == (mirror["losses"], 0.5, 0)
    assert simulate_matches(YACHT_DICE, "champion", "gentle", "m", range(20))["wins"] >= 14
