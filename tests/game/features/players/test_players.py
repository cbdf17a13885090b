"""Choosing, naming, changing, merging and removing players."""

import pytest

from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import store_games
from game.features.players.routes import EditPlayer
from game.platform.database.copies import FOLDER
from game.session.players.people import Help
from tests.game.helpers import click_through, play_to_results, screen, screen_name
from tests.game.session.store.household import called, own_games


def enter_name(game, text):
    game.type(text)
    game.pause()
    game.key("return")
    game.pause()


def names(game):
    return [person.name for person in game.store.people.household.present]


def test_someone_who_plays_alone_is_never_asked_for_a_name(game):
    game.key("return")
    play_to_results(game)
    game.key("escape")
    click_through(game, "stats")
    assert (names(game), "Standings" in screen(game)) == (["You"], False)


@pytest.mark.parametrize(
    "presses",
    [
        ["key", "p", "2"],
        ["key", "p", "return"],
        ["pad", "rightshoulder", "a"],
        ["click", "players", "player 1"],
    ],
    ids=str,
)
def test_two_presses_switch_the_player_and_the_next_launch_remembers(open_game, presses):
    game = open_game()
    device, *buttons = presses
    store_games(game.store, own_games("Ana"))
    game.home()
    assert "streak" not in screen(game)
    getattr(game, device)(*buttons)
    assert (screen_name(game), "2-day streak" in screen(game)) == ("MenuScreen", True)
    assert "Ana" in screen(open_game())


def test_the_first_name_takes_the_place_of_an_unused_you_and_none_can_be_taken_twice(game):
    click_through(game, "players", "new player")
    for text in ("Ana", "Ben", " ANA"):
        enter_name(game, text)
    assert (names(game), "already" in screen(game)) == (["Ana", "Ben"], True)


def test_a_newcomer_does_not_take_over_the_games_of_you(game):
    store_games(game.store, own_games("You"))
    click_through(game, "players", "new player")
    game.key("return")  # "You" keeps that name
    enter_name(game, "Ben")
    assert (names(game), game.store.stats.of(called(game.store, "Ben")).count()) == (["You", "Ben"], 0)


def test_a_player_is_changed_merged_and_removed_only_after_a_question_and_both_can_be_undone(game):
    store = game.store
    store_games(store, [*own_games("Ana"), *own_games("Ann", hour=1), *own_games("Ben")])
    click_through(game, "players", "edit 1", "colour", "badge", "help", "name")
    enter_name(game, "Anna")
    assert called(store, "Anna")[2:5] == ("rose", "fish", Help.COACH)
    click_through(game, "done", "edit 2", "merge", "player 1", "keep", "remove")
    assert "Nothing is deleted" in screen(game)
    game.key("return")
    assert names(game) == ["You", "Anna", "Ann", "Ben"]
    click_through(game, "merge", "player 1", "merge", "edit 2", "remove", "remove")
    assert (screen_name(game), names(game), store.stats.of(None).count()) == (
        "PickerDialog",
        ["You", "Anna"],
        8,
    )
    click_through(game, "removed", "player 0", "edit 1", "separate", "player 0")
    assert names(game) == ["You", "Anna", "Ann", "Ben"]
    assert [store.stats.of(called(store, name)).count() for name in names(game)] == [0, 4, 4, 4]
    assert "separate" not in game.controls()


def test_twenty_players_are_reached_by_pages(game):
    for number in range(19):
        game.store.people.add(f"Player {number + 2}")
    click_through(game, "players", "players on", "player 7")
    assert game.store.people.current.name == "Player 20"


def test_a_player_stays_if_no_safety_copy_can_be_made(game, home):
    game.open(EditPlayer(game.store.people.add("Ana")))
    (home / FOLDER).write_text("A file is in the folder's place.")
    click_through(game, "remove", "remove")
    assert "“Ana” was not removed | A safety copy cannot be made" in screen(game)
    assert names(game) == ["You", "Ana"]


@pytest.mark.parametrize("language", ["ja", "zh_Hans"])
def test_the_count_of_pages_is_clear_of_its_arrows_in_the_largest_text(open_game, language):
    game = open_game((1280, 720), language=language, text_size="largest")
    for number in range(13):
        game.store.people.add(f"Player {number + 2}")
    click_through(game, "players")
    back = game.controls()["players back"].area
    on = game.controls()["players on"].area
    (count,) = (line.area for line in lettering(game) if back.union(on).colliderect(line.area))
    assert min(count.left - back.right, on.left - count.right) >= 8
