"""The tabs of Stats, its list of games, and the standings."""

from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import (
    FAMILY,
    FOUR,
    SIX,
    evening,
    history,
    line_up,
    play,
    store_games,
    with_real_dice,
)
from engine import YACHT, YACHT_DICE, Mode
from game.features.stats.routes import Standings, Stats
from game.session.lobby import Lobby
from game.session.players.rivals import RIVALS
from game.session.players.seats import YOU
from tests.game.helpers import click_through, play_to_results, screen
from tests.rule_sets import odd

TABS = ["scores", "progress", "games", "par", "awards"]


@pytest.fixture
def known_dice(monkeypatch):
    record = Lobby._record
    monkeypatch.setattr(
        Lobby, "_record", lambda *args: record(*args[:-1], "00aa" if args[-1] is None else args[-1])
    )


def open_standings(game, records):
    store_games(game.store, [*records[:-1], replace(records[-1], id="last")])
    game.open(Standings(game.store.games.get("last")))


def open_after(game, *records):
    """Store games as if played in this order, and open Stats."""
    timed = (replace(each, finished=NOON + timedelta(minutes=number)) for number, each in enumerate(records))
    store_games(game.store, list(timed))
    game.open(Stats())


def chosen(game):
    return [control.label for control in game.screen.tree.controls if control.chosen]


def turn_wheel_down(game):
    game.frame(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-1.0, flipped=False))


def test_someone_who_plays_alone_is_never_asked_for_a_name_and_has_no_standings(game, known_dice):
    game.key("return")
    play_to_results(game)
    game.key("escape")
    click_through(game, "stats")
    names = [person.name for person in game.store.people.household.present]
    assert (names, "Standings" in screen(game)) == (["You"], False)


@pytest.mark.parametrize(("games", "tabs"), [(0, TABS), (1, [*TABS, "standings"])], ids=["alone", "several"])
def test_page_down_goes_round_the_tabs_and_standings_come_last(game, games, tabs):
    store_games(game.store, evening(FOUR[:2], games))
    game.open(Stats())
    visited = []
    for _ in tabs:
        visited.append(game.screen.focus)
        game.key("pagedown")
    assert (visited, game.screen.focus) == (tabs, "scores")


def test_the_wheel_changes_the_mode_of_the_scores(game):
    game.open(Stats())
    assert "Pip, chosen" in game.read_aloud()
    turn_wheel_down(game)
    assert "Orca, chosen" in game.read_aloud()


def test_the_arrows_and_the_wheel_turn_the_list_of_games_but_page_down_leaves_it(game):
    store_games(game.store, records := history()[:20])
    game.open(Stats())
    game.click("games", "games on")
    assert f"8 to 14 of {len(records)}" in screen(game)
    turn_wheel_down(game)
    assert f"15 to 20 of {len(records)}" in screen(game)
    assert ("game 5" in game.controls(), "game 6" in game.controls()) == (True, False)
    game.key("pagedown")
    assert game.screen.focus == "par"


def test_someone_with_no_games_sees_everyones_and_can_switch_to_their_own(game):
    store_games(game.store, evening(FOUR[:2], 2))
    game.open(Stats())
    game.click("games")
    assert "1 to 2 of 2" in screen(game)
    game.click("whose")
    assert "Finished games will be listed here." in screen(game)
    game.click("whose")
    assert "1 to 2 of 2" in screen(game)


def test_the_standings_compare_the_player_who_has_the_focus_with_the_rest(game):
    open_standings(game, evening(FOUR[:2], 2))
    game.key("tab", "tab")
    for row in ("line 0", "line 1"):
        game.key("tab")
        assert f"head to head with {game.controls()[row].label}" in screen(game)


def test_the_standings_of_more_than_six_people_take_two_pages(game):
    open_standings(game, [*evening(SIX[:4] + FAMILY[2:4], 1, days_ago=1), *evening(FOUR, 1)])
    game.key("tab", "left")
    game.click("standings on")
    assert "2 of 2" in screen(game)


def test_a_rematch_passes_the_first_turn_on_and_the_results_lead_to_the_standings(game, known_dice):
    store_games(game.store, evening(FOUR[:2], 2, days_ago=1))
    line_up(game.store, YACHT, FOUR[:2])
    click_through(game, "together", "play")
    first = play_to_results(game)
    click_through(game, "again")
    second = play_to_results(game)
    assert second.players == first.players[::-1]
    winners = [record.players[record.state.ranks.index(1)] for record in (first, second)]
    assert screen(game).count("1 win") == (2 if winners[0] != winners[1] else 0)
    game.key("s")
    assert all(
        words in screen(game) for words in ("Ana and Ben", "All rules: 4 games", "With luck taken out")
    )


@pytest.mark.parametrize(
    ("order", "rules", "tab"),
    [
        (["minnow", "daily"], "Yacht", "Daily"),
        (["daily", "minnow"], "Yacht Dice", "Minnow"),
        (["daily", "minnow", "friends", "real dice"], "Yacht Dice", "Minnow"),
        (["minnow", "house"], f"{odd('one-box').name} (old)", "Solo"),
    ],
)
def test_the_scores_open_on_the_mode_that_was_last_played(game, order, rules, tab):
    games = {
        "minnow": play(YACHT_DICE, "minnow", [YOU, RIVALS["gentle"].player]),
        "daily": replace(play(YACHT, str(NOON.date()), [YOU]), mode=Mode.DAILY),
        "friends": evening((YOU, FOUR[0]), 1)[0],
        "real dice": with_real_dice(play(YACHT, "real", [YOU])),
        "house": play(odd("one-box"), "house", [YOU]),
    }
    open_after(game, *map(games.get, order))
    assert (chosen(game), game.controls()["rules"].value) == (["Scores", tab], rules)
    assert "1 | game" in screen(game)


def test_the_scores_open_on_the_most_played_mode_after_many_games_with_friends(game, monkeypatch):
    monkeypatch.setattr("game.features.stats.screens.scores._LATEST_GAMES", 2)
    solos = [play(YACHT_DICE, seed, [YOU]) for seed in "ab"]
    open_after(game, *solos, play(YACHT, "c", [YOU]), *evening((YOU, FOUR[0]), 2))
    assert (chosen(game), game.controls()["rules"].value) == (["Scores", "Solo"], "Yacht Dice")


def test_someone_who_has_only_played_with_friends_starts_at_their_own_groups_standings(game):
    store_games(game.store, [*evening(FOUR[:2], 1, days_ago=1), *evening(FOUR[2:], 1)])
    game.store.people.switch_to(game.store.people.household.named("Ben"))
    game.open(Stats())
    assert (chosen(game), game.controls()["group"].value) == (["Standings"], "Ana and Ben")


def test_someone_who_has_only_used_real_dice_starts_at_their_games_and_is_told_why_the_charts_are_empty(game):
    open_after(game, with_real_dice(play(YACHT, "real", [YOU])))
    assert (chosen(game), "1 to 1 of 1" in screen(game)) == (["Games"], True)
    click_through(game, "scores")
    assert "They are listed under Games." in screen(game)
    click_through(game, "progress")
    assert "Games with real dice don’t count here." in screen(game)
