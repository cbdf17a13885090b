"""The free finds, the market and a fork, in the window."""

import pytest

from build_scripts.gallery.games import set_help
from build_scripts.gallery.tours.voyage import sail
from game.features.voyage.model.moves import Sell, Steer, Take
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark
from game.features.voyage.store import Voyages
from game.platform.devices.audio import Sound
from game.session.players.people import Help
from tests.game.features.voyage.charts import MARKET, reaching, small_voyage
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
    assert game.store.part(Voyages).get(voyage.id).hinted and screen(game).count("%") == 3
    game.pause()
    game.key("h")
    assert screen_name(game) == "ShoreScreen" and "%" not in screen(game)


def test_a_player_without_hints_is_shown_no_odds(game):
    set_help(game.store, Help.NONE)
    sail(game, reaching(Phase.CHOOSING, 0).amended(hinted=True))
    game.key("h")
    assert not game.screen.choices.shows_odds


@pytest.mark.parametrize("key", ["2", "n"], ids=["a ware", "new wares"])
def test_what_is_too_dear_says_its_price_and_is_not_bought(game, sounds, key):
    voyage = small_voyage(market=MARKET._replace(box=90, better=90, restock=90))
    for move in reaching(Phase.SHOPPING, 0).moves:
        voyage = voyage.play(move)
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
