"""How far the solver has got, in the place of something that needs it."""

from game.gfx.canvas import Canvas
from game.gfx.styles import BODY
from game.gfx.theme import faded
from game.gfx.units import CENTRE, Area
from game.matches.needs import Wait
from game.text import solving
from game.ui.layout import GAP, centred, rows
from game.ui.panels import draw_bar

_BAR, _LONGEST_BAR, _STEPS = 10, 420, 50


def draw_wait(canvas: Canvas, area: Area, wait: Wait, on_paper: bool = False) -> None:
    theme, (words, bar) = canvas.theme, rows(area, BODY.line, _BAR, gap=GAP, align=CENTRE)
    if wait.failed:
        canvas.text(solving.stopped(), area, BODY, theme.red if on_paper else theme.coral, CENTRE)
        return
    ink, track = theme.ink if on_paper else theme.text, centred(bar, min(bar.w, _LONGEST_BAR), _BAR)
    canvas.text(solving.at_work(wait.done), words, BODY, ink, CENTRE)
    canvas.panel(track, faded(ink, 0.16), _BAR / 2)
    draw_bar(canvas, track, round(wait.done * _STEPS) / _STEPS, theme.teal if on_paper else theme.mint)
