"""Constants for spacing and sizes, and functions that split a rectangle into smaller ones."""

from typing import NamedTuple

from game.platform.drawing.styles import Style
from game.platform.drawing.units import CENTRE, LEFT, TOP, Area, around

# Spaces.
SLIM = 4
TIGHT = 8
GAP = 14
PAD = 22
WIDE = 28
MARGIN = 40
# Heights.
TAG_HEIGHT = 22
CHIP = 28
LINK = 36
SMALL_BUTTON = 48
BUTTON = 54
LARGE_BUTTON = 66
CARD = 92
BAND = 54
"""The height of the strip of sea that stays at the foot of a page that scrolls, with the prompts on it."""
# Pictures.
SMALL_ICON = 13
ICON = 18
# The radius of a corner.
SHARP = 9
ROUND = 14
SOFT = 20


class Share(NamedTuple):
    """A flexible width or height: a part of the room left by fixed sizes, in proportion to ``weight``."""

    weight: float = 1


FILL = Share()
FIT = None
"""The size of a widget that takes just what its content needs."""
Extent = float | Share


def rows(area: Area, *heights: Extent, gap: float = 0, align: float = TOP) -> list[Area]:
    """Split an area into rectangles of the given heights, from top to bottom.

    If they leave room over, ``align`` puts them at the top, the centre or the bottom.
    """
    return [Area(area.x, y, area.w, h) for y, h in _spans(area.y, area.h, heights, gap, align)]


def columns(area: Area, *widths: Extent, gap: float = 0, align: float = LEFT) -> list[Area]:
    """Split an area into rectangles of the given widths, from left to right.

    If they leave room over, ``align`` puts them at the left, the centre or the right.
    """
    return [Area(x, area.y, w, area.h) for x, w in _spans(area.x, area.w, widths, gap, align)]


def even_rows(area: Area, count: int, gap: float = 0) -> list[Area]:
    return rows(area, *[FILL] * count, gap=gap)


def even_columns(area: Area, count: int, gap: float = 0) -> list[Area]:
    return columns(area, *[FILL] * count, gap=gap)


def lines(area: Area, *styles: Style, gap: float = 0, align: float = CENTRE) -> list[Area]:
    """Split an area into one rectangle for each text style, each as tall as a line in that style."""
    return rows(area, *(style.line for style in styles), gap=gap, align=align)


def inset(area: Area, across: float, down: float = 0) -> Area:
    """Return an area less a margin at its left and right, and another at its top and bottom."""
    return area.inflate(-2 * across, -2 * down)


def centred(area: Area, width: float, height: float | None = None) -> Area:
    """Return a square, or with ``height`` an oblong, in the middle of an area."""
    return around(area.center, width, width if height is None else height)


def right_of(taken: Area, area: Area, gap: float = TIGHT) -> Area:
    """Return the part of ``area`` that lies to the right of the rectangle ``taken``, after a gap."""
    left = taken.right + gap if taken.w else taken.left
    return Area(left, area.y, max(0, area.right - left), area.h)


def left_of(taken: Area, area: Area, gap: float = TIGHT) -> Area:
    """Return the part of ``area`` that lies to the left of the rectangle ``taken``, before a gap."""
    right = taken.left - gap if taken.w else taken.right
    return Area(area.x, area.y, max(0, right - area.x), area.h)


def _spans(
    start: float, length: float, sizes: tuple[Extent, ...], gap: float, align: float
) -> list[tuple[float, float]]:
    """Return the start and the length of each part, when a length is divided among some sizes."""
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if not isinstance(size, Share))
    spans = []
    at = start if weights else start + spare * align
    for size in sizes:
        extent = max(0, spare) * size.weight / weights if isinstance(size, Share) else size
        spans.append((at, extent))
        at += extent + gap
    return spans
