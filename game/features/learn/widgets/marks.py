"""How a set of puzzles is going, as a row of marks."""

from collections.abc import Sequence

from game.board.marks import draw_marks
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area
from game.session.dailies import Mark
from game.session.puzzles import POINTS

_MARKS = {POINTS[0]: Mark.BEST, POINTS[1]: Mark.SMALL}


def draw_progress(canvas: Canvas, points: Sequence[int], size: int, row: Area) -> None:
    draw_marks(
        canvas, [*(_MARKS.get(each, Mark.BIG) for each in points), *[None] * (size - len(points))], row
    )
