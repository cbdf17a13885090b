"""Buttons, and the focus ring."""

from collections.abc import Sequence

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADING, LABEL, SMALL_LABEL, SUBHEADING, Style
from game.platform.drawing.theme import HIGH_CONTRAST, WHITE, Colour, faded, mix
from game.platform.drawing.units import CENTRE, Area
from game.platform.language.breaks import pieces
from game.ui.inputs import ControlState
from game.ui.layout import (
    BUTTON,
    ICON,
    LARGE_BUTTON,
    SLIM,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.old.chooser import draw_chooser, row_parts
from game.ui.old.controls import Control, Look
from game.ui.phrase import Run, cap, draw_phrase, phrase_width

_RADIUS, _DEPTH = 16, 5
_FOCUS_REACH, _FOCUS_WIDTH = 6, 3


def draw_slab(canvas: Canvas, area: Area, look: Look, state: ControlState) -> tuple[Area, Colour]:
    """Draw a raised button with nothing on it. Returns its face, and the colour for writing there."""
    theme, radius, face = canvas.theme, _radius(area), area.move_to(h=area.h - _DEPTH)
    if state is ControlState.DISABLED:
        face.y += _DEPTH // 2
        canvas.panel(face, mix(theme.button, theme.sky, 0.6), radius)
        return face, mix(theme.muted, theme.button, 0.3)
    top, bottom, edge, ink = {
        Look.GOLD: (theme.gold, theme.gold_deep, theme.gold_edge, theme.on_gold),
        Look.CHOSEN: (theme.paper, theme.paper_deep, mix(theme.rule, theme.ink, 0.3), theme.ink),
    }.get(look, (mix(theme.button, WHITE, 0.04), theme.button, theme.button_edge, theme.text))
    if state is ControlState.HOVERED:
        light = 0.3 if look is Look.GOLD else 0.1
        top, bottom = mix(top, WHITE, light), mix(bottom, WHITE, light)
    canvas.panel(face.move(0, _DEPTH), edge, radius)
    if state is ControlState.PRESSED:
        face.y += _DEPTH - 1
    canvas.panel(face, top, radius, bottom)
    canvas.ring(face, theme.outline if theme is HIGH_CONTRAST else faded(WHITE, 0.1), radius)
    return face, ink


def draw_buttons(canvas: Canvas, buttons: Sequence[tuple[Control, str, ControlState]]) -> None:
    """Each comes with its key."""
    for control, key, state in buttons:
        face, ink = draw_slab(canvas, control.area, control.look, state)
        if control.look is Look.CHOOSER:
            draw_chooser(canvas, face, control.note)
        elif control.look is Look.ROW:
            _draw_row(canvas, control, face, ink)
        elif control.icon:
            caps = [cap(key, ink)]
            icon, keys = columns(face, ICON, phrase_width(caps), gap=TIGHT if key else 0, align=CENTRE)
            canvas.art(control.icon, centred(icon, ICON), ink)
            draw_phrase(canvas, caps, keys)
        else:
            runs = (
                Run(control.label, _style(control), ink),
                Run(control.note, SMALL_LABEL, ink),
                cap(key, ink),
            )
            _draw_words(canvas, runs, inset(face, TIGHT - 2))


def _draw_words(canvas: Canvas, runs: Sequence[Run], room: Area) -> None:
    """Where one line is too long, the note and the key go under the label, or else the label wraps."""
    label, *rest = runs
    can_stack = room.h >= label.style.size + TAG_HEIGHT and phrase_width(rest) > 0
    is_whole = (
        canvas.measure(label.text, label.style) <= room.w
        or len(pieces(label.text)) == 1
        or room.h < 2 * label.style.close_set().line
    )
    if can_stack and is_whole and canvas.is_too_wide(phrase_width(runs, canvas.measure), room.w):
        upper, lower = rows(
            room,
            label.style.size,
            TAG_HEIGHT,
            gap=min(SLIM, (room.h - label.style.size - TAG_HEIGHT) / 3),
            align=CENTRE,
        )
        draw_phrase(canvas, [label], upper)
        draw_phrase(canvas, rest, lower)
    else:
        draw_phrase(canvas, runs, room)


def _draw_row(canvas: Canvas, control: Control, face: Area, ink: Colour) -> None:
    label, value = row_parts(face)
    canvas.label(control.label, label, LABEL, ink)
    if not control.enabled:
        canvas.label(control.note, value, BODY, ink, CENTRE)
    elif control.adjust:
        draw_chooser(canvas, value, control.note)
    else:
        canvas.text(control.note, value, LABEL, canvas.theme.gold, CENTRE)


def _radius(area: Area) -> float:
    return min(_RADIUS, area.h * 0.3)


def _style(control: Control) -> Style:
    if control.area.h <= BUTTON:
        return SMALL_LABEL
    if control.look is not Look.GOLD:
        return LABEL
    return HEADING if control.area.h > LARGE_BUTTON else SUBHEADING
