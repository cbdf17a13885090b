"""What a port pays, and buying, selling and saving at the market."""

from dataclasses import replace

import pytest

from engine import IllegalMoveError
from game.features.voyage.model.build import Find, Kind
from game.features.voyage.model.moves import Plain, Sell, Steer, Take
from game.features.voyage.model.stage import Phase
from tests.game.features.voyage.charts import (
    BOXES,
    CHARMS,
    ITEMS,
    LEGS,
    MARKET,
    SHEET,
    at_port,
    choosing,
    shopping,
)

FULL = (10, 20, 30, 20)
THREE_CHARMS = ("lodestar", "life-raft", "oyster")


def selling(find, stage):
    return replace(stage, wares=(find,))


def ids(things):
    return [each.id for each in things]


@pytest.mark.parametrize(
    ("points", "goal", "coins", "score"),
    [
        (FULL, 80, (3, 0, 0), 80),
        (FULL, 73, (3, 0, 0), 80 + 7),
        (FULL, 72, (3, 0, 1), 80 + 8),
        (FULL, 66, (3, 0, 2), 80 + 14),
        (FULL, 20, (3, 0, 2), 80 + 60),
        ((None, 20, 30, 20), 70, (3, 1, 0), 70 + 17),
        ((None, None, 30, 25), 50, (3, 2, 1), 55 + 5 + 2 * 12),
    ],
)
def test_a_port_pays_for_itself_for_spare_turns_and_for_points_over_the_goal(points, goal, coins, score):
    paid = at_port(points, goal, coins=1, score=100).after(Plain.MOOR)
    assert (paid.payout[:5], paid.payout.score) == ((*coins, 0, 0), score)
    assert (paid.coins, paid.score) == (1 + sum(coins), 100 + score)


@pytest.mark.parametrize("port", [LEGS[2][1], LEGS[3][0]], ids=["rich", "creature"])
def test_a_rich_port_or_a_creatures_pays_more_and_scores_double(port):
    paid = at_port(FULL, 75, route=(port,)).after(Plain.MOOR)
    assert (paid.coins, paid.score) == (6, 2 * (80 + 5))


@pytest.mark.parametrize(("purse", "interest"), [(0, 0), (4, 0), (5, 1), (9, 1), (10, 2), (99, 2)])
def test_interest_is_paid_on_the_coins_that_were_kept_up_to_a_limit(purse, interest):
    paid = at_port(FULL, 80, coins=purse).after(Plain.MOOR)
    assert (paid.payout.interest, paid.coins) == (interest, purse + 3 + interest)


@pytest.mark.parametrize(
    ("charms", "coins"), [(["fishing-net"], 6), (["parrot"], 1), (["parrot", "fishing-net"], 4)]
)
def test_charms_earn_or_cost_coins_at_each_port(charms, coins):
    assert at_port(FULL, 80, charms=charms).after(Plain.MOOR).coins == coins


def test_a_charm_never_costs_more_than_the_port_pays():
    stage = at_port(FULL, 80)
    greedy = stage.build._replace(charms=(CHARMS["parrot"]._replace(coins=-50),))
    assert replace(stage, build=greedy).after(Plain.MOOR).coins == 0


def test_a_miss_pays_nothing():
    missed = at_port(FULL, 81, charms=["fishing-net"], coins=10, score=7).after(Plain.MOOR)
    assert (missed.coins, missed.score, missed.payout, missed.lifebuoys) == (10, 7, None, 2)


def test_a_free_find_costs_nothing_and_leads_to_the_market():
    stage = choosing(coins=3)
    for find in stage.offer:
        taken = stage.after(Take(find.id))
        assert (taken.phase, taken.coins, find.what in taken.build.things) == (Phase.SHOPPING, 3, True)


def test_the_free_finds_can_be_turned_down_for_coins_once():
    stage = choosing(coins=3)
    declined = stage.after(Plain.DECLINE)
    assert (declined.phase, declined.coins, declined.build) == (Phase.SHOPPING, 7, stage.build)
    with pytest.raises(IllegalMoveError):
        declined.after(Plain.DECLINE)


@pytest.mark.parametrize(
    ("find", "price"),
    [
        (Find(Kind.BOX, BOXES["cargo"]), 7),
        (Find(Kind.BETTER, SHEET[0].times(2)), 9),
        (Find(Kind.BETTER, SHEET[0].times(4)), 11),
        (Find(Kind.CHARM, CHARMS["trident"]), 6),
        (Find(Kind.ITEM, ITEMS["conch"]), 5),
    ],
    ids=str,
)
def test_a_ware_costs_its_price_and_is_sold_once(find, price):
    with pytest.raises(IllegalMoveError):
        selling(find, shopping(price - 1)).after(Take(find.id))
    bought = selling(find, shopping(price)).after(Take(find.id))
    assert (bought.coins, bought.phase, find.what in bought.build.things) == (0, Phase.SHOPPING, True)
    with pytest.raises(IllegalMoveError):
        replace(bought, coins=50).after(Take(find.id))


def test_the_wares_are_a_charm_a_box_and_two_items_none_of_them_aboard():
    markets = [shopping(0, THREE_CHARMS, ["gust", "conch"], seed=str(seed)) for seed in range(60)]
    assert {tuple(ware.kind for ware in each.wares) for each in markets} == {
        (Kind.CHARM, box, Kind.ITEM, Kind.ITEM) for box in (Kind.BOX, Kind.BETTER)
    }
    assert {len(set(each.wares)) for each in markets} == {4}
    assert not {ware.id for each in markets for ware in each.wares} & set(ids(markets[0].build.things))
    assert 5 < sum(each.wares[0].what.is_rare for each in markets) < 30  # one in four


def test_a_lifebuoy_is_sold_only_in_place_of_one_that_was_lost():
    assert MARKET.spare_lifebuoy not in shopping(50).wares
    stage = shopping(50, lifebuoys=2)
    bought = stage.after(Take("lifebuoy"))
    assert (bought.lifebuoys, bought.coins, bought.build) == (3, 42, stage.build)
    assert MARKET.spare_lifebuoy not in bought.after(Plain.RESTOCK).wares


@pytest.mark.parametrize(("thing", "coins"), [("lodestar", 3), ("life-raft", 1), ("conch", 2)])
def test_a_charm_or_an_item_sells_for_half_its_price_rounded_down(thing, coins):
    stage = shopping(1, THREE_CHARMS, ["conch"])
    sold = stage.after(Sell(thing))
    assert sold.coins == 1 + coins
    assert ids(sold.build.things) == [each for each in ids(stage.build.things) if each != thing]


def test_only_a_charm_or_an_item_aboard_can_be_sold_and_only_at_the_market():
    for stage, thing in (
        (shopping(0), "chance"),
        (shopping(0), "lodestar"),
        (choosing(["lodestar"]), "lodestar"),
        (at_port(FULL, 99, charms=["lodestar"]), "lodestar"),
    ):
        with pytest.raises(IllegalMoveError):
            stage.after(Sell(thing))


def test_with_no_room_a_charm_is_swapped_and_the_old_one_helps_to_pay():
    stage = selling(Find(Kind.CHARM, CHARMS["trident"]), shopping(3, THREE_CHARMS))
    for move in (Take("trident"), Take("trident", "life-raft"), Take("trident", "chance")):
        with pytest.raises(IllegalMoveError):
            stage.after(move)
    swapped = stage.after(Take("trident", "lodestar"))
    assert (swapped.coins, ids(swapped.build.charms)) == (0, ["trident", "life-raft", "oyster"])


def test_a_fourth_item_takes_the_place_of_another():
    stage = selling(Find(Kind.ITEM, ITEMS["gust"]), shopping(5, items=["conch", "mirror", "bottle"]))
    assert Take("gust") not in stage.moves_ashore()
    swapped = stage.after(Take("gust", "mirror"))
    assert (swapped.coins, ids(swapped.build.items)) == (4, ["conch", "bottle", "gust"])


def test_a_charm_that_makes_room_for_a_free_one_is_sold():
    stage = choosing(THREE_CHARMS)
    assert stage.after(Take(stage.offer[2].id, "lodestar")).coins == 3


def test_new_wares_cost_a_coin_more_each_time_at_one_market():
    first = shopping(8)
    second = first.after(Plain.RESTOCK)
    third = second.after(Plain.RESTOCK)
    assert [(each.coins, each.restock_price) for each in (first, second, third)] == [(8, 2), (6, 3), (3, 4)]
    assert len({first.wares, second.wares, third.wares}) == 3
    with pytest.raises(IllegalMoveError):
        third.after(Plain.RESTOCK)
    playing = third.after(Steer("puffin-ledge"))
    assert replace(playing, phase=Phase.CHOOSING).after(Plain.DECLINE).restock_price == 2


def test_new_wares_fill_the_places_of_those_that_were_bought():
    stage = shopping(50)
    bought = stage.after(Take(stage.wares[2].id))
    assert (len(bought.offer), len(bought.after(Plain.RESTOCK).offer)) == (3, 4)
