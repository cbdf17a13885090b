"""The solver against its committed tables and known positions, and how it breaks ties."""

import numpy as np
import pytest

import ai
import assets
from ai.space import space_of
from ai.spread_solver import solve_spread
from ai.table import load_table
from engine import YACHT, YACHT_DICE, IllegalMoveError, Position, Roll, Score, Sheet
from game.session.computer import par
from tests.support import cases, only_open, position, sheet_of


@pytest.mark.parametrize(("rules", "average"), [(YACHT, 166.955068), (YACHT_DICE, 254.587729)])
def test_solving_again_matches_the_committed_table(rules, average):
    assert ai.perfect_average(rules) == pytest.approx(average, abs=0.001)
    np.testing.assert_allclose(ai.solve(rules), load_table(rules), atol=0.0002)


def errors_of_spread(solved):
    """Return how many points each slice of each state is from Yacht's committed spread table."""

    def decode(table):
        return table["steps"].cumsum(axis=1).T @ table["basis"]

    with np.load(assets.path("tables/yacht-spread.npz")) as committed:
        return np.abs(decode(solved) - decode(committed))


@pytest.mark.slow
def test_solving_the_spread_again_matches_the_committed_one():
    assert errors_of_spread(solve_spread(YACHT)).mean() < 0.05


def test_solving_the_spread_of_the_last_three_turns_again_matches_the_committed_one():
    def is_late(filled):
        return np.bitwise_count(filled) >= len(YACHT.boxes) - 3

    space = space_of(YACHT)
    errors = errors_of_spread(solve_spread(YACHT, lambda work: filter(is_late, work)))
    # A part of the table is compressed along other axes than the whole, which accounts for 0.9 points.
    assert errors[is_late(space.filled(space.reachable()))].mean() < 1.1


@pytest.mark.parametrize("case", cases("hints"))
def test_known_positions(case):
    sheet = sheet_of(case["card"], YACHT if case["rules"] == "yacht" else YACHT_DICE, case["yacht_bonus"])
    choices = ai.rank(Position(sheet, tuple(case["dice"]), case["rolls_left"]))
    ours = {(c.option.box.id, c.option.points) if c.option else c.keep: c.expected for c in choices}
    right = {
        (m["box"], m["points"]) if "box" in m else tuple(m["keep"]): m["expected"] for m in case["moves"]
    }
    assert len(choices) == len(right)
    assert ours == pytest.approx(right, abs=0.002)
    assert [c.expected for c in choices] == pytest.approx([m["expected"] for m in case["moves"]], abs=0.002)


@pytest.mark.parametrize("case", cases("pars"), ids=lambda case: case["date"])
def test_known_pars(case):
    assert par(case["date"]) == case["par"]


def test_ties_go_to_a_box_then_the_longest_keep_then_the_highest_and_leftmost():
    assert ai.best_move(position(only_open("small-straight"), "12346", 2)) == Score("small-straight")
    assert ai.best_move(position(only_open("yacht"), "22551", 1)) == Roll(frozenset({3, 4}))
    assert ai.best_move(position(only_open("yacht"), "12346", 1)) == Roll(frozenset({5}))
    assert ai.best_move(position(only_open("large-straight"), "32345", 1)) == Roll(frozenset({1, 2, 4, 5}))


def test_most_points_counts_bonuses_and_breaks_ties_as_the_hint_does():
    assert ai.most_points(position(sheet_of({"sixes": 30, "fives": 25}), "44123", 0)).box.id == "fours"
    assert ai.most_points(position(Sheet.blank(YACHT_DICE), "66665", 0)).box.id == "four-of-a-kind"


def test_there_is_nothing_to_rank_before_a_roll_or_after_the_game():
    for nothing in (Position(Sheet.blank(YACHT)), position(only_open(), "12345", 1)):
        with pytest.raises(IllegalMoveError):
            ai.rank(nothing)
