"""The list of unfinished games, and the menu's button for it."""

from dataclasses import replace

from build_scripts.gallery.games import FAMILY, play, store_games
from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.play.routes import Unfinished
from game.session.players.seats import YOU
from tests.game.helpers import click_through, screen, sit, sit_with_pip
from tests.rule_sets import odd


def test_the_menu_has_the_button_only_for_games_that_no_door_leads_to(game):
    sit_with_pip(game)
    game.key("r")
    sit(game, seed="2026-12-25", rules=YACHT, mode=Mode.DAILY)
    game.key("r", "escape")
    assert "unfinished" not in game.controls()
    sit(game)
    game.key("r", "escape")
    assert game.controls()["unfinished"].label == "3 unfinished"


def test_every_unfinished_game_is_listed_and_can_be_resumed(game):
    games = [
        *(play(rules, "begun", [YOU], turns=1) for rules in (*RULES.values(), odd("fifteen-boxes"))),
        play(YACHT_DICE, "second", [YOU], turns=2),
        replace(play(YACHT, "2026-12-01", [YOU], turns=1), mode=Mode.DAILY),
        replace(play(YACHT, "family", FAMILY, turns=1), mode=Mode.FRIENDS),
    ]
    store_games(game.store, games)
    game.home()
    resumed = []
    for number in range(len(games)):
        click_through(game, "unfinished", *["games on"] * (number // 6), f"game {number % 6}")
        resumed.append(game.board.session.game.id)
        game.key("escape")
    assert sorted(resumed) == sorted(record.id for record in games)


def test_giving_up_a_game_asks_first(game):
    store_games(game.store, [play(YACHT, "begun", [YOU], turns=1)])
    game.open(Unfinished())
    click_through(game, "discard 0", "keep")
    assert game.store.games.count_unfinished() == 1
    click_through(game, "discard 0", "discard")
    assert game.store.games.count_unfinished() == 0
    assert "it will wait for you here" in screen(game)
