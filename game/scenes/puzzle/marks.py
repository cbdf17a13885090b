"""How a set of puzzles is going, as a row of marks."""

from collections.abc import Sequence

from game.gfx.canvas import Canvas
from game.gfx.units import Area
from game.play.dailies import Mark
from game.play.puzzles import POINTS
from game.widgets.marks import draw_marks

_MARKS = {POINTS[0]: Mark.BEST, POINTS[1]: Mark.SMALL}


def draw_progress(canvas: Canvas, points: Sequence[int], size: int, row: Area) -> None:
    draw_marks(
        canvas, [*(_MARKS.get(each, Mark.BIG) for each in points), *[None] * (size - len(points))], row
    )
