"""The menu's doors, and the choice of rules and seats behind the last."""

from dataclasses import replace

import pytest

from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FAMILY, play, store_games
from engine import RULES, YACHT, YACHT_DICE, Mode, Player, Roll
from game.features.settings.routes import Settings
from game.platform.database import settings
from game.session.modes import CLASSIC, SOLO, VERSUS_PIP
from game.session.players.seats import YOU
from tests.game.helpers import click_through, play_to_results, screen, screen_name
from tests.rule_sets import odd


def test_the_menu_opens_on_the_door_last_used(open_game):
    for door, place in (("more-games", "MoreGames"), ("daily", "Calendar"), ("play-pip", "Table")):
        open_game().click(door)
        game = open_game()
        game.key("return")
        assert screen_name(game) == f"{place}Scene"


@pytest.mark.parametrize(
    ("mode", "key", "button"), [(SOLO, "s", "x"), (CLASSIC, "c", "y")], ids=["solo", "yacht"]
)
def test_solo_and_classic_are_one_press_behind_the_door(game, mode, key, button):
    for press, name in ((game.key, key), (game.pad, button)):
        click_through(game, "more-games")
        press(name)
        record = game.board.match.record
        assert (record.rules, record.players) == (mode.rules, (YOU,))
        game.key("escape")


def test_a_table_of_friends_is_remembered_and_sets_no_best(open_game):
    game = open_game()
    click_through(game, "more-games", "by yacht", "seat 1", "seat 1", "add person")
    click_through(game, "letter é", "letter v", "letter a", "done")
    game.key("m")
    game.type("Zoe\u0308'); --")
    game.key("return")
    click_through(game, "start")
    players = (Player("Zoë'); --"), Player("Minnow", "gentle"), Player("Éva"))
    assert not game.app.settings[settings.MUTED]
    assert "Zoë'); --’s turn" in screen(game)
    assert play_to_results(game).players == players
    assert not game.store.stats.boards()
    game.key("escape")
    game.click("stats", "games")
    assert "won with" in screen(game)
    again = open_game()
    click_through(again, "more-games", "start")
    assert (again.board.match.record.players, again.board.state.rules) == (players, YACHT)


def test_six_players_with_their_first_names_can_be_told_apart_on_the_sheet(game):
    click_through(game, "more-games", "remove 1", "add person", "done", "cancel")
    click_through(game, *["add person", "done"] * 4, "start")
    heads = [line.shown for line in lettering(game) if line.area.y < 80 and line.area.x > 870]
    assert [head[-1] for head in heads] == list("u23456")


@pytest.mark.parametrize(("presses", "rival"), [(1, "champion"), (2, "gentle")])
def test_each_rival_has_a_record(game, presses, rival):
    click_through(game, "more-games", *["seat 1"] * presses, "start")
    play_to_results(game)
    assert sum(game.store.stats.tally(rival)) == 1


def test_every_unfinished_game_is_listed_and_can_be_resumed(game):
    games = [
        *(play(rules, "begun", [YOU], turns=1) for rules in (*RULES.values(), odd("fifteen-boxes"))),
        play(YACHT_DICE, "second", [YOU], turns=2),
        replace(play(YACHT, "2026-12-01", [YOU], turns=1), mode=Mode.DAILY),
        replace(play(YACHT, "family", FAMILY, turns=1), mode=Mode.FRIENDS),
    ]
    store_games(game.store, games)
    game.open(Settings())
    game.key("escape")
    assert "9 unfinished" in screen(game)
    resumed = []
    for number in range(len(games)):
        click_through(game, "more-games", *["games on"] * (number // 6), f"game {number % 6}")
        resumed.append(game.board.match.record.id)
        game.key("escape")
    assert sorted(resumed) == sorted(record.id for record in games)


def test_giving_up_a_game_asks_first(game):
    store_games(game.store, [play(YACHT_DICE, "begun", VERSUS_PIP.players, turns=1).play(Roll())])
    click_through(game, "more-games", "discard 0", "keep")
    assert "Continue" in screen(game)
    click_through(game, "discard 0", "discard")
    assert (game.app.lobby.count_unfinished(), "Continue" in screen(game)) == (0, False)
