"""A daily's marks, one for each turn, and what they mean."""

from collections.abc import Sequence

from game.gfx.canvas import Canvas
from game.gfx.fonts import body
from game.gfx.theme import Colour
from game.gfx.units import Point, around
from game.play.share import Mark
from game.widgets import icons

_COLOURS = {Mark.BEST: (38, 160, 112), Mark.SMALL: (226, 164, 40), Mark.BIG: (226, 84, 64)}


def _draw_mark(canvas: Canvas, mark: Mark, at: Point, size: float) -> None:
    if mark is Mark.BIG:
        canvas.art(icons.triangle, around(at, size, size), _COLOURS[mark])
    else:
        canvas.panel(around(at, size, size), _COLOURS[mark], size / (4 if mark is Mark.BEST else 2))


def draw_marks(canvas: Canvas, marks: Sequence[Mark], centre: Point, size: float) -> None:
    for index, mark in enumerate(marks):
        _draw_mark(canvas, mark, (centre[0] + (index - (len(marks) - 1) / 2) * size * 1.22, centre[1]), size)


def draw_legend(canvas: Canvas, centre: Point, colour: Colour) -> None:
    style = body(15)
    x = centre[0] - (sum(canvas.measure(mark.meaning, style) + 40 for mark in Mark) - 20) / 2
    for mark in Mark:
        _draw_mark(canvas, mark, (x + 7, centre[1]), 13)
        x += canvas.text(mark.meaning, (x + 20, centre[1]), style, colour) + 40
