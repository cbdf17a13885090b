"""Choosing the rules and the seats, and taking up unfinished games."""

from dataclasses import replace

import pygame
import pytest

import ai
from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FAMILY, FOUR, line_up, play, store_games
from engine import RULES, YACHT, YACHT_DICE, Mode, Player, Roll, Score
from game.board.seat_colours import tint_of
from game.features.settings.routes import Settings
from game.platform.database import settings
from game.session.challenges import code_for
from game.session.lobby import Lobby
from game.session.modes import CLASSIC, SOLO, VERSUS_PIP
from game.session.players.people import COLOURS, Person
from game.session.players.rivals import PIP
from game.session.players.seats import YOU
from tests.game.helpers import click_through, play_to_results, screen, screen_name
from tests.game.session.store.household import called
from tests.rule_sets import odd


@pytest.fixture
def known_dice(monkeypatch):
    """Give every new game the same seed."""
    record = Lobby._record
    monkeypatch.setattr(
        Lobby, "_record", lambda *args: record(*args[:-1], "00aa" if args[-1] is None else args[-1])
    )


def test_the_menu_opens_on_the_door_last_used(open_game):
    for door, place in (("more-games", "MoreGames"), ("daily", "Calendar"), ("play-pip", "Table")):
        open_game().click(door)
        game = open_game()
        game.key("return")
        assert screen_name(game) == f"{place}Screen"


@pytest.mark.parametrize(
    ("mode", "key", "button"), [(SOLO, "s", "x"), (CLASSIC, "c", "y")], ids=["solo", "yacht"]
)
def test_solo_and_classic_are_one_press_behind_the_door(game, mode, key, button):
    for press, name in ((game.key, key), (game.pad, button)):
        click_through(game, "more-games")
        press(name)
        record = game.board.session.game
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
    assert not game.store.settings[settings.MUTED]
    assert "Zoë'); --’s turn" in screen(game)
    assert play_to_results(game).players == players
    assert not game.store.stats.boards()
    game.key("escape")
    game.click("stats", "games")
    assert "won with" in screen(game)
    again = open_game()
    click_through(again, "more-games", "start")
    assert (again.board.session.game.players, again.board.state.rules) == (players, YACHT)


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
        resumed.append(game.board.session.game.id)
        game.key("escape")
    assert sorted(resumed) == sorted(record.id for record in games)


def test_giving_up_a_game_asks_first(game):
    store_games(game.store, [play(YACHT_DICE, "begun", VERSUS_PIP.players, turns=1).play(Roll())])
    click_through(game, "more-games", "discard 0", "keep")
    assert "Continue" in screen(game)
    click_through(game, "discard 0", "discard")
    assert (game.store.games.count_unfinished(), "Continue" in screen(game)) == (0, False)


def test_picking_someone_who_is_seated_swaps_the_two(game):
    line_up(game.store, YACHT, FOUR)
    click_through(game, "more-games", "seat 0", "player 3")
    assert [seat.name for seat in game.store.lineup.load().seats] == ["Cleo", "Ben", "Ana", "Grandpa"]


def test_no_two_people_at_a_table_share_a_colour():
    players = [Person(str(number), "", colour).player for number, colour in enumerate(COLOURS[:2] * 2)]
    table = [*players, PIP.player, Player("Guest")]
    tints = [tint_of(table, seat) for seat in range(len(table))]
    assert (len(set(tints)), tints[1]) == (6, tint_of(players[1:2], 0))


def test_the_coach_and_hints_of_one_seat_mark_no_other(game, known_dice):
    line_up(game.store, YACHT, FOUR[:3])
    click_through(game, "more-games", "help 1", "help 2", "help 2", "start")
    for seat in range(3):
        game.pause()
        game.key("r", "space", *(["h"] if seat == 2 else []))
        assert game.screen.hints.hint is None
        worst = next(
            choice.move
            for choice in ai.rank(game.board.position)[::-1]
            if choice.option and choice.option.points
        )
        assert isinstance(worst, Score)
        game.click(worst.box)
        assert ("A second look?" in screen(game)) == (seat == 1)
        if seat == 1:
            click_through(game, "play-it")
    assert "hints for Ben" in screen(game)
    play_to_results(game)
    store = game.store
    assert [store.stats.of(called(store, each.name)).recent()[0].hinted for each in FOUR[:3]] == [0, 1, 0]


def test_turning_the_page_of_rules_keeps_the_focus_in_the_list(game):
    click_through(game, "more-games", "by yacht")
    game.key("pagedown")
    assert game.screen.focus == next(each for each in game.controls() if each.startswith("by "))
    assert "by yacht" not in game.controls()


@pytest.mark.parametrize("clicks", [[], ["more-games"]], ids=["menu", "more-games"])
def test_only_v_with_control_pastes(game, clipboard, clicks):
    click_through(game, *clicks)
    before = game.screen
    for text in ("my password", code_for(play(YACHT_DICE, "ab", FOUR[:1]))):
        clipboard.append(text)
        game.key("v")
        assert game.screen is before
    game.key("v", mod=pygame.KMOD_LCTRL)
    assert "Ana scored" in screen(game)
