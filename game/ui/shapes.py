"""The shapes that several widgets paint: panels, paper, pills, bars, lines and rings of focus."""

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import WHITE, Colour
from game.platform.drawing.units import CENTRE, LEFT, Area
from game.ui.layout import PAD, ROUND, SOFT, TIGHT, centred, columns, inset

_BUTTON_RADIUS = 16
_FOCUS_REACH = 6


def draw_glass(canvas: Canvas, area: Area) -> None:
    """Draw a dark, rounded panel, as the background for light text."""
    radius = min(SOFT, area.h * 0.32)
    canvas.panel(area, canvas.theme.panel, radius)
    canvas.ring(area, canvas.theme.outline, radius)


def draw_paper(canvas: Canvas, area: Area) -> None:
    """Draw a cream sheet with a shadow, as the background for dark text."""
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, canvas.theme.paper, SOFT, canvas.theme.paper_deep)


def draw_rule(canvas: Canvas, above: Area, colour: Colour, thickness: float = 1) -> None:
    """Draw a line along the top of an area."""
    canvas.panel(above.move_to(h=thickness), colour)


def draw_pill(
    canvas: Canvas,
    text: str,
    room: Area,
    style: Style,
    colours: tuple[Colour, Colour],
    align: float = LEFT,
    opacity: float = 1,
    floating: bool = False,
) -> Area:
    """Draw text on a rounded tag, given its background and text colours. Return the tag's rectangle."""
    padding = room.h * 0.45
    (pill,) = columns(room, canvas.measure(text, style, room.w - 2 * padding) + 2 * padding, align=align)
    if floating:
        canvas.shadow(pill.move(0, TIGHT / 2), room.h / 2, TIGHT, opacity=opacity)
    canvas.panel(pill, colours[0], room.h / 2, opacity=opacity)
    canvas.label(text, centred(pill, room.w - 2 * padding, room.h), style, colours[1], CENTRE, opacity)
    return pill


def draw_bar(canvas: Canvas, track: Area, share: float, colour: Colour) -> None:
    """Draw the filled part of a progress bar, for a fraction from 0 to 1. It is at least a round dot."""
    canvas.panel(track.move_to(w=max(track.h, track.w * min(1, share))), colour, track.h / 2)


def button_radius(area: Area) -> float:
    """Return the radius of the corners of a button of this size."""
    return min(_BUTTON_RADIUS, area.h * 0.3)


def draw_focus(canvas: Canvas, area: Area, colour: Colour = WHITE) -> None:
    """Draw the ring of focus around a control."""
    canvas.ring(inset(area, -_FOCUS_REACH, -_FOCUS_REACH), colour, button_radius(area) + _FOCUS_REACH, 3)


def draw_ink_focus(canvas: Canvas, row: Area) -> None:
    """Draw a dark focus ring around a control on a paper background, such as a box of the sheet."""
    canvas.ring(inset(row, -3, -1.5), canvas.theme.ink, ROUND, 3.4)
