"""Comparing moves, puzzles, the board to set up, and what the results lead with."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import ai
from build_scripts.driver import NOON
from build_scripts.gallery.games import history, play, store_games
from engine import YACHT, YACHT_DICE, Mode, Score, Sheet, State
from game.features.learn.model.attempt import Attempt
from game.features.learn.routes import Puzzle
from game.features.learn.store import Answers
from game.features.results.routes import GameOver
from game.platform.clock import until_tomorrow
from game.session.computer import par
from game.session.next_step import Advice, next_step
from game.session.players.rivals import MINNOW, PIP, RIVALS
from game.session.players.seats import YOU
from game.session.text.coach import idea_title, instruct, plain
from tests.game.helpers import by_gamepad, by_keys, by_pointer, click_through, screen
from tests.support import only_open, position


def prose(game):
    return screen(game).replace(" | ", " ")


def open_puzzle(game, at):
    game.open(Puzzle(Attempt((YOU,), State.at(at))))
    game.pause()


@pytest.mark.parametrize("second", ["fours", "yacht"])
def test_the_answer_is_explained_against_the_nearest_miss(game, second):
    open_puzzle(game, position(Sheet.blank(YACHT_DICE), "44244", 0))
    by_pointer(game, Score("chance"))
    assert "not this" in screen(game)
    game.pause()
    by_pointer(game, Score(second))
    assert "so save it for a turn that goes wrong" in prose(game)
    game.key("t")
    assert "goes wrong" not in prose(game)


def test_a_puzzle_with_a_joker_says_what_that_is(game):
    open_puzzle(game, position(only_open("sixes", "small-straight", "chance"), "11111", 0))
    assert "five alike is a joker" in prose(game)
    game.key("tab")
    assert "A joker scores in full here" in prose(game)


@pytest.mark.parametrize("make", [by_keys, by_pointer, by_gamepad])
def test_a_set_of_puzzles_with_second_tries(game, make):
    click_through(game, "learn", "mixed")
    for number in range(10):
        game.pause()
        best, second, *_ = ai.rank(game.board.position)
        if number % 2:
            make(game, second.move)
            assert "one more try" in prose(game)
            assert "(−" not in prose(game)
            assert f"Clue: {idea_title(game.screen.attempt.reason().idea)}" in prose(game)
            assert instruct(best) not in prose(game)
            assert not {"Keep", "best"} & set(screen(game).split(" | "))
            game.pause()
        make(game, best.move)
        assert f"{instruct(best)} {plain(game.screen.attempt.reason())}" in prose(game)
        game.pause()
        {
            by_keys: lambda: game.key("return"),
            by_pointer: lambda: game.click("go on"),
            by_gamepad: lambda: game.pad("a"),
        }[make]()
    assert "75 of 100" in screen(game)
    game.key("escape")
    assert "Best: 75 of 100" in screen(game)
    assert f"Your rating: {game.store.part(Answers).rating()}" in screen(game)


def test_a_move_within_half_a_point_passes():
    at = position(Sheet.blank(YACHT_DICE), "11246", 2)
    best, *others = ai.rank(at)
    passes = {}
    for other in others:
        attempt = Attempt((YOU,), State.at(at))
        attempt.answer(other.move)
        passes[round(best.expected - other.expected, 3)] = attempt.right
    assert all(right == (lost <= 0.5) for lost, right in passes.items())
    assert set(passes.values()) == {True, False}


def test_a_position_is_set_up_by_keys_pointer_and_gamepad(game):
    click_through(game, "learn", "set-up")
    game.pause()
    editor = game.screen
    game.key(*"44243")
    game.click("die 5", "sixes", "sixes more", "yacht", "yacht bonus more", "chance", "chance")
    game.pad("dpad_up", "dpad_up", "dpad_right", "dpad_down", "dpad_down", "dpad_down", "dpad_down")
    assert editor.focus == "compare moves"
    sheet, dice, rolls_left = editor.position
    assert (dice, rolls_left, sheet.yacht_bonus) == ((4, 4, 2, 4, 4), 2, 100)
    assert sheet.card == {"sixes": 24, "large-straight": 0, "yacht": 50}
    game.pad("a")
    assert game.screen.moves.state.position == editor.position
    game.key("escape")
    game.click("yacht")
    assert editor.position.sheet.yacht_bonus == 0
    game.click(*(box.id for box in editor.position.sheet.open_boxes))
    assert (editor.position.sheet.turns_left, "has to stay open" in screen(game)) == (1, True)


def test_the_next_step_fits_the_game():
    orca = RIVALS["champion"]
    assert next_step(PIP, [1], accuracy=70) == (Advice.MOVE_UP, orca)
    assert next_step(orca, [1], accuracy=99) == (Advice.DEFEND, orca)
    assert next_step(PIP, [-1], accuracy=60) == (Advice.EASE_OFF, MINNOW)
    assert next_step(PIP, [-1], accuracy=95).advice is Advice.REMATCH
    assert next_step(PIP, [-1, -1, -1, -1], accuracy=95) == (Advice.EASE_OFF, MINNOW)
    assert next_step(PIP, [-1, -1, -1, 1], accuracy=60).advice is Advice.PRACTISE
    assert next_step(MINNOW, [-1], accuracy=60).advice is Advice.PRACTISE
    assert next_step(None, [], accuracy=95).advice is Advice.BEAT_IT


def test_a_daily_ends_with_the_streak_the_wait_and_pars_game(game):
    record = replace(play(YACHT, str(NOON.date()), [YOU], "pip"), mode=Mode.DAILY)
    store_games(game.store, [*history(), record])
    game.open(GameOver(record))
    assert "7-day streak | Next daily in 12 h 0 min" in screen(game)
    game.now += timedelta(hours=11, minutes=30)
    assert "Next daily in 30 min" in screen(game)
    game.now += timedelta(hours=1)
    assert "Today’s daily is waiting" in screen(game)
    game.click("compare")
    game.pause()
    game.pad("a")
    assert "differently" in screen(game)
    game.key(*["right"] * 12)
    assert screen(game).count(f"{record.state.sheet.total} | {par(record.seed)}") == 1


@pytest.mark.parametrize(
    ("day", "hours"), [((2026, 3, 29), 22.5), ((2026, 10, 25), 24.5), ((2026, 6, 1), 23.5)]
)
def test_the_wait_for_the_next_daily_allows_for_a_change_of_the_clocks(day, hours):
    assert until_tomorrow(datetime(*day, 0, 30, tzinfo=ZoneInfo("Europe/Berlin"))) == timedelta(hours=hours)


def test_stats_show_the_dailies_against_par(game):
    store_games(game.store, records := history())
    leads = [r.state.sheet.total - par(r.seed) for r in records if r.mode is Mode.DAILY]
    game.click("stats", "par")
    shown = screen(game).replace("−", "-")
    assert f"{sum(lead > 0 for lead in leads)} | above par" in shown
    assert " | ".join(f"{lead:+}" for lead in reversed(leads)) in shown
