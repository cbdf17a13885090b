"""The daily, its calendar and its streak."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pygame
import pytest
from pygame import Event

import ai
from build_scripts.driver import NOON
from engine import Mode, Roll, Score
from game.session.analysis import analysis_of
from game.session.computer import par
from game.session.dailies import Mark, is_on_time, streak_of
from game.session.text.dailies import shared_lines
from tests.game.helpers import play_to_results, screen, screen_name

TODAY = "daily", "play"


def at(zone, *moment):
    return datetime(*moment, tzinfo=ZoneInfo(zone))


def hastily(position):
    return Score(ai.most_points(position).box.id) if position.dice else Roll()


def play_today(game, choose=hastily):
    game.home()
    game.click(*TODAY)
    return play_to_results(game, choose=choose)


def streak(game):
    return game.store.stats.streak(game.now)


@pytest.mark.parametrize(
    ("now", "day"),
    [
        (at("America/New_York", 2026, 3, 9, 0, 30), "2026-03-09"),
        (at("America/Sao_Paulo", 2026, 6, 1, 22, 4), "2026-06-01"),
        (at("Europe/Berlin", 2026, 6, 2, 0, 30), "2026-06-02"),
    ],
)
def test_the_daily_is_the_local_dates(open_game, now, day):
    game = open_game(now=now)
    assert play_today(game).seed == day
    assert streak(game) == (1, 1)


def test_a_daily_finished_after_midnight_counts_for_the_day_it_was_started(open_game):
    game = open_game(now=at("Europe/Berlin", 2026, 6, 1, 23, 55))
    game.click(*TODAY)
    game.key("r", "space")
    game.now += timedelta(minutes=15)
    assert play_to_results(game, choose=hastily).seed == "2026-06-01"
    assert streak(game) == (1, 1)
    game.key("escape")
    assert "Daily | 1-day streak | Yacht · the same" in screen(game)


def test_the_menu_rolls_over_at_midnight(game):
    total = play_today(game).state.sheet.total
    game.key("escape")
    assert f"you scored {total}" in screen(game)
    game.now += timedelta(hours=12)
    assert "you scored" not in screen(game)


@pytest.mark.parametrize(
    ("played", "today", "expected"),
    [((1, 2, 3), 3, (3, 3)), ((1, 2, 3, 5), 5, (1, 3)), ((1, 2), 3, (2, 2)), ((1, 2), 4, (0, 2))],
)
def test_streaks(game, played, today, expected):
    for day in played:
        game.now = NOON.replace(day=day)
        play_today(game)
    game.now = NOON.replace(day=today)
    assert streak(game) == expected


def test_a_past_day_neither_mends_nor_breaks_a_streak(game):
    for day in (23, 25):
        game.now = NOON.replace(day=day)
        play_today(game)
    game.key("escape")
    game.click("daily")
    game.key("left", "return")
    assert play_to_results(game, choose=hastily).seed == "2026-12-24"
    assert streak(game) == (1, 1)


def test_the_calendar_tells_the_rules_before_the_first_daily_and_no_longer(game):
    game.click("daily")
    assert all(words in screen(game) for words in ("its own rules", "no bonuses", "needs all five dice"))
    play_today(game)
    game.home()
    game.click("daily", "2026-12-24")
    assert "Not played yet" in screen(game)
    assert "its own rules" not in screen(game)


@pytest.mark.parametrize(("choose", "words"), [(hastily, "Par is"), (ai.best_move, "You made par!")])
def test_par_is_explained_on_the_results_the_menu_and_the_calendar(game, choose, words):
    score = par(play_today(game, choose).seed)
    results = screen(game)
    game.home()
    assert f"perfect play {score}" in screen(game)
    game.click("daily")
    for shown in (results, screen(game)):
        assert words in shown
        assert "perfect play scores" in shown.lower().replace(" | ", " ")
        assert str(score) in shown
        assert "below par" not in shown


def test_a_daily_resumes_and_a_second_attempt_is_practice(game):
    game.click(*TODAY)
    game.key("r", "escape", "n")
    assert (screen_name(game), "In progress" in screen(game)) == ("MenuScreen", True)
    game.click(*TODAY)
    assert game.board.state.rolls_left == 2
    first = play_to_results(game, choose=hastily)
    game.click("again")
    second = play_to_results(game)
    assert (second.mode, second.seed) == (Mode.PRACTICE, first.seed)
    assert "Practice: sets no best" in screen(game)
    assert second.state.sheet.total > first.state.sheet.total == game.store.stats.best("daily").score


def test_yesterdays_result_is_shared_with_yesterdays_date(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    total = play_today(game, ai.best_move).state.sheet.total
    game.now += timedelta(days=1)
    game.key("escape")
    game.click("daily", "2026-12-25", "share")
    assert copied == [
        f"Yacht daily 2026-12-25\nScore {total}, par {total}\n{'🟩' * 12}\nNo hints · 1-day streak"
    ]
    assert "Copied" in screen(game)


def test_with_no_clipboard_the_text_is_shown(game):
    game.click(*TODAY)
    game.key("r", "h")
    result = analysis_of(play_to_results(game, choose=hastily)).daily_result()
    game.key("c")
    assert all(
        words in screen(game)
        for words in ("No clipboard", shared_lines(result, 1)[1], "Hints used", "big loss")
    )
    assert Mark.BIG in result.marks


def test_the_calendar_goes_back_by_months_and_never_into_the_future(game):
    game.click("daily")
    game.key("right", "down", "pagedown")
    assert game.screen.day == NOON.date()
    game.key(*["pageup"] * 10, "down")
    assert game.screen.day == date(2026, 3, 4)
    game.click("later", "2026-04-30", "play")
    assert game.board.state.seed == "2026-04-30"


def test_the_wheel_turns_the_months(game):
    game.click("daily")
    game.frame(*(Event(pygame.MOUSEWHEEL, y=1) for _ in range(3)))
    assert "September 2026" in screen(game)
    game.frame(*(Event(pygame.MOUSEWHEEL, y=-1) for _ in range(9)))
    assert game.screen.day == NOON.date()


def test_a_flight_across_the_date_line_costs_no_streak(open_game):
    game = open_game(now=at("America/Los_Angeles", 2026, 6, 3, 21))
    play_today(game)
    game.now = at("Australia/Sydney", 2026, 6, 5, 7)
    assert streak(game) == (1, 1)
    play_today(game)
    assert streak(game) == (2, 2)
    game.key("escape")
    game.click("daily", "2026-06-04")
    assert "add a day to your streak" in screen(game)
    game.click("play")
    play_to_results(game, choose=hastily)
    game.now += timedelta(hours=20)
    assert streak(game) == (3, 3)


@pytest.mark.parametrize(("minute", "current"), [(59, 2), (60, 1)])
def test_a_day_is_missed_once_it_is_over_everywhere(minute, current):
    now = at("UTC", 2026, 6, 5, 11) + timedelta(minutes=minute)
    assert streak_of([date(2026, 6, 3), date(2026, 6, 5)], now).current == current
    assert is_on_time(date(2026, 6, 4), now) == (current == 2)


def test_a_shared_daily_can_be_saved_as_a_file(game, monkeypatch, tmp_path):
    monkeypatch.setattr("game.board.share.documents_folder", lambda: tmp_path)
    (notes := tmp_path / "yacht-daily-2026-12-25.txt").write_text("my notes")
    total = play_today(game).state.sheet.total
    game.key("c", "s")
    assert "Saved" in screen(game)
    assert f"Score {total}, par" in (tmp_path / "yacht-daily-2026-12-25.copy-1.txt").read_text(
        encoding="utf-8"
    )
    assert notes.read_text() == "my notes"
    monkeypatch.setattr("game.board.share.documents_folder", lambda: notes)
    game.key("escape", "c", "s")
    assert "Not saved" in screen(game)
