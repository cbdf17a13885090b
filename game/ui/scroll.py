"""Scrolling a page that is taller than the screen."""

from collections.abc import Callable
from functools import partial

from game.platform.devices.actions import Command, Pointer
from game.platform.devices.input import NOWHERE
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import Glide, clamp
from game.platform.drawing.theme import faded
from game.platform.drawing.units import Area
from game.platform.language import pgettext
from game.ui.backdrop import draw_sea
from game.ui.context import Timer, View
from game.ui.footer import Prompt
from game.ui.layout import BAND, GAP, SLIM, TIGHT

NUDGE = 72
"""The distance that an arrow key or a notch of the wheel scrolls."""
_LEAP = 0.8
_BAR = 5
_DRAG = 14


class Scroll:
    """The scroll position of one screen's page, and the ways to change it."""

    def __init__(self, view: View, timer: Timer) -> None:
        self._view = view
        self._timer = timer
        self._glide = Glide(0)
        self.reach = 0.0
        """The furthest that the page can scroll, which is 0 for one that fits."""
        self._gripped: tuple[float, float] | None = None
        """The pointer's y coordinate and the page's offset when the pointer went down, while it is down."""

    @property
    def offset(self) -> float:
        """How far down the page is scrolled, or will be when the scrolling animation ends."""
        return self._glide.target

    @property
    def leap(self) -> float:
        """The distance that one press of End or Home scrolls the page, which is most of a screenful."""
        return self._shown * _LEAP

    @property
    def _shown(self) -> float:
        return self._view.viewport.area.h - BAND

    def at(self, time: float) -> float:
        """Return how far down the page is drawn at a given time, which may be partway through a scroll."""
        return self._glide.at(time)

    def fit(self, reach: float) -> None:
        """Set the maximum scroll offset, and pull the page back if it is scrolled beyond that."""
        self.reach = reach
        if self.offset > self.reach:
            self._glide = Glide(self.reach)

    def pan(self, by: float, at_once: bool = False) -> bool:
        """Scroll down by a distance, or up if it is negative. Return whether the page moved."""
        before = self.offset
        offset = clamp(self.offset + by, 0, self.reach)
        self._glide.go(offset, self._timer.now, 0 if at_once else self._view.glide)
        return offset != before

    def reveal(self, area: Area, at_once: bool = False) -> None:
        """Scroll just enough to bring an area into view.

        When scrolling up, go all the way to the top if the area is visible from there.
        """
        offset = min(area.top - GAP, max(self.offset, area.bottom + GAP - self._shown))
        shows_from_the_top = offset < self.offset and area.bottom + GAP <= self._shown
        self.pan((0 if shows_from_the_top else offset) - self.offset, at_once)

    def is_on_the_page(self, y: float) -> bool:
        """Return whether a y coordinate is on the page, and not on the footer that a long page scrolls under.

        It is always True for a page that is too short to scroll.
        """
        return not self.reach or y < self._shown

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        ways = {
            Command.SCROLL_BACK: -NUDGE,
            Command.SCROLL_ON: NUDGE,
            Command.PAN_UP: -self.leap,
            Command.PAN_DOWN: self.leap,
        }
        return {command: partial(self.pan, by) for command, by in ways.items() if self.reach}

    def prompt(self) -> Prompt:
        """Return the footer's clickable "more" hint, which scrolls down, or at the bottom an "up" hint."""
        if self.offset < self.reach:
            return Prompt(Command.PAN_DOWN, pgettext("scroll", "more"), partial(self.pan, self.leap))
        return Prompt(Command.PAN_UP, pgettext("scroll", "up"), partial(self.pan, -self.reach))

    def is_dragged(self, pointer: Pointer, may_be_a_click: bool) -> bool:
        """Scroll the page as the pointer drags it. Return True for a drag, which cancels any click."""
        y = pointer.at[1]
        if pointer.down is not None:
            self._gripped = (y, self.offset) if pointer.down and self.reach else None
        elif self._gripped and pointer.at != NOWHERE:
            start, offset = self._gripped
            if abs(y - start) > _DRAG or not may_be_a_click:
                self.pan(offset + start - y - self.offset, at_once=True)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        """If the page scrolls, draw its scroll bar, and the waves that cover the bottom of the window."""
        if not self.reach:
            return
        draw_sea(canvas)
        track = Area(canvas.viewport.area.right - TIGHT - 1, TIGHT, _BAR, self._shown - TIGHT - SLIM)
        thumb = track.move_to(h=track.h * self._shown / (self._shown + self.reach))
        thumb.y += (track.h - thumb.h) * self.at(canvas.time) / self.reach
        canvas.panel(track, faded(canvas.theme.muted, 0.25), _BAR / 2)
        canvas.panel(thumb, canvas.theme.muted, _BAR / 2)
