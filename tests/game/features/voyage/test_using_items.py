"""Items at a port, in the window."""

import pytest

import ai
from build_scripts.gallery.tours.voyage import sail
from engine import Roll, Score
from game.board.next_step import is_worth_keeping
from game.features.voyage.model.moves import Plain, Use
from game.features.voyage.model.odds import at_once, weigh_items
from game.features.voyage.store import Voyages
from game.platform.language.numbers import chance
from tests.game.features.voyage.charts import (
    CHARMS,
    after,
    at_port,
    carrying,
    on_the_last_turn,
    small_voyage,
    with_goal,
)
from tests.game.helpers import screen, screen_name


def one_short(item, by=1):
    """Return a voyage with an item, whose last box has left it short of the goal."""
    voyage = on_the_last_turn(carrying(item)).play(Score("chance"))
    return with_goal(voyage.state.sheet.total + by, voyage)


def test_an_items_tile_shows_its_chance_but_not_while_the_dice_are_in_the_air(game):
    sail(game, with_goal(70, carrying("paint-pot")))
    game.key("r")
    assert "%" not in game.controls()["item paint-pot"].odds
    game.key("space")
    game.frame()
    best = max(at_once(weigh_items(game.screen.stage)).values())
    assert game.controls()["item paint-pot"].odds == f"{chance(best)} if used"
    assert chance(best) != chance(game.screen.chance)


def test_an_item_opened_while_the_dice_tumble_stands_beside_the_new_chance(game):
    sail(game, with_goal(70, carrying("paint-pot")))
    port = game.screen
    before = port.chance
    game.key("r")
    game.do_chores()
    game.key("i")
    assert screen_name(game) == "QuestionDialog"
    assert before != port.chance == ai.chance_to_reach(port.stage.game.position, 70)


def test_a_hint_still_tells_of_an_item_that_would_do_better(game):
    sail(game, with_goal(90, after(carrying("spyglass"), Roll(), Roll(), Roll())).amended(hinted=True))
    game.key("h")
    assert game.screen.hints.hint and "Spyglass would make your chance" in screen(game)


def test_using_an_item_is_saved_gives_the_stated_chance_and_is_no_hint(game):
    sail(game, voyage := with_goal(70, carrying("paint-pot")).play(Roll()))
    use, stated = next(iter(at_once(weigh_items(voyage.stage)).items()))
    game.key("i", "1")
    game.frame()
    stored = game.store.part(Voyages).get(voyage.id)
    assert (stored.moves[-1], stored.hinted, stored.can_undo) == (use, False, False)
    assert (game.screen.chance, game.board.state.dice) == (stated, stored.state.dice)
    assert "item paint-pot" not in game.controls()


def test_an_item_that_leaves_the_dice_alone_leaves_them_held(game):
    sail(game, with_goal(70, carrying("spyglass")).play(Roll()))
    game.key("1", "2", "i", "1")
    assert (game.screen.stage.goal, game.board.session.held) == (63, {1, 2})


@pytest.mark.parametrize("key", ["escape", "return"])
def test_an_items_dialog_can_be_left_without_using_it(game, key):
    sail(game, voyage := with_goal(70, carrying("bottle")).play(Roll()))
    game.key("i", key)
    assert (screen_name(game), game.board.session.game.moves) == ("PortScreen", voyage.moves)


def test_an_item_that_cannot_be_used_yet_says_so_and_so_does_an_empty_hold(game):
    sail(game, carrying("gust"))
    game.key("i")
    assert "It cannot be used just now." in screen(game)
    sail(game, small_voyage("empty"))
    game.key("i")
    assert "You have no items." in screen(game)


@pytest.mark.parametrize("item", ["spyglass", "conch"])
def test_an_item_can_make_the_port_after_the_last_box(game, item):
    sail(game, one_short(item))
    game.frame()
    assert not game.screen.is_decided and "No dice can reach the goal without an item." in screen(game)
    game.key("space", "1")
    game.frame()
    assert "Puffin Ledge made!" in screen(game)
    game.pause()
    game.key("space")
    assert (screen_name(game), game.screen.stage.lifebuoys) == ("ShoreScreen", 3)


def test_a_sponge_gives_another_turn_after_the_last_box(game):
    sail(game, one_short("sponge"))
    game.key("space", "1")
    game.pause()
    game.key("r", "space")
    assert (game.board.state.sheet.turns_left, game.board.state.rolls_left) == (1, 2)
    assert 0 < game.screen.chance <= 1 and not game.screen.is_decided


def test_a_port_that_an_item_could_save_can_be_given_up_and_the_item_kept(game):
    sail(game, voyage := one_short("conch"))
    game.key("p")
    stage = game.screen.stage
    assert (stage.lifebuoys, stage.attempt, stage.build) == (2, 2, voyage.stage.build)


@pytest.mark.parametrize(("item", "by"), [("gust", 1), ("spyglass", 30)])
def test_an_item_that_cannot_help_does_not_keep_a_lost_port_open(game, item, by):
    sail(game, one_short(item, by))
    game.frame()
    assert game.screen.is_decided and f"{by} short" in screen(game)


def test_a_gust_rescues_a_last_roll_that_fell_short(game):
    voyage = on_the_last_turn(carrying("gust")).play(Roll()).play(Roll())
    sail(game, with_goal(voyage.state.sheet.total + sum(voyage.state.dice) + 1, voyage))
    game.frame()
    assert "Gust would make your chance" in screen(game) and not game.screen.is_decided
    game.key("space")
    assert game.screen.stage.attempt == 1
    game.key("i", "1")
    game.pause()
    game.key("r")
    assert game.board.session.game.moves[-2:] == (Use("gust"), Roll())


def test_the_log_names_what_was_bought_and_analyses_a_try_up_to_its_item(game):
    voyage = with_goal(70, carrying("bottle")).play(Roll()).play(Roll()).play(Use("bottle")).play(Roll())
    voyage = voyage.play(Plain.MOOR).play(Plain.MOOR).play(Plain.MOOR)
    sail(game, voyage)
    game.key("l")
    assert "Bottle" in screen(game)
    assert voyage.tries[1].record.moves == (Roll(), Roll())
    game.click("try 2")
    game.wait(0.1)
    assert screen_name(game) != "LogScreen" and "Puffin Ledge" in screen(game)


def test_five_alike_made_by_an_item_gets_its_fanfare(game):
    voyages = (with_goal(100, carrying("twin-shells", f"four-{seed}")) for seed in range(200))
    rolled = (each.play(Roll()) for each in voyages if each.stage.build.items)
    sail(game, next(each for each in rolled if max(map(each.state.dice.count, range(1, 7))) == 4))
    dice = game.board.state.dice
    place = 1 + dice.index(min(dice, key=dice.count))
    game.key("i")
    game.click(f"use twin-shells {place} {max(dice, key=dice.count)}")
    assert game.board.tray.parading


def test_five_in_a_row_is_not_urged_on_a_sheet_with_charms():
    plain = at_port((None,) * 4, 200, (2, 3, 4, 5, 6), 2).game.position
    charmed = at_port((None,) * 4, 200, (2, 3, 4, 5, 6), 2, charms=list(CHARMS)[:1]).game.position
    assert (is_worth_keeping(plain), is_worth_keeping(charmed)) == (True, False)
