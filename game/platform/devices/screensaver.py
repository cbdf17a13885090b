"""Keeping the screen awake while a gamepad is in use, since the desktop does not see its presses."""

import os
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

import pygame

from game.platform.clock import Clock

GAMEPAD_PLAY_LASTS = timedelta(minutes=5)
_BETWEEN_NUDGES = timedelta(seconds=1)
_XLIB = "libX11.so.6"
"""The system's own copy. PyInstaller would bundle a library that is named inside the call to load it."""


class ScreenSaver:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pressed: datetime | None = None
        self._nudged: datetime | None = None

    def see_gamepad(self) -> None:
        self._pressed = self._clock()

    def update(self) -> None:
        if not self._pressed:
            return
        now = self._clock()
        playing = abs(now - self._pressed) < GAMEPAD_PLAY_LASTS
        if pygame.display.get_driver() != "x11" or "WAYLAND_DISPLAY" in os.environ:
            pygame.display.set_allow_screensaver(not playing)
        elif playing and (not self._nudged or abs(now - self._nudged) >= _BETWEEN_NUDGES):
            # On an X11 desktop with no screen saver on D-Bus, SDL can stop the saver but never restarts it.
            _x11_nudge()()
            self._nudged = now
        if not playing:
            self._pressed = None


@cache
def _x11_nudge() -> Callable[[], None]:
    """Return a way to restart the X server's count of idle time, as a key press does."""
    import ctypes

    xlib = ctypes.CDLL(_XLIB)
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))

    def nudge() -> None:
        if display:
            xlib.XResetScreenSaver(display)
            xlib.XFlush(display)

    return nudge
