"""How far the solver has got, in the place of something that needs it."""

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, Area
from game.platform.solver import text as solving
from game.platform.solver.requests import SolverProgress
from game.ui.layout import GAP, centred, rows
from game.ui.shapes import draw_bar

_BAR, _LONGEST_BAR, _STEPS = 10, 420, 50


def draw_wait(canvas: Canvas, area: Area, wait: SolverProgress, on_paper: bool = False) -> None:
    theme, (words, bar) = canvas.theme, rows(area, BODY.line, _BAR, gap=GAP, align=CENTRE)
    if wait.failed:
        canvas.text(solving.stopped(), area, BODY, theme.red if on_paper else theme.coral, CENTRE)
        return
    ink, track = theme.ink if on_paper else theme.text, centred(bar, min(bar.w, _LONGEST_BAR), _BAR)
    canvas.text(solving.at_work(wait.done), words, BODY, ink, CENTRE)
    canvas.panel(track, faded(ink, 0.16), _BAR / 2)
    draw_bar(canvas, track, round(wait.done * _STEPS) / _STEPS, theme.teal if on_paper else theme.mint)
