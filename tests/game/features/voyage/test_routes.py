"""The route of a voyage: its forks, rich ports and creatures."""

from dataclasses import replace
from itertools import pairwise

import pytest

from engine import IllegalMoveError
from game.features.voyage.model import seas
from game.features.voyage.model.build import Kind
from game.features.voyage.model.chart_json import chart_from_json, chart_to_json
from game.features.voyage.model.moves import Steer
from game.features.voyage.model.stage import Phase
from game.features.voyage.model.stock import BOATS
from tests.game.features.voyage.charts import FROST, LEGS, choosing, reaching

SAFE, RICH = LEGS[2]


@pytest.fixture(scope="module")
def charts():
    return [seas.chart_for(str(seed)) for seed in range(60)]


def test_a_seed_gives_everyone_the_same_route_whatever_the_boat(charts):
    assert {seas.chart_for("0", 1, boat).legs for boat in BOATS} == {charts[0].legs}
    assert len({chart.legs for chart in charts}) > 50


def test_two_different_creatures_hold_the_fourth_port_and_the_last_and_cannot_be_avoided(charts):
    met = set()
    for chart in charts:
        lairs = {n: leg for n, leg in enumerate(chart.legs[:7], 1) if any(port.has_creature for port in leg)}
        assert list(lairs) == [4, 7]
        (fourth,), (last,) = lairs.values()
        assert fourth.weather.id != last.weather.id
        met.add(last.weather.id)
    assert met == {creature.id for creature in seas.CREATURES}


def test_a_fork_is_between_a_calm_port_and_a_rich_one_with_weather_and_routes_differ(charts):
    forks = [leg for chart in charts for leg in chart.legs if len(leg) > 1]
    assert {(safe.weather, safe.is_rich, rich.is_rich) for safe, rich in forks} == {(None, False, True)}
    assert {rich.weather for _safe, rich in forks} == set(seas.WEATHER)
    assert {chart.legs[0][1:] for chart in charts} == {()}
    assert len({tuple(map(len, chart.legs)) for chart in charts}) > 2
    assert len({chart.start.items for chart in charts}) > 5
    assert all(any(len(leg) > 1 for leg in chart.legs[:7]) for chart in charts)


@pytest.mark.parametrize("sea", seas.GOALS)
def test_calm_goals_rise_to_the_last_port_and_every_chart_can_be_stored(sea):
    for boat in BOATS:
        chart = seas.chart_for(boat, sea, boat)
        goals = [leg[0].goal for leg in chart.legs if not leg[0].has_creature]
        assert len(chart.legs) == seas.LAST_PORT and all(a < b for a, b in pairwise(goals))
        assert chart_from_json(chart_to_json(chart)) == chart


@pytest.mark.parametrize(("port", "weather"), [(SAFE, None), (RICH, FROST)], ids=["safe", "rich"])
def test_the_way_that_is_chosen_sets_the_goal_and_the_weather(port, weather):
    stage = reaching(Phase.SHOPPING, 1).stage.after(Steer(port.id))
    assert (stage.at, stage.port, stage.game.rules.weather) == (2, port, weather)
    assert stage.goal == stage.build.raised(port.goal)


def test_only_a_port_of_the_next_leg_can_be_steered_for():
    for port in ("puffin-ledge", "gull-rock", "atlantis"):
        with pytest.raises(IllegalMoveError, match="'steer lantern-cove', 'steer the-narrows'"):
            reaching(Phase.SHOPPING, 1).stage.after(Steer(port))


@pytest.mark.parametrize(("port", "rares"), [(SAFE, 0), (RICH, 1)], ids=["safe", "rich"])
def test_only_a_rich_port_has_a_rare_charm_among_its_finds(port, rares):
    stage = choosing(route=(LEGS[0][0], LEGS[1][0], port))
    for seed in range(20):
        offer = replace(stage, seed=str(seed)).offer
        assert (len(offer), sum(find.kind is Kind.CHARM and find.what.is_rare for find in offer)) == (
            3,
            rares,
        )


def test_a_rich_port_still_has_three_finds_once_every_rare_charm_is_aboard():
    stage = choosing(["compass-rose", "sunken-crown"], route=(LEGS[0][0], LEGS[1][0], RICH))
    assert [find.kind for find in stage.offer] == [Kind.BOX, Kind.BETTER, Kind.CHARM]
