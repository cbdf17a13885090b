"""A line made of runs of text and key caps."""

from collections.abc import Sequence
from typing import NamedTuple

from game.gfx.canvas import Canvas
from game.gfx.fonts import Style, bold
from game.gfx.theme import Colour, faded
from game.gfx.units import CENTRE, WIDTH, Area, Point

GAP = 10
CAP_STYLE = bold(13)


class Run(NamedTuple):
    text: str
    style: Style
    colour: Colour


def cap(text: str, colour: Colour) -> Run:
    return Run(text, CAP_STYLE, colour)


def _width(canvas: Canvas, run: Run) -> float:
    width = canvas.measure(run.text, run.style, 4 * WIDTH)
    return max(24, width + 14) if run.style is CAP_STYLE else width


def phrase_width(canvas: Canvas, runs: Sequence[Run]) -> float:
    return sum(_width(canvas, run) + GAP for run in runs if run.text) - GAP


def draw_phrase(
    canvas: Canvas,
    runs: Sequence[Run],
    at: Point,
    align: float = CENTRE,
    room: float = WIDTH,
    opacity: float = 1,
) -> None:
    """If the line is too long, its longest run gives way."""
    runs = [run for run in runs if run.text]
    widths = [_width(canvas, run) for run in runs]
    if (excess := sum(widths) + GAP * (len(runs) - 1) - room) > 0:
        longest = max((i for i, run in enumerate(runs) if run.style is not CAP_STYLE), key=widths.__getitem__)
        widths[longest] = canvas.measure(runs[longest].text, runs[longest].style, widths[longest] - excess)
    x = at[0] - align * (sum(widths) + GAP * (len(runs) - 1))
    for run, width in zip(runs, widths, strict=True):
        if run.style is CAP_STYLE:
            area = Area(x, at[1] - 11, width, 22)
            canvas.panel(area, faded(run.colour, 0.1), 6, opacity=opacity)
            canvas.ring(area, faded(run.colour, 0.42), 6, opacity=opacity)
        canvas.text(run.text, (x + width / 2, at[1]), run.style, run.colour, CENTRE, width, opacity)
        x += width + GAP
