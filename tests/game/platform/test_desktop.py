"""The window among other windows. What needs a real desktop is listed in docs/architecture.md."""

import os
from datetime import timedelta

import pygame
import pytest
from pygame import Event

from engine import YachtError
from game.platform.database import settings
from game.platform.devices.display import Display
from game.platform.devices.placement import Placement, placement_from
from game.platform.devices.video import start_video

NATURAL = (1280, 720)


@pytest.fixture
def open_display(store):
    start_video()
    displays = []

    def open_one(**options):
        displays.append(Display("Yacht", NATURAL, store.settings, **options))
        return displays[-1]

    yield open_one
    for display in displays:
        display.window.destroy()


def resize(display, size):
    display.window.size = size
    display.follow(Event(pygame.WINDOWSIZECHANGED))


def test_the_screen_may_sleep_but_not_during_gamepad_play(game):
    assert os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] == "1"
    pygame.display.set_allow_screensaver(True)  # as it is when video starts, which happens once for all tests
    game.key("tab")
    assert pygame.display.get_allow_screensaver()
    game.pad("dpad_down")
    game.now += timedelta(minutes=4)
    game.frame()
    assert not pygame.display.get_allow_screensaver()
    game.now += timedelta(minutes=2)
    game.frame()
    assert pygame.display.get_allow_screensaver()


def test_under_plain_x11_the_idle_time_is_restarted_instead(game, monkeypatch):
    nudges = []
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(
        "game.platform.devices.screensaver._x11_nudge", lambda: lambda: nudges.append(game.now.minute)
    )
    game.pad("dpad_down")
    for _ in range(4):
        game.now += timedelta(minutes=2)
        game.wait(0.05)
    assert nudges == [0, 2, 4]


def test_the_compositor_is_not_bypassed(game):
    assert os.environ["SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR"] == "0"


def test_the_surface_is_had_before_the_window_is_shown_or_fills_the_screen(open_display, monkeypatch):
    calls = []

    class Watched(pygame.Window):
        def __getattribute__(self, name):
            calls.append(name)
            return super().__getattribute__(name)

    monkeypatch.setattr(pygame, "Window", Watched)
    open_display(fullscreen=True)
    assert calls.index("get_surface") < calls.index("set_fullscreen") < calls.index("show")


@pytest.mark.parametrize("has_x11", [True, False])
@pytest.mark.parametrize(
    ("libraries", "cause"), [((), "Could not load EGL"), (["libabsent.so"], "libabsent")]
)
def test_wayland_without_egl_falls_back_to_x11_or_says_why_not(monkeypatch, has_x11, libraries, cause):
    def init():
        if os.environ["SDL_VIDEODRIVER"] == "x11" and not has_x11:
            raise pygame.error("x11 not available")

    def no_egl(**options):
        raise pygame.error("Could not load EGL library")

    start_video()
    monkeypatch.setenv("SDL_VIDEODRIVER", "wayland")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: os.environ["SDL_VIDEODRIVER"])
    monkeypatch.setattr(pygame.display, "init", init)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    monkeypatch.setattr(pygame, "Window", no_egl)
    monkeypatch.setattr("game.platform.devices.video._WAYLAND_LIBRARIES", libraries)
    if has_x11:
        start_video()
        assert pygame.display.get_driver() == "x11"
    else:
        with pytest.raises(YachtError, match=f"{cause}.*no X11"):
            start_video()


def test_f11_leaves_a_fullscreen_that_the_window_manager_began(game):
    resize(game.app.display, pygame.display.get_desktop_sizes()[0])
    assert game.app.display.fullscreen
    game.key("f11")
    assert (game.app.display.fullscreen, game.app.settings[settings.FULLSCREEN]) == (False, False)


@pytest.fixture
def notch(monkeypatch):
    """A MacBook's screen, whose desktop is 33 pixels taller than a fullscreen window."""
    start_video()
    width, height = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(width, height + 33)])


@pytest.mark.parametrize("driver", ["cocoa", "x11"])
def test_f11_leaves_a_fullscreen_that_is_shorter_than_the_desktop(notch, game, monkeypatch, driver):
    display = game.app.display
    windowed = display.window.size
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    for fullscreen in (True, False, True, False):
        game.key("f11")
        display.follow(Event(pygame.WINDOWSIZECHANGED))
        assert display.fullscreen == game.app.settings[settings.FULLSCREEN] == fullscreen
        assert (display.window.size != windowed) == fullscreen


def test_the_size_of_a_short_fullscreen_is_not_remembered(notch, open_display, store):
    display = open_display(fullscreen=True)
    display.follow(Event(pygame.WINDOWSIZECHANGED))
    display.remember_placement()
    assert (display.fullscreen, store.settings[settings.WINDOW]) == (True, {})


def test_a_fullscreen_that_an_x11_window_manager_ended_is_over(open_display, monkeypatch):
    """SDL's flag stays set then, whatever size the window takes."""
    display = open_display()
    resize(display, pygame.display.get_desktop_sizes()[0])
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr("game.platform.devices.sdl.is_fullscreen", lambda _window: True)
    for size in [(700, 400), (800, 500)]:
        resize(display, size)
        assert not display.fullscreen


def test_the_window_comes_back_on_its_last_screen(open_display, store, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768), (1920, 1080)])
    first = open_display()
    first.follow(Event(pygame.WINDOWDISPLAYCHANGED, display_index=1))
    first.remember_placement()
    open_display().remember_placement()
    assert store.settings[settings.WINDOW]["screen"] == 1


def test_the_window_comes_back_at_its_last_size(open_display):
    first = open_display()
    resize(first, (700, 500))
    first.remember_placement()
    assert open_display().window.size == (700, 500)


@pytest.mark.parametrize("size_first", [False, True])
def test_a_maximised_window_remembers_that_and_its_size_before(open_display, store, monkeypatch, size_first):
    display, clock = open_display(), [100.0]
    monkeypatch.setattr("game.platform.devices.display.time.monotonic", lambda: clock[0])
    resize(display, (700, 500))
    clock[0] += 5
    steps = [lambda: display.follow(Event(pygame.WINDOWMAXIMIZED)), lambda: resize(display, (1024, 740))]
    for step in reversed(steps) if size_first else steps:
        step()
    display.remember_placement()
    assert store.settings[settings.WINDOW] == {"size": [700, 500], "screen": 0, "maximised": True}


@pytest.mark.parametrize(
    ("stored", "desktops", "placement"),
    [
        (Placement((2000, 1000), 1).to_json(), [(1366, 768), (2560, 1440)], Placement((2000, 1000), 1)),
        (Placement((2000, 1000), 1, True).to_json(), [(1366, 768)], Placement((1284, 642), 0, True)),
        (Placement((-5, 0), -1).to_json(), [(1920, 1080)], Placement((480, 270))),
        ({"size": "large"}, [(1920, 1080)], Placement(NATURAL)),
    ],
    ids=["second-screen", "unplugged", "tiny", "nonsense"],
)
def test_the_window_opens_on_a_screen_that_exists(stored, desktops, placement):
    assert placement_from(stored, NATURAL, desktops) == placement
