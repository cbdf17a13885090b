"""Reading the text off a screen, and finding any that does not fit."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations
from typing import Any, NamedTuple

from build_scripts.driver import Driver
from build_scripts.gallery.games import FAMILY, LONG_NAMES
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.faces import face_for
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import Colour
from game.platform.drawing.transcript import DryCanvas
from game.platform.drawing.units import LEFT, Area
from game.ui.footer import Link
from game.ui.toast import draw_toast

SMALLEST = 9.5
LEAST_LARGE = 0.85
"""The share of its size that large text keeps at the least. Only players' names may have less."""


class Lettering(NamedTuple):
    """A line of text as it was asked for and as it came out."""

    asked: str
    shown: str
    area: Area
    size: float
    style: Style
    whole: str
    """The whole text, where that was wrapped."""
    scrolls: bool


class Reader(DryCanvas):
    """It notes how each line of text comes out."""

    def __init__(self, like: Canvas, time: float) -> None:
        super().__init__(like, time)
        self.lettering: list[Lettering] = []
        self._scrolls = False

    @contextmanager
    def scrolled(self, offset: float) -> Iterator[None]:
        before, self._scrolls = self._scrolls, True
        yield
        self._scrolls = before

    @contextmanager
    def moved(self, across: float, down: float) -> Iterator[None]:
        start = len(self.lettering)
        yield
        lines = self.lettering[start:]
        self.lettering[start:] = [line._replace(area=line.area.move(across, down)) for line in lines]

    def text(
        self, text: str, area: Area, style: Style, colour: Colour, align: float = LEFT, opacity: float = 1
    ) -> Area:
        taken = super().text(text, area, style, colour, align, opacity)
        if text and opacity > 0:
            fit = fonts.fit(text, face_for(style, text), self.px(style.size), self.px(area.w))
            size = fit.size / self.scale
            letters = taken.inflate(0, size * fonts.CAP_HEIGHT - taken.h)
            self.lettering.append(Lettering(text, fit.text, letters, size, style, text, self._scrolls))
        return taken

    def label(self, text: str, area: Area, style: Style, *args: Any, **named: Any) -> None:
        with self._as_one(text, style):
            super().label(text, area, style, *args, **named)

    def paragraph(self, text: str, area: Area, style: Style, *args: Any, **named: Any) -> None:
        with self._as_one(text, style):
            super().paragraph(text, area, style, *args, **named)

    @contextmanager
    def _as_one(self, text: str, style: Style) -> Iterator[None]:
        start = len(self.lettering)
        yield
        self.lettering[start:] = [line._replace(whole=text, style=style) for line in self.lettering[start:]]


def lettering(game: Driver) -> list[Lettering]:
    """Return every line of text in the top screen and above it, a frame from now."""
    game.frame()
    reader = Reader(game.app.canvas, game.app.timer.now)
    game.screen.tree.draw(reader)
    draw_toast(reader, game.app.go.toast)
    return reader.lettering


def _has_a_long_name(text: str) -> bool:
    return any(long[:8] in text for long in LONG_NAMES)


def _has_a_name(text: str) -> bool:
    """A name over a narrow column loses its end or its middle."""
    pattern = ".*".join(map(re.escape, text.split("…")))
    return _has_a_long_name(text) or any(
        re.fullmatch(pattern, name) for name in (*LONG_NAMES, *(each.name for each in FAMILY))
    )


def misfits(game: Driver, lines: list[Lettering]) -> Iterator[str]:
    """Name the text that is cut, tiny, shrunk, off the page, over other text, or over its button's edge."""
    screen = game.app.canvas.viewport.area
    page = screen.move_to(h=game.screen.tree.root.area.h)
    for line in lines:
        if line.shown != line.asked and not _has_a_long_name(line.whole):
            yield f"cut: {line.whole!r}"
        elif line.size < SMALLEST:
            yield f"tiny: {line.whole!r}"
        elif (
            game.app.canvas.viewport.compact
            and line.size < LEAST_LARGE * line.style.size
            and not _has_a_name(line.whole)
        ):
            yield f"shrunk back: {line.whole!r}"
        elif not (page if line.scrolls else screen).contains(line.area):
            yield f"off the page: {line.whole!r}"
    for one, other in combinations(lines, 2):
        if (one.scrolls == other.scrolls or not game.screen.scroll.reach) and one.area.inflate(
            -3, 0
        ).colliderect(other.area):
            yield f"overlap: {one.whole!r} and {other.whole!r}"
    for control in game.screen.tree.pressable:
        if not (screen if isinstance(control, Link) else page).inflate(1, 1).contains(control.area):
            yield f"off the page: the control {control.id!r}"
        for line in lines:
            is_its_own = line.whole == control.label and line.scrolls != (isinstance(control, Link))
            if is_its_own and control.area.colliderect(line.area) and not control.area.contains(line.area):
                yield f"over its button's edge: {line.whole!r}"
