"""Voyages that the computer sails, in ``yacht simulate --voyage``."""

from statistics import fmean

import pytest

from game.features.voyage.model import stock
from game.features.voyage.model.moves import Use
from game.features.voyage.model.odds import at_once, chance_at
from game.features.voyage.model.simulation import next_move, sail
from tests.game.features.voyage.charts import LEGS, at_port, small_voyage, with_goal


def short_voyage(seed):
    voyage = small_voyage(seed, legs=LEGS[:3], length=3, lifebuoys=1)
    return with_goal(75, with_goal(95, voyage, at=2))


@pytest.fixture
def simulate(yacht, monkeypatch):
    """Run the command on a short chart, on which some voyages are completed and some are not."""
    chart = short_voyage("").chart
    monkeypatch.setattr("game.features.voyage.model.simulation.chart_for", lambda *_: chart)
    return lambda *args: yacht("simulate", "--voyage", "--seed", "s", *args)


def test_the_figures_are_those_of_the_voyages_that_were_sailed(simulate):
    result = simulate("--games", 8, "--player", "perfect", "--picks", "random", "--json")
    voyages = [sail(short_voyage(f"s-{game}"), "perfect", "random") for game in range(8)]
    wins = [each.tries[-1].end for each in voyages if each.stage.completed]
    assert (result["games"], result["completed"]) == (8, len(wins)) and 0 < len(wins) < 8
    assert result["score"] == fmean(each.stage.score for each in voyages)
    starts = [each.stages[0] for voyage in voyages for each in voyage.tries]
    odds = [fmean(at_once(chance_at(s.port, s.build)) for s in starts if s.at == at) for at in range(3)]
    assert result["ports"] == [{"port": at + 1, "odds": pytest.approx(odds[at])} for at in range(3)]
    aboard = [thing.id for end in wins for thing in end.build.things]
    assert {key: each["won"] for key, each in result["finds"].items()} == {
        key: aboard.count(key) for key in result["finds"]
    }
    assert any(each["won"] for each in result["finds"].values())


def test_the_text_has_the_score_and_the_odds_by_port(simulate):
    result = simulate("--games", 1, "--json")
    odds = " ".join(f"{port['odds']:.0%}" for port in result["ports"])
    assert f"mean score {result['score']:,.0f}; mean odds by port {odds}\n" in simulate("--games", 1)


def test_todays_finds_are_counted_and_a_seed_repeats_itself(yacht):
    args = (
        "simulate",
        "--voyage",
        "--player",
        "gentle",
        "--picks",
        "random",
        "--games",
        2,
        "--seed",
        "s",
        "--json",
    )
    result = yacht(*args)
    finds = result["finds"].values()
    assert result == yacht(*args)
    assert all(each["taken"] <= each["offered"] for each in finds) and any(each["taken"] for each in finds)
    things = *stock.BOXES, *stock.CHARMS, *stock.ITEMS
    assert result["finds"].keys() <= {"better-box", "lifebuoy", *(each.id for each in things)}


def test_the_computer_uses_an_item_that_saves_the_port_and_keeps_one_that_it_does_not_need():
    stage = at_port((10, 12, 30, None), 75, (1, 3, 3, 5, 6), 0, items=["mirror"])
    assert next_move(stage, "perfect", "best") == Use("mirror", "1 6")
    safe = at_port((10, 12, 30, None), 70, (1, 3, 3, 5, 6), 0, items=["mirror"])
    assert not isinstance(next_move(safe, "perfect", "best"), Use)


@pytest.mark.slow
def test_best_play_completes_far_more_voyages_than_minnow_picking_at_random(yacht):
    def completed(*args):
        return yacht("simulate", "--voyage", "--games", 5, "--seed", "s", "--json", *args)["completed"]

    assert completed() >= completed("--player", "gentle", "--picks", "random") + 2


def test_the_voyages_flags_go_together(refusal):
    assert "--picks needs --voyage" in refusal("simulate", "--picks", "best")
    assert "alone" in refusal("simulate", "--voyage", "--against", "pip")
