"""A value between two arrows, and a switch."""

from collections.abc import Sequence
from typing import TypeVar

from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.styles import LABEL
from game.gfx.units import CENTRE, RIGHT, Area
from game.text import _
from game.ui.layout import FILL, GAP, ICON, LINK, WIDE, centred, columns

T = TypeVar("T")

_TRACK, _KNOB = (64, 34), 24


def cycled(choices: Sequence[T], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def draw_chooser(canvas: Canvas, area: Area, value: str) -> None:
    back, middle, on = columns(area, LINK, FILL, LINK)
    for arrow, part in ((icons.left, back), (icons.right, on)):
        canvas.art(arrow, centred(part, ICON), canvas.theme.muted)
    canvas.text(value, middle, LABEL, canvas.theme.gold, CENTRE)


def draw_switch(canvas: Canvas, area: Area, on: bool) -> None:
    theme, (word, place, _end) = canvas.theme, columns(area, FILL, _TRACK[0], WIDE - GAP, gap=GAP)
    track = centred(place, *_TRACK)
    canvas.text(_("On") if on else _("Off"), word, LABEL, theme.gold if on else theme.muted, RIGHT)
    canvas.panel(track, theme.gold if on else theme.button_edge, track.h / 2)
    canvas.ring(track, theme.gold if on else theme.outline, track.h / 2, 2)
    (end,) = columns(track, track.h, align=on)
    canvas.panel(centred(end, _KNOB), theme.on_gold if on else theme.muted, _KNOB / 2)
