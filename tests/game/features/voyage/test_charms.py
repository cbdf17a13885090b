"""Charms that change from port to port, or raise the goals."""

from dataclasses import replace

from engine import Roll
from engine.rule_keys import LIMITS
from game.features.voyage.model.build import Build
from game.features.voyage.model.moves import Plain, Sell, Steer
from game.features.voyage.model.odds import at_once, chance_at, chance_from
from tests.game.features.voyage.charts import CHARMS, SHEET, at_port, shopping

FULL = (10, 20, 30, 20)


def adds(build):
    return {charm.id: charm.rule.adds for charm in build.charms}


def test_charms_grow_and_melt_when_a_port_is_made_and_not_when_it_is_missed():
    stage = at_port(FULL, 80, charms=["oyster", "iceberg", "lodestar"])
    assert adds(stage.after(Plain.MOOR).build) == {"oyster": 8, "iceberg": 4, "lodestar": 5}
    assert replace(stage, goal=81).after(Plain.MOOR).build == stage.build


def test_a_grown_charm_scores_more_at_the_next_port():
    stage = at_port(FULL, 80, charms=["oyster"])
    for move in (Plain.MOOR, Plain.DECLINE, Steer("puffin-ledge"), Roll()):
        stage = stage.after(move)
    assert stage.game.position.option("chance").points == sum(stage.game.dice) + 8


def test_a_charm_that_melts_to_nothing_is_lost_and_one_that_never_added_stays():
    build = Build(SHEET, (CHARMS["iceberg"], CHARMS["life-raft"]))
    assert adds(build.grown().grown()) == adds(build.grown(3)) == {"life-raft": 0}


def test_growth_stops_at_the_most_that_a_rule_can_add():
    grown = Build(SHEET, (CHARMS["oyster"]._replace(grows=100),)).grown(14)
    assert grown.rules().charms[0].adds == LIMITS["adds"][-1]


def test_a_charm_raises_the_goal_of_every_try_until_it_is_sold():
    market = shopping(0, ["pirate-flag"])
    first_try = market.after(Steer("puffin-ledge"))
    assert (first_try.goal, first_try.after(Plain.MOOR).goal) == (36, 36)
    assert market.after(Sell("pirate-flag")).after(Steer("puffin-ledge")).goal == 24


def test_the_odds_ashore_count_the_raised_goal():
    build = Build(SHEET, (CHARMS["pirate-flag"],))
    start = replace(shopping(0), build=build).after(Steer("puffin-ledge"))
    ahead = at_once(chance_at(start.port._replace(goal=100), build))
    assert (
        ahead
        == at_once(chance_from(start.game.position, 150))
        < at_once(chance_from(start.game.position, 100))
    )
