"""The loop: fixed steps from an accumulator, drawing between them, and sleep while nothing moves."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event

from game.app.app import App

STEP = 1 / 120
MOST_CATCH_UP = 0.1
"""After a stall the game goes on from where it was; it does not race through the lost time."""
DOZE = 0.016
MINIMISED_DOZE = 0.1
"""Seconds between looks at the event queue while idle. SDL's own wait looks every millisecond."""
IDLE_FRAME = 1.0
"""An idle window still draws this often, which is how the menu notices midnight."""


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._owed = 0.0
        self._changed_screen = False

    def frame(self, elapsed: float, events: Iterable[Event] = ()) -> None:
        """Catch up with the time that has passed, act on the events, and show the result."""
        began = time.perf_counter()
        before = self._app.screen
        self._owed += min(elapsed, MOST_CATCH_UP)
        while self._owed >= STEP - 1e-9:
            self._app.step(STEP)
            self._owed -= STEP
        for event in events:
            self._app.handle(event)
        self._app.draw(max(0, self._owed), began)
        self._changed_screen = self._app.screen is not before

    def use_spare_time(self, until: float) -> None:
        """Do a chore, and more up to a moment on the performance clock. A change of screen leaves no time."""
        if self._app.is_fading and time.perf_counter() > until:
            return
        while not self._changed_screen and self._app.do_chore() and time.perf_counter() < until:
            pass


def _first_events() -> list[Event]:
    """Read these before anything shows: under Wine a window gets no keys until its second look for events."""
    pygame.event.pump()
    return pygame.event.get()


def run(app: App) -> None:
    loop = Loop(app)
    last = time.perf_counter()
    frame_time = app.display.frame_time
    loop.frame(0, _first_events())
    app.finish_starting()
    while app.go.running:
        events = pygame.event.get()
        now = time.perf_counter()
        if not events and not app.awake and now - last < IDLE_FRAME:
            time.sleep(MINIMISED_DOZE if app.display.minimised else DOZE)
            continue
        loop.frame(now - last, events)
        loop.use_spare_time(until=now + frame_time / 2)
        last = now
        time.sleep(max(0, now + frame_time - time.perf_counter()))
