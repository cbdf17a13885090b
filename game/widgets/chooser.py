"""A value between two arrows."""

from collections.abc import Sequence
from typing import TypeVar

from game.gfx.canvas import Canvas
from game.gfx.fonts import heading
from game.gfx.theme import Colour
from game.gfx.units import CENTRE, Area, around
from game.widgets import icons

T = TypeVar("T")


def cycled(choices: Sequence[T], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def draw_chooser(canvas: Canvas, area: Area, value: str, colour: Colour) -> None:
    for arrow, x in ((icons.left, area.x + 20), (icons.right, area.right - 20)):
        canvas.art(arrow, around((x, area.centery), 16, 16), canvas.theme.muted)
    canvas.text(value, area.center, heading(20), colour, CENTRE, area.w - 68)
