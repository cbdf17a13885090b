"""Choosing the Play door's rival and rules."""

import pytest

from build_scripts.gallery.games import play, store_games
from engine import RULES, YACHT, YACHT_DICE
from game.session.last_mode import LastMode, mode_of
from game.session.modes import CLASSIC, SOLO, VERSUS_PIP, GameMode, modes_of
from game.session.text.modes import mode_name
from tests.game.helpers import click_through, screen, screen_name, sit_with_pip


@pytest.mark.parametrize("mode", modes_of(YACHT)[1:], ids=mode_name)
def test_any_rival_or_none_is_chosen_and_played(game, mode):
    click_through(game, "change", f"against {mode.rival.id}" if mode.rival else "solo", "by yacht", "play")
    assert mode_of(game.board.session.game) == mode


def test_a_choice_lasts_without_being_played(open_game):
    click_through(open_game(), "change", "solo", "by yacht")
    game = open_game()
    game.key("return")
    assert mode_of(game.board.session.game) == CLASSIC


def test_keys_and_a_gamepad_reach_change_and_play_from_it(game):
    game.key("c", "right", "right", "return", "return")
    assert mode_of(game.board.session.game) == SOLO
    game.key("escape")
    game.pad("leftshoulder", "dpad_left", "dpad_left", "a", "a")
    assert mode_of(game.board.session.game) == VERSUS_PIP


def test_the_arrows_step_onto_the_small_button_and_off_it(game):
    reached = [game.key(key) or game.screen.focus for key in ("right", "right", "left", "down", "up")]
    assert reached == ["change", "change", "play-pip", "together", "play-pip"]


def test_the_other_rules_are_one_press_further_and_join_the_short_list(game):
    click_through(game, "change", "more rules", "by yatzy")
    assert (screen_name(game), game.controls()["by yatzy"].chosen) == ("ChangeScreen", True)
    assert game.store.part(LastMode).load() == VERSUS_PIP._replace(rules=RULES["yatzy"])


def test_an_unfinished_game_is_continued_or_replaced(game):
    sit_with_pip(game)
    game.key("r", "escape")
    click_through(game, "change", "play")
    assert game.board.state.dice
    game.key("escape")
    click_through(game, "change", "new game", "replace")
    assert not game.board.state.dice


def test_the_score_to_beat_is_that_of_the_chosen_game(game):
    store_games(game.store, [record := play(YACHT_DICE, "best", SOLO.players)])
    game.store.part(LastMode).choose(GameMode(YACHT))
    click_through(game, "change")
    assert "No score yet to beat" in screen(game)
    click_through(game, "by yacht-dice")
    assert f"Best {record.state.sheet.total}" in screen(game)
