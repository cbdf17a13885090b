"""A value between two arrows, and a switch."""

from typing import TypeVar

from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LABEL
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _
from game.ui.layout import BUTTON, FILL, GAP, ICON, LINK, PAD, SLIM, TIGHT, WIDE, Share, centred, columns

T = TypeVar("T")

_TRACK, _KNOB = (64, 34), 24


def row_parts(row: Area) -> list[Area]:
    """Give the places of a row's label and of its value."""
    return columns(row, PAD, FILL, TIGHT, Share(1.7), SLIM)[1::2]


def arrow_at(area: Area, x: float) -> int:
    """Say which arrow of a chooser a click is on: -1, 1, or 0 for neither."""
    return -1 if area.left - TIGHT < x < area.left + BUTTON else int(x > area.right - BUTTON)


def draw_chooser(canvas: Canvas, area: Area, value: str) -> None:
    back, middle, on = columns(area, LINK, FILL, LINK)
    for arrow, part in ((icons.left, back), (icons.right, on)):
        canvas.art(arrow, centred(part, ICON), canvas.theme.muted)
    canvas.label(value, middle, LABEL, canvas.theme.gold, CENTRE)


def draw_switch(canvas: Canvas, area: Area, on: bool) -> None:
    theme, (word, place, _end) = canvas.theme, columns(area, FILL, _TRACK[0], WIDE - GAP, gap=GAP)
    track = centred(place, *_TRACK)
    canvas.text(_("On") if on else _("Off"), word, LABEL, theme.gold if on else theme.muted, RIGHT)
    canvas.panel(track, theme.gold if on else theme.button_edge, track.h / 2)
    canvas.ring(track, theme.gold if on else theme.outline, track.h / 2, 2)
    (end,) = columns(track, track.h, align=on)
    canvas.panel(centred(end, _KNOB), theme.on_gold if on else theme.muted, _KNOB / 2)
