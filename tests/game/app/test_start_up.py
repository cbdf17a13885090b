"""Nothing that is slow to load or to open holds up a frame."""

import os
import subprocess
import sys
from threading import Event

import pygame
import pytest

from game.app import loop, start_up
from game.features.menu.screens import MenuScreen
from game.ui.inputs import ControlState

needs_a_fifo = pytest.mark.skipif(sys.platform == "win32", reason="the slow device is a POSIX named pipe")

WITH_A_STUCK_DEVICE = """
import os, sys
from pathlib import Path
from build_scripts.driver import Driver

game = Driver(Path(os.environ["YACHT_HOME"]), (640, 360))
game.app.finish_starting()
game.app.start_up.wait()
game.key("return", "r", "space")
assert game.board.state.dice and not game.app.audio.speakers.settled.is_set()
"""


@pytest.fixture
def with_a_stuck_device(tmp_path):
    """SDL plays into a named pipe, which does not open until somebody reads it."""

    def run(then):
        os.mkfifo(device := tmp_path / "device")
        environment = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
        command = [sys.executable, "-c", WITH_A_STUCK_DEVICE + then]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)

    return run


@needs_a_fifo
def test_the_game_plays_and_quits_beside_an_audio_device_that_never_opens(with_a_stuck_device):
    done = with_a_stuck_device("game.close(); print('still heard', file=sys.stderr)")
    assert (done.returncode, done.stderr) == (0, "still heard\n")


@needs_a_fifo
def test_sound_begins_when_a_slow_device_opens(with_a_stuck_device):
    done = with_a_stuck_device("""
device = open(os.environ["SDL_DISKAUDIOFILE"], "rb")
game.app.audio.speakers.settled.wait()
game.key("1")
print(any(device.read(44_100 * 4)))
game.close()
""")
    assert (done.returncode, done.stdout) == (0, "True\n")


@pytest.fixture
def finish_importing(game, monkeypatch):
    """Keep the start-up thread at its first import until this is called."""
    gate = Event()
    monkeypatch.setattr(start_up, "_TABLE_SCREEN", "not.yet.imported")
    monkeypatch.setattr(start_up, "import_module", lambda name: gate.wait())
    game.app.finish_starting()

    def finish():
        gate.set()
        game.app.start_up.wait()
        game.frame()

    yield finish
    gate.set()


def test_the_focus_moves_while_the_table_is_being_imported(game, finish_importing):
    game.key("down", "down")
    assert game.screen.focus == "daily"


@pytest.mark.parametrize("by_pointer", [False, True])
def test_an_early_press_shows_at_once_and_no_key_after_it_is_lost(game, finish_importing, by_pointer):
    game.click("play-pip") if by_pointer else game.key("return")
    game.key("r", "2", "down")
    game.wait(1)
    assert isinstance(game.screen, MenuScreen)
    assert game.controls()["play-pip"].state is ControlState.PRESSED
    finish_importing()
    assert (len(game.board.state.sheets), game.board.state.rolls_left, game.board.session.held) == (2, 2, {2})


def test_an_early_double_press_is_still_one_press(game, finish_importing):
    game.key("return", "return")
    finish_importing()
    assert not game.board.state.dice


def test_events_are_looked_for_twice_before_the_menu_shows(game, monkeypatch):
    """Under Wine the window has no keyboard until then, and a key pressed at first sight of it is lost."""
    calls = []
    monkeypatch.setattr(pygame.event, "pump", lambda: calls.append("look"))
    monkeypatch.setattr(pygame.event, "get", lambda: calls.append("look") or [pygame.Event(pygame.QUIT)])
    monkeypatch.setattr(game.app, "draw", lambda *times: calls.append("draw"))
    loop.run(game.app)
    game.app.start_up.wait()
    assert calls[:3] == ["look", "look", "draw"]


def test_a_failure_in_the_thread_is_raised_in_the_loop(game, monkeypatch):
    monkeypatch.setattr(start_up, "_TABLE_SCREEN", "no_such_library")
    with pytest.raises(ModuleNotFoundError):
        game.do_chores()
    with pytest.raises(ModuleNotFoundError, match="no_such_library"):
        game.frame()
