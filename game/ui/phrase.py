"""Drawing a line that mixes styled pieces of text with key caps, the small pictures of keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.platform.drawing import fonts, icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.pen import Picture
from game.platform.drawing.styles import TAG, Style
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, Area
from game.platform.language.keys import key_name
from game.platform.language.spoken import clause
from game.ui.layout import SMALL_ICON, TAG_HEIGHT, centred, columns
from game.ui.tones import Ink, Tone, colour_of

_SPACE = 10
_CAP_PADDING = 12
_NARROWEST_CAP = 24
_CAP_CORNER = 6
_SYMBOLS = {
    "cross": icons.cross,
    "circle": icons.ring,
    "square": icons.hollow_square,
    "triangle": icons.hollow_triangle,
}


class Run(NamedTuple):
    """One piece of a line: text in a single style and colour, or a key's name drawn as a key cap."""

    text: str
    style: Style
    ink: Ink = Tone.PLAIN
    is_cap: bool = False
    symbol: Picture | None = None
    """A picture that a key cap shows in place of its text."""


def cap(key: str, ink: Ink = Tone.PLAIN) -> Run:
    """Return a `Run` that draws a key's name or symbol in a small box. An empty key id draws nothing."""
    return Run(key_name(key), TAG, ink, is_cap=True, symbol=_SYMBOLS.get(key))


def _width(run: Run, measure: Callable[[str, Style], float]) -> float:
    width = 0 if run.symbol else measure(run.text, run.style)
    return max(_NARROWEST_CAP, width + _CAP_PADDING) if run.is_cap else width


def phrase_width(runs: Sequence[Run], measure: Callable[[str, Style], float] = fonts.width_of) -> float:
    return max(0, sum(_width(run, measure) + _SPACE for run in runs if run.text) - _SPACE)


def draw_phrase(
    canvas: Canvas, runs: Sequence[Run], area: Area, align: float = CENTRE, opacity: float = 1
) -> None:
    """Draw pieces of text and key caps side by side. If too wide, only the text wraps or shrinks."""
    runs = [run for run in runs if run.text]
    widths = [_width(run, canvas.measure) for run in runs]
    excess = sum(widths) + _SPACE * (len(runs) - 1) - area.w
    if excess > 0 and (text := sum(width for run, width in zip(runs, widths, strict=True) if not run.is_cap)):
        share = max(0, 1 - excess / text)
        widths = [width if run.is_cap else width * share for run, width in zip(runs, widths, strict=True)]
    with canvas.spoken(lambda: clause(run.text for run in runs if not run.is_cap)):
        _draw_runs(canvas, runs, columns(area, *widths, gap=_SPACE, align=align), opacity)


def _draw_runs(canvas: Canvas, runs: Sequence[Run], parts: Sequence[Area], opacity: float) -> None:
    for run, part in zip(runs, parts, strict=True):
        colour = colour_of(run.ink, canvas.theme)
        if run.is_cap:
            face = centred(part, part.w, TAG_HEIGHT)
            canvas.panel(face, faded(colour, 0.1), _CAP_CORNER, opacity=opacity)
            canvas.ring(face, faded(colour, 0.42), _CAP_CORNER, opacity=opacity)
        if run.symbol:
            canvas.art(run.symbol, centred(part, SMALL_ICON), colour, opacity=opacity)
        else:
            (canvas.text if run.is_cap else canvas.label)(run.text, part, run.style, colour, CENTRE, opacity)
