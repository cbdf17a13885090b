"""The main loop, which updates in fixed steps, draws between them, and sleeps while nothing moves."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event

from game.app.app import App

STEP = 1 / 120
"""The seconds of game time in one update."""
MOST_CATCH_UP = 0.1
"""The most seconds that one frame makes up for, so that the game does not race after a stall."""
DOZE = 0.016
"""The seconds between two polls for events while idle. SDL's own wait would poll every millisecond."""
MINIMISED_DOZE = 0.1
"""The seconds between two polls for events while the window is minimised."""
IDLE_FRAME = 1.0
"""The seconds between two frames of an idle window, which let the menu notice midnight."""


class Loop:
    """Runs the app one frame at a time, turning elapsed real time into fixed steps of game time."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._owed = 0.0
        self._changed_screen = False

    def frame(self, elapsed: float, events: Iterable[Event] = ()) -> None:
        """Run one frame: step the app through the elapsed time, handle events, draw, and attend."""
        began = time.perf_counter()
        before = self._app.screen
        self._owed += min(elapsed, MOST_CATCH_UP)
        while self._owed >= STEP - 1e-9:
            self._app.step(STEP)
            self._owed -= STEP
        for event in events:
            self._app.handle(event)
        self._app.draw(max(0, self._owed), began)
        self._app.attend()  # last, so that the work of answering and of showing it fall in different frames
        self._changed_screen = self._app.screen is not before

    def use_spare_time(self, until: float) -> None:
        """Run steps of the app's background work until the `time.perf_counter` deadline ``until``.

        One step runs even if the deadline has passed, unless a fade between screens is running. No step runs
        in a frame in which the screen changed.
        """
        if self._app.is_fading and time.perf_counter() > until:
            return
        while not self._changed_screen and self._app.do_chore() and time.perf_counter() < until:
            pass


def _first_events() -> list[Event]:
    """Return the events from before the first frame.

    The queue is polled twice, since under Wine a window gets no keys until its second poll.
    """
    pygame.event.pump()
    return pygame.event.get()


def run(app: App) -> None:
    """Run frames until the player quits."""
    loop = Loop(app)
    last = time.perf_counter()
    frame_time = app.display.frame_time
    loop.frame(0, _first_events())
    app.finish_starting()
    while app.go.running:
        events = pygame.event.get()
        now = time.perf_counter()
        if not (events or app.awake or app.stack.needs_attention) and now - last < IDLE_FRAME:
            time.sleep(MINIMISED_DOZE if app.display.minimised else DOZE)
            continue
        loop.frame(now - last, events)
        loop.use_spare_time(until=now + frame_time / 2)
        last = now
        time.sleep(max(0, now + frame_time - time.perf_counter()))
