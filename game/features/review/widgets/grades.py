"""The symbols that mark a slip, a mistake and a blunder, which differ in shape or size and not in colour."""

from ai import Severity
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import Point, around
from game.ui.layout import ICON, SMALL_ICON

_SYMBOLS = {
    Severity.SLIP: (icons.ring, SMALL_ICON - 2),
    Severity.MISTAKE: (icons.hollow_triangle, SMALL_ICON + 2),
    Severity.BLUNDER: (icons.triangle, ICON),
}


def draw_grade(canvas: Canvas, severity: Severity, centre: Point, colour: Colour) -> None:
    """Draw a grade's symbol around a point. A good move has none."""
    if severity in _SYMBOLS:
        picture, size = _SYMBOLS[severity]
        canvas.art(picture, around(centre, size, size), colour)
