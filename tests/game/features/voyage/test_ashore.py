"""The free finds, the market and a fork, in the window."""

from dataclasses import replace

import pytest

from build_scripts.gallery.games import set_help
from build_scripts.gallery.tours.voyage import sail
from game.features.voyage.model.build import Kind, VoyageCharm
from game.features.voyage.model.moves import Plain, Sell, Steer, Take
from game.features.voyage.model.odds import at_once, chance_at
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark
from game.features.voyage.store import Voyages
from game.features.voyage.text.finds import has_catch
from game.platform.devices.audio import Sound
from game.platform.language.numbers import chance
from game.session.players.people import Help
from tests.game.features.voyage.charts import (
    CHARMS,
    LEGS,
    MARKET,
    after,
    reaching,
    rule,
    small_voyage,
    with_goal,
)
from tests.game.helpers import screen, screen_name


def new_moves(game, voyage):
    return game.store.part(Voyages).get(voyage.id).moves[len(voyage.moves) :]


def test_the_odds_ashore_first_ask_since_they_count_as_a_hint(game):
    sail(game, voyage := reaching(Phase.CHOOSING, 0))
    game.key("h")
    assert "They count as a hint" in screen(game)
    game.key("escape")
    assert not game.store.part(Voyages).get(voyage.id).hinted and "%" not in screen(game)
    game.pause()
    game.key("h")
    game.click("show")
    assert game.store.part(Voyages).get(voyage.id).hinted and screen(game).count("%") == 4
    game.pause()
    game.key("h")
    assert screen_name(game) == "ShoreScreen" and "%" not in screen(game)


def with_a_goal_of_90(phase, **changes):
    voyage = after(small_voyage(**changes), *reaching(Phase.CHOOSING, 0).moves)
    voyage = with_goal(90, voyage, at=1).amended(hinted=True)
    return voyage if phase is Phase.CHOOSING else voyage.play(Plain.DECLINE)


@pytest.mark.parametrize(("phase", "way_out"), [(Phase.CHOOSING, "decline"), (Phase.SHOPPING, "sail on")])
def test_no_card_is_marked_best_where_taking_none_is_better(game, phase, way_out):
    burdens = [VoyageCharm(rule(f"Burden {n}", more_rolls=-1), 1) for n in range(4)]
    market = MARKET._replace(box=90, better=90, rare_one_in=999)
    sail(game, with_a_goal_of_90(phase, charms=tuple(burdens), offers=((Kind.CHARM,) * 3,), market=market))
    game.key("h")
    stage = game.screen.stage
    as_it_is = at_once(chance_at(stage.next_leg[0], stage.build))
    cards = [each.card.odds for each in game.controls().values() if hasattr(each, "card") and each.card.odds]
    assert cards and not any(odds.is_best or odds.chance >= as_it_is for odds in cards)
    assert game.screen.choices.odds_of_passing == (as_it_is, True)
    assert chance(as_it_is) in screen(game) and way_out in game.controls()


def test_an_offer_of_fewer_finds_says_why(game):
    sail(game, reaching(Phase.CHOOSING, 0))
    assert "No other find" not in screen(game)
    sail(game, with_goal(90, reaching(Phase.CHOOSING, 0), at=1, weather=rule("Sea serpent", cap=20)))
    assert [find.kind for find in game.screen.stage.offer] == [Kind.BOX]
    assert "No other find would leave you a chance." in screen(game)


def test_a_later_market_explains_the_weather_of_the_fork_ahead(game):
    voyage = reaching(Phase.SHOPPING, 3)
    legs = list(voyage.chart.legs)
    legs[4] = LEGS[2]
    sail(game, replace(voyage, chart=voyage.chart._replace(legs=tuple(legs))))
    assert "Frost: Every 2 is left out" in screen(game)


def test_only_terms_that_count_against_the_player_are_a_catch():
    assert {each.id for each in CHARMS.values() if has_catch(each)} == {"iceberg", "parrot", "pirate-flag"}


def test_a_player_without_hints_is_shown_no_odds(game):
    set_help(game.store, Help.NONE)
    sail(game, reaching(Phase.CHOOSING, 0).amended(hinted=True))
    game.key("h")
    assert not game.screen.choices.shows_odds


@pytest.mark.parametrize("key", ["2", "n"], ids=["a ware", "new wares"])
def test_what_is_too_dear_says_its_price_and_is_not_bought(game, sounds, key):
    dear = MARKET._replace(box=90, better=90, restock=90)
    voyage = after(small_voyage(market=dear), *reaching(Phase.SHOPPING, 0).moves)
    sail(game, voyage)
    game.key(key)
    assert f"That costs 90 coins, and you have {voyage.stage.coins} coins." in screen(game)
    assert (new_moves(game, voyage), sounds) == ((), [Sound.REFUSE])


def test_a_ware_that_is_sold_keeps_its_place_and_number_when_the_market_is_resumed(game):
    sail(game, voyage := reaching(Phase.SHOPPING, 0))
    *_others, third, fourth = voyage.stage.wares
    game.key("3")
    game.home()
    game.open(Embark())
    assert "Sold" in screen(game).split(" | ")
    game.pause()
    game.key("3")
    assert new_moves(game, voyage) == (Take(third.id),)
    assert game.screen.keys.key_for(game.controls()[fourth.id].command) == "4"


@pytest.mark.parametrize(
    ("phase", "key"), [(Phase.CHOOSING, "3"), (Phase.CHOOSING, "4"), (Phase.SHOPPING, "n")]
)
def test_a_double_press_makes_one_move(game, phase, key):
    sail(game, voyage := reaching(phase, 0))
    game.key(key, key)
    assert len(new_moves(game, voyage)) == 1


def test_selling_first_asks_and_names_the_coins(game):
    sail(game, voyage := reaching(Phase.SHOPPING, 1))
    item = voyage.stage.build.items[0]
    game.click(f"aboard {item.id}")
    assert f"for {item.price // 2} coin" in screen(game) and not new_moves(game, voyage)
    game.click("sell")
    assert new_moves(game, voyage) == (Sell(item.id),) and f"aboard {item.id}" not in game.controls()


def test_a_fork_can_be_backed_out_of_and_a_hasty_press_steers_nowhere(game):
    sail(game, voyage := reaching(Phase.SHOPPING, 1))
    game.key("space", "space", "return")
    assert "The route forks. Which way?" in screen(game)
    game.key("escape")
    assert "The market" in screen(game) and not new_moves(game, voyage)
    game.pause()
    game.key("space", "2")
    assert new_moves(game, voyage) == (Steer("the-narrows"),)
