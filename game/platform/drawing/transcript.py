"""Canvases that render nothing: one that only measures, and one that notes the words for speech."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pygame import Surface

from game.platform.drawing.canvas import Canvas, Memo, Said, Words
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import LEFT, TOP, Area

_NOTHING = Surface((0, 0))


class Line(NamedTuple):
    """A text for speech, and a `Said` value for when it is read: on opening, on change or on request."""

    text: str
    said: Said = Said.LIVE


class DryCanvas(Canvas):
    """A canvas that renders nothing, but measures text with the size and theme of a real canvas."""

    def __init__(self, like: Canvas, time: float) -> None:
        super().__init__(like.size, like.theme, like.viewport)
        self.begin(time)

    def cached(self, make: Callable[..., Surface], *args: Any) -> Surface:
        return _NOTHING

    def replay(self, memo: Memo, key: object, draw: Callable[[Canvas], None]) -> None:
        draw(self)

    def _repeat(self, *args: Any) -> None:
        pass


class Transcript(DryCanvas):
    """A canvas that notes the text that is drawn on it, for speech to read."""

    def __init__(self, like: Canvas, time: float) -> None:
        super().__init__(like, time)
        self.written: list[Line] = []

    @contextmanager
    def spoken(self, words: Words | None = None, said: Said = Said.LIVE) -> Iterator[None]:
        start = len(self.written)
        yield
        lines = self.written[start:]
        if words is not None:
            lines = [Line(text) for text in texts_of(words)]
        self.written[start:] = [line._replace(said=max(said, line.said)) for line in lines]

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        with self.spoken(None if opacity > 0 else ""):
            yield

    def text(
        self, text: str, area: Area, style: Style, colour: Colour, align: float = LEFT, opacity: float = 1
    ) -> Area:
        taken = super().text(text, area, style, colour, align, 0)
        if text and opacity > 0:
            self.written.append(Line(text))
        return taken

    def paragraph(
        self,
        text: str,
        area: Area,
        style: Style,
        colour: Colour,
        align: float = LEFT,
        down: float = TOP,
        opacity: float = 1,
    ) -> None:
        if text and opacity > 0:
            self.written.append(Line(text))


def texts_of(words: Words) -> list[str]:
    """Return the non-empty strings in a string, an iterable of strings, or a function that gives either."""
    told = words() if callable(words) else words
    return [text for text in ([told] if isinstance(told, str) else told) if text]
