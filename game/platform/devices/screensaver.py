"""Keeping the monitor awake while a gamepad is in use, since the desktop does not see its presses."""

import os
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

import pygame

from game.platform.clock import Clock

GAMEPAD_PLAY_LASTS = timedelta(minutes=5)
_BETWEEN_NUDGES = timedelta(seconds=1)
_XLIB = "libX11.so.6"
"""The name of the system's Xlib. Written inside the call that loads it, PyInstaller would bundle it."""


class ScreenSaver:
    """Keeps the system's screen saver from starting for five minutes after each gamepad press."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pressed_at: datetime | None = None
        self._nudged_at: datetime | None = None

    def note_gamepad_use(self) -> None:
        """Record that a gamepad has just been used."""
        self._pressed_at = self._clock()

    def update(self) -> None:
        """Hold off the screen saver if a gamepad was used lately, and otherwise allow it again."""
        if not self._pressed_at:
            return
        now = self._clock()
        playing = abs(now - self._pressed_at) < GAMEPAD_PLAY_LASTS
        if pygame.display.get_driver() != "x11" or "WAYLAND_DISPLAY" in os.environ:
            pygame.display.set_allow_screensaver(not playing)
        elif playing and (not self._nudged_at or abs(now - self._nudged_at) >= _BETWEEN_NUDGES):
            # On an X11 desktop with no screen saver on D-Bus, SDL can stop the saver but never restarts it.
            _x11_nudge()()
            self._nudged_at = now
        if not playing:
            self._pressed_at = None


@cache
def _x11_nudge() -> Callable[[], None]:
    """Return a function that resets the X server's idle timer, as a key press does."""
    import ctypes

    xlib = ctypes.CDLL(_XLIB)
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))

    def nudge() -> None:
        if display:
            xlib.XResetScreenSaver(display)
            xlib.XFlush(display)

    return nudge
