"""Short messages that float above every screen."""

from typing import NamedTuple

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import ease_out
from game.platform.drawing.styles import STRONG, TAG
from game.platform.drawing.units import CENTRE, RIGHT
from game.ui.layout import LINK, MARGIN, SLIM, TAG_HEIGHT, TIGHT, inset, rows
from game.ui.shapes import draw_pill

SECONDS = 2.2
"""The seconds for which a toast is shown."""
_DROP = 20


class Toast(NamedTuple):
    """A short message, and the time at which it appeared."""

    text: str = ""
    since: float = -SECONDS


def draw_toast(canvas: Canvas, toast: Toast) -> None:
    age = canvas.time - toast.since
    if age < SECONDS:
        theme = canvas.theme
        shown = ease_out(min(age + 0.03, SECONDS - age) / 0.2)
        across = inset(canvas.viewport.area, MARGIN, -TIGHT)
        count = len(canvas.lines(toast.text, STRONG, across.w - 2 * LINK))
        room = across.move_to(h=LINK + TIGHT + STRONG.line * (count - 1)).move(0, _DROP * shown)
        draw_pill(canvas, toast.text, room, STRONG, (theme.paper, theme.ink), CENTRE, shown, floating=True)


def draw_warning(canvas: Canvas, text: str) -> None:
    """Draw a warning, such as "Not saving", on a coral-coloured tag at the top right of the window."""
    (room,) = rows(inset(canvas.viewport.area, MARGIN, SLIM), TAG_HEIGHT)
    draw_pill(canvas, text, room, TAG, (canvas.theme.coral, canvas.theme.on_gold), RIGHT)
