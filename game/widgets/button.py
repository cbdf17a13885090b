"""Buttons, the focus ring, and the panels that scenes lay things out on."""

from collections.abc import Sequence

from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.motion import clamp
from game.gfx.theme import HIGH_CONTRAST, WHITE, Colour, faded, mix
from game.gfx.units import CENTRE, Area, around
from game.widgets.controls import Control, Feel, Look
from game.widgets.phrase import Run, cap, draw_phrase, phrase_width

RADIUS = 16
DEPTH = 5


def draw_slab(canvas: Canvas, area: Area, look: Look, feel: Feel) -> tuple[Area, Colour]:
    """Draw a raised button with nothing on it. Returns its face, and the colour for writing there."""
    theme, radius = canvas.theme, min(RADIUS, area.h * 0.3)
    face = Area(area.x, area.y + (DEPTH - 1) * (feel is Feel.PRESSED), area.w, area.h - DEPTH)
    if feel is Feel.DISABLED:
        canvas.panel(face.move(0, 2), mix(theme.button, theme.sky, 0.6), radius)
        return face.move(0, 2), mix(theme.muted, theme.button, 0.3)
    top, bottom, edge, ink = {
        Look.GOLD: (theme.gold, theme.gold_deep, theme.gold_edge, theme.on_gold),
        Look.CHOSEN: (theme.paper, theme.paper_deep, mix(theme.rule, theme.ink, 0.3), theme.ink),
    }.get(look, (mix(theme.button, WHITE, 0.04), theme.button, theme.button_edge, theme.text))
    if feel is Feel.HOVERED:
        light = 0.3 if look is Look.GOLD else 0.1
        top, bottom = mix(top, WHITE, light), mix(bottom, WHITE, light)
    canvas.panel(Area(area.x, area.y + DEPTH, area.w, face.h), edge, radius)
    canvas.panel(face, top, radius, bottom)
    canvas.ring(face, theme.outline if theme is HIGH_CONTRAST else faded(WHITE, 0.1), radius)
    return face, ink


def draw_buttons(canvas: Canvas, buttons: Sequence[tuple[Control, str, Feel]]) -> None:
    """Each comes with the name of its key."""
    for button in buttons:
        _draw_button(canvas, *button)


def _draw_button(canvas: Canvas, control: Control, key: str, feel: Feel) -> None:
    area = control.area
    face, ink = draw_slab(canvas, area, control.look, feel)
    if control.icon:
        key_width = phrase_width(canvas, [cap(key, ink)]) + 6 if key else 0
        canvas.art(control.icon, around((face.centerx - key_width / 2, face.centery), 19, 19), ink)
        draw_phrase(canvas, [cap(key, ink)], (face.centerx + 12, face.centery))
        return
    size = clamp(area.h * (0.4 if control.look is Look.GOLD else 0.35), 18, 30)
    runs = [
        Run(control.label, heading(size), ink),
        Run(control.note, heading(size * 0.66), ink),
        cap(key, ink),
    ]
    draw_phrase(canvas, runs, face.center, room=area.w - 16)


def draw_focus(canvas: Canvas, area: Area, colour: Colour = WHITE) -> None:
    canvas.ring(area.inflate(12, 12), colour, min(RADIUS, area.h * 0.3) + 6, 3)


def draw_glass(canvas: Canvas, area: Area, title: str = "") -> None:
    """Draw a dark panel, for writing in light colours."""
    radius = min(20, area.h * 0.32)
    canvas.panel(area, canvas.theme.panel, radius)
    canvas.ring(area, canvas.theme.outline, radius)
    canvas.text(title, (area.x + 22, area.y + 26), body(17), canvas.theme.muted, room=area.w - 44)


def draw_paper(canvas: Canvas, area: Area) -> None:
    """Draw a cream sheet, for writing in ink."""
    canvas.shadow(area.move(0, 8), 20, 22)
    canvas.panel(area, canvas.theme.paper, 20, canvas.theme.paper_deep)


def draw_tile(canvas: Canvas, area: Area, figure: str, caption: str, colour: Colour, aside: str = "") -> None:
    """Draw a large figure over its caption, with perhaps a smaller line below."""
    draw_glass(canvas, area)
    x, y, room = area.centerx, area.centery - 10 * bool(aside), area.w - 16
    canvas.text(figure, (x, y - 13), heading(38), colour, CENTRE, room)
    canvas.text(caption, (x, y + 21), body(17), canvas.theme.muted, CENTRE, room)
    canvas.text(aside, (x, y + 44), bold(15), canvas.theme.text, CENTRE, room)
