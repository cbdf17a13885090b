"""Players, standings and challenges in the window."""

from dataclasses import replace

import pygame
import pytest

import ai
from build_scripts.driver import NOON, Driver
from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FOUR, evening, line_up, play, store_games
from engine import YACHT, YACHT_DICE, Player, Roll, Score
from game.board.seat_colours import tint_of
from game.features.challenge.routes import SendChallenge
from game.platform.drawing.styles import STRONG
from game.session.challenges import code_for
from game.session.lobby import Lobby
from game.session.players.people import COLOURS, Help, Person
from game.session.players.rivals import PIP
from tests.game.helpers import click_through, play_to_results, screen, screen_name, sit
from tests.game.session.store.household import called, own_games
from tests.rule_sets import odd
from tests.support import played


def name(game, text):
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
    game, (device, *buttons) = open_game(), presses
    store_games(game.store, own_games("Ana"))
    game.home()
    assert "streak" not in screen(game)
    getattr(game, device)(*buttons)
    assert (screen_name(game), "2-day streak" in screen(game)) == ("MenuScene", True)
    assert "Ana" in screen(open_game())


def test_the_first_name_takes_the_place_of_an_unused_you_and_none_can_be_taken_twice(game):
    for text in ("Ana", "Ben", " ANA"):
        click_through(game, "players", "new player")
        name(game, text)
    assert (names(game), "already" in screen(game)) == (["Ana", "Ben"], True)


def test_a_newcomer_does_not_take_over_the_games_of_you(game):
    store_games(game.store, own_games("You"))
    click_through(game, "players", "new player")
    name(game, "Ben")
    assert (names(game), game.store.stats.count()) == (["You", "Ben"], 0)


def test_a_player_is_changed_merged_and_removed_only_after_a_question_and_both_can_be_undone(game):
    store = game.store
    store_games(store, [*own_games("Ana"), *own_games("Ann", hour=1), *own_games("Ben")])
    click_through(game, "players", "edit 1", "colour", "badge", "help", "name")
    name(game, "Anna")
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
    assert "separate" not in [control.id for control in game.screen.controls()]


def test_twenty_players_are_reached_by_pages(game):
    for number in range(19):
        game.store.people.add(f"Player {number + 2}")
    click_through(game, "players", "players on", "player 7")
    assert game.store.people.current.name == "Player 20"


def test_picking_someone_who_is_seated_swaps_the_two(game):
    line_up(game.store, YACHT, FOUR)
    click_through(game, "more-games", "seat 0", "player 3")
    assert [seat.name for seat in game.screen.seating.seats] == ["Cleo", "Ben", "Ana", "Grandpa"]


def test_no_two_people_at_a_table_share_a_colour():
    players = [Person(str(number), "", colour).player for number, colour in enumerate(COLOURS[:2] * 2)]
    table = [*players, PIP.player, Player("Guest")]
    tints = [tint_of(table, seat) for seat in range(len(table))]
    assert (len(set(tints)), tints[1]) == (6, tint_of(players[1:2], 0))


def test_the_coach_and_hints_of_one_seat_mark_no_other(game):
    line_up(game.store, YACHT, FOUR[:3])
    click_through(game, "more-games", "help 1", "help 2", "help 2", "start")
    for seat in range(3):
        game.pause()
        game.key("r", "space", *(["h"] if seat == 2 else []))
        assert game.board.hint is None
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


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    record = Lobby._record
    monkeypatch.setattr(
        Lobby, "_record", lambda *args: record(*args[:-1], "00aa" if args[-1] is None else args[-1])
    )


def test_a_rematch_passes_the_first_turn_on_and_the_results_keep_tonights_tally(game):
    store_games(game.store, evening(FOUR[:2], 2, days_ago=1))
    line_up(game.store, YACHT, FOUR[:2])
    click_through(game, "more-games", "start")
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


def test_two_players_play_one_daily_and_then_see_each_others_result(game):
    store = game.store
    store_games(store, [theirs := own_games("Ana")[3]])
    click_through(game, "daily")
    total = str(theirs.state.sheet.total)
    assert ("Ana has set a score." in screen(game), total in screen(game)) == (True, False)
    click_through(game, "play")
    mine = play_to_results(game)
    assert (f"Ana | {total}" in screen(game), store.stats.streak(NOON).current) == (True, 1)
    click_through(game, "compare")
    assert f"won by {abs(mine.state.sheet.total - int(total))}:" in screen(game)
    click_through(game, "other")
    assert "You and Par" in screen(game)
    game.home()
    game.key("p", "2")
    click_through(game, "daily")
    assert f"You | {mine.state.sheet.total}" in screen(game)


def test_a_challenge_goes_to_a_friend_and_back(game, tmp_path, clipboard):
    game.store.people.change(game.store.people.current._replace(name="Ana"))
    sit(game, seed="c0ffee")
    sent = play_to_results(
        game, choose=lambda at: ai.rank(at)[min(1, at.rolls_left)].move if at.dice else Roll()
    )
    click_through(game, "challenge")
    friend = Driver(tmp_path / "friend", (640, 360))
    clipboard.append(clipboard[-1].lower().replace("a", "a\n"))
    friend.key("v", mod=pygame.KMOD_LCTRL)
    assert f"Ana scored {sent.state.sheet.total} at Yacht Dice." in screen(friend)
    click_through(friend, "play")
    friend.key("r", "space", "tab", "return")
    friend.wait(1)
    first = next(state.sheet.total for state in sent.states if state.sheet.turns_played)
    assert f"{friend.board.state.sheet.total} | {first}" in screen(friend)
    friend.key("escape")
    click_through(friend, "more-games", "challenge", "play")
    answer = play_to_results(friend)
    assert (answer.states[1].dice, friend.store.stats.boards()) == (sent.states[1].dice, {})
    click_through(friend, "compare")
    lead = abs(answer.state.sheet.total - sent.state.sheet.total)
    assert f"won by {lead}: " in screen(friend)
    friend.key("escape")
    click_through(friend, "challenge")
    friend.close()
    game.home()
    click_through(game, "more-games", "challenge", "play")
    assert all(words in screen(game) for words in ("Ana and Friend", f"won by {lead}: "))


def test_a_code_can_be_typed_and_a_slip_in_it_is_refused(game, clipboard):
    clipboard.append("my password")
    code = code_for(replace(play(YACHT_DICE, "ab", FOUR[:1]), hinted=True))
    click_through(game, "more-games", "challenge")
    assert "password" not in screen(game).lower()
    game.type(code[:-1] + "9")
    click_through(game, "play")
    assert "mistyped" in screen(game)
    game.key("backspace")
    game.type(code[-1].lower())
    assert "with hints" in screen(game)
    game.key("return")
    assert game.board.match.record.seed == "ab"


@pytest.mark.parametrize("name", ["one-box", "fifteen-boxes"])
def test_a_long_code_by_house_rules_is_played_from_the_clipboard_and_from_the_screen(game, clipboard, name):
    game.open(SendChallenge(sent := played(odd(name), "ab", players=FOUR[:1])))
    shown = " ".join(line.shown for line in lettering(game) if line.style is STRONG)
    for typed in ("", shown):
        game.home()
        click_through(game, "more-games", "challenge")
        if typed:
            game.type(typed)
        click_through(game, "play")
        assert (game.board.state.rules, game.board.match.record.challenge.moves) == (sent.rules, sent.moves)
        clipboard.append("")
