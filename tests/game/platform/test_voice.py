"""Speaking through a real Speech Dispatcher, and saying why when that can't be done."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from build_scripts import listener
from build_scripts.screens import wait_until
from game.platform.database import settings
from game.platform.devices import voice
from tests.game.helpers import screen, screen_name, sit_with_pip
from tests.support import needs


@pytest.fixture
def listen(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("Speech Dispatcher is Linux's")
    needs(listener.is_installed() and find_spec("prism"), "speech-dispatcher, and glibc 2.34 for prismatoid")
    with ExitStack() as stack:

        def start(**options):
            ear = stack.enter_context(listener.listening(tmp_path / "speech", **options))
            monkeypatch.setenv("SPEECHD_ADDRESS", ear.environment["SPEECHD_ADDRESS"])
            return ear

        yield start


def speaking(game):
    game.app.settings.override(settings.SPEECH, "on")
    game.app.speech.start()
    game.wait(0.1)
    return game


def told_why(game):
    wait_until(lambda: game.app.speech.fault, "the fault")
    game.wait(0.1)
    assert screen_name(game) == "QuestionDialog"
    return screen(game).replace(" | ", " ")


def test_a_turn_is_heard(listen, game):
    ear = listen()
    speaking(game)
    ear.wait_for("Yacht, Menu.")
    sit_with_pip(game)
    for key, seconds, words in (
        ("r", 1, "4, 5, 3, 6, 6."),
        ("tab", 0.1, "scores 30"),
        ("return", 8, "Your roll."),
    ):
        game.key(key)
        game.wait(seconds)
        ear.wait_for(words)


def test_it_is_heard_in_japanese(listen, open_game):
    ear = listen()
    speaking(open_game(language="ja"))
    ear.wait_for("メニュー")


def test_a_players_text_is_heard_as_text(listen, game, tmp_path):
    ear, words = listen(), f"<speak>'; touch {tmp_path}/x; $HOME & %s"
    speaking(game).app.go.say(words)
    game.frame()
    ear.wait_for(words)
    assert not (tmp_path / "x").exists()


def test_a_press_cuts_short_all_that_was_waiting_to_be_said(listen, game):
    ear = listen(endless=True)
    speaking(game)
    ear.wait_for("Yacht, Menu.")
    for words in ("one", "two", "three"):
        game.app.go.say(words)
        game.frame()
    game.key("down")
    game.frame()
    ear.wait_for("Change, Play Pip")


def test_a_voice_that_hangs_holds_up_no_frame_and_not_the_way_out(listen, game):
    ear = listen()
    speaking(game)
    ear.wait_for("Yacht, Menu.")
    os.kill(ear.pid, signal.SIGSTOP)
    try:
        sit_with_pip(game)
        game.play_out()
        game.app.speech.close()
    finally:
        os.kill(ear.pid, signal.SIGCONT)
    assert screen_name(game) == "ResultsScreen"


def kill(ear):
    os.kill(ear.pid, signal.SIGKILL)
    os.waitid(os.P_PID, ear.pid, os.WEXITED | os.WNOWAIT)


def test_a_voice_that_stays_away_is_told_of_once(listen, game, monkeypatch):
    monkeypatch.setattr("game.platform.devices.speech._TIME_TO_RESTART", 0)
    ear = listen()
    speaking(game)
    ear.wait_for("Yacht, Menu.")
    kill(ear)
    game.key("down")
    game.frame()
    assert "has stopped answering. F2 tries again." in told_why(game)
    game.pause()
    game.key("escape", "down")
    game.wait(0.1)
    assert screen_name(game) == "MenuScreen"


@pytest.mark.parametrize("is_back", [True, False], ids=["back before the press", "back after it"])
def test_a_press_is_answered_across_a_restart(listen, game, is_back):
    ear = listen()
    speaking(game)
    ear.wait_for("Yacht, Menu.")
    kill(ear)
    if is_back:
        ear = listen()
    game.key("down")
    game.frame()
    if not is_back:
        ear = listen()
    ear.wait_for("Change, Play Pip")
    game.frame()
    assert screen_name(game) == "MenuScreen"


def test_espeak_is_given_no_kanji_and_says_what_japanese_needs(listen, open_game):
    ear = listen(module="espeak-ng")
    game = speaking(open_game(language="ja"))
    shown = told_why(game)
    (notice,) = wait_until(ear.heard, "the notice")
    assert notice.replace(" ", "") in shown.replace(" ", "")
    assert not re.search("[一-鿿]", notice)


def test_with_no_voice_the_game_says_so_and_the_key_tries_again(listen, game):
    assert "On Linux, install Speech Dispatcher." in told_why(speaking(game))
    ear = listen()
    game.key("f2")
    game.wait(0.1)
    ear.wait_for("Speech on.")


@pytest.mark.parametrize(
    ("glibc", "why"), [("2.31", "needs glibc 2.34 or later"), ("2.36", "is not installed")]
)
def test_without_the_library_the_game_says_why(game, monkeypatch, glibc, why):
    monkeypatch.setitem(sys.modules, "prism", None)
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", glibc))
    assert why in told_why(speaking(game))


def test_speech_comes_on_by_itself_beside_orca(listen, game, tmp_path, monkeypatch):
    ear = listen()
    monkeypatch.setattr(
        "game.platform.devices.speech.screen_reader_is_running", voice.screen_reader_is_running
    )
    with subprocess.Popen([shutil.copy(shutil.which("cat"), tmp_path / "orca")], stdin=subprocess.PIPE):
        game.app.speech.start()
        wait_until(lambda: game.app.speech.on, "speech")
    game.frame()
    ear.wait_for("Yacht, Menu.")
