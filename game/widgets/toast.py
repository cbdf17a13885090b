"""Short messages that float above every scene."""

from typing import NamedTuple

from game.gfx.canvas import Canvas
from game.gfx.fonts import bold
from game.gfx.motion import ease_out
from game.gfx.units import CENTRE, WIDTH, around

SECONDS = 2.2


class Toast(NamedTuple):
    text: str
    since: float


def draw_toast(canvas: Canvas, toast: Toast) -> None:
    age = canvas.time - toast.since
    if age < SECONDS:
        theme, shown = canvas.theme, ease_out(min(age + 0.03, SECONDS - age) / 0.2)
        area = around((WIDTH / 2, 14 + 20 * shown), canvas.measure(toast.text, bold(18)) + 48, 42)
        canvas.shadow(area.move(0, 4), 21, 14, opacity=shown)
        canvas.panel(area, theme.paper, 21, opacity=shown)
        canvas.text(toast.text, area.center, bold(18), theme.ink, CENTRE, opacity=shown)


def draw_warning(canvas: Canvas, text: str) -> None:
    area = around((WIDTH - 96, 15), 120, 24)
    canvas.panel(area, canvas.theme.coral, 12)
    canvas.text(text, area.center, bold(14), canvas.theme.on_gold, CENTRE, area.w - 16)
