"""A speech bubble."""

from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.ui.layout import FILL, GAP, ROUND, SLIM, TIGHT, centred, columns, inset

_TAIL = 15


def draw_bubble(canvas: Canvas, text: str, room: Area, opacity: float = 1) -> None:
    """Draw text in a speech bubble at the right of an area, with the tail pointing right."""
    if not text:
        return
    theme = canvas.theme
    place, tail = columns(room, FILL, _TAIL, gap=-SLIM)
    sides = TIGHT if canvas.viewport.compact else GAP
    lines = canvas.lines(text, BODY, inset(place, sides).w)
    width = max(canvas.measure(line, BODY) for line in lines)
    (column,) = columns(place, width + 2 * sides + 1, align=RIGHT)
    bubble = centred(column, column.w, min(room.h, BODY.line * len(lines) + 2 * TIGHT + SLIM))
    canvas.art(icons.tail, centred(tail, _TAIL).move(0, SLIM), theme.paper, opacity=opacity)
    canvas.panel(bubble, theme.paper, ROUND, opacity=opacity)
    canvas.paragraph(text, inset(bubble, sides, 1), BODY.tight_leading(), theme.ink, CENTRE, CENTRE, opacity)
