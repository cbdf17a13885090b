"""Rows and columns, and the named sizes that they are made of."""

from functools import cache
from typing import NamedTuple

from game.platform.drawing.styles import Style
from game.platform.drawing.units import CENTRE, LEFT, TOP, Area, Screen, around

# Spaces.
SLIM, TIGHT, GAP, PAD, WIDE, MARGIN = 4, 8, 14, 22, 28, 40
# Heights.
TAG_HEIGHT, CHIP, LINK, SMALL_BUTTON, BUTTON, LARGE_BUTTON, CARD = 22, 28, 36, 48, 54, 66, 92
BAND = 54
"""The strip of sea along the foot of a page that scrolls. It stays put, with the prompts on it."""
# Pictures.
SMALL_ICON, ICON = 13, 18
# The radius of a corner.
SHARP, ROUND, SOFT = 9, 14, 20


class Share(NamedTuple):
    """A size that takes its share of whatever the fixed sizes leave."""

    weight: float = 1


FILL = Share()
Extent = float | Share


def rows(area: Area, *heights: Extent, gap: float = 0, align: float = TOP) -> list[Area]:
    """Cut an area from top to bottom. ``align`` places rows that do not fill it."""
    return [Area(area.x, y, area.w, h) for y, h in _spans(area.y, area.h, heights, gap, align)]


def columns(area: Area, *widths: Extent, gap: float = 0, align: float = LEFT) -> list[Area]:
    """Cut an area from left to right. ``align`` places columns that do not fill it."""
    return [Area(x, area.y, w, area.h) for x, w in _spans(area.x, area.w, widths, gap, align)]


def even_rows(area: Area, count: int, gap: float = 0) -> list[Area]:
    return rows(area, *[FILL] * count, gap=gap)


def even_columns(area: Area, count: int, gap: float = 0) -> list[Area]:
    return columns(area, *[FILL] * count, gap=gap)


def lines(area: Area, *styles: Style, gap: float = 0, align: float = CENTRE) -> list[Area]:
    """Cut an area into a row for a line in each style."""
    return rows(area, *(style.line for style in styles), gap=gap, align=align)


def inset(area: Area, across: float, down: float = 0) -> Area:
    return area.inflate(-2 * across, -2 * down)


def centred(area: Area, width: float, height: float | None = None) -> Area:
    """Return a square, or with ``height`` an oblong, in the middle of an area."""
    return around(area.center, width, width if height is None else height)


def right_of(taken: Area, area: Area, gap: float = TIGHT) -> Area:
    """Return what is left of an area beyond a part at its left."""
    left = taken.right + gap if taken.w else taken.left
    return Area(left, area.y, max(0, area.right - left), area.h)


def left_of(taken: Area, area: Area, gap: float = TIGHT) -> Area:
    """Return what is left of an area before a part at its right."""
    right = taken.left - gap if taken.w else taken.right
    return Area(area.x, area.y, max(0, right - area.x), area.h)


def _spans(
    start: float, length: float, sizes: tuple[Extent, ...], gap: float, align: float
) -> list[tuple[float, float]]:
    weights = sum(size.weight for size in sizes if isinstance(size, Share))
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if not isinstance(size, Share))
    spans, at = [], start if weights else start + spare * align
    for size in sizes:
        extent = max(0, spare) * size.weight / weights if isinstance(size, Share) else size
        spans.append((at, extent))
        at += extent + gap
    return spans


class Frame(NamedTuple):
    """The three bands of an ordinary scene. On a compact screen the body may go on below the footer."""

    header: Area
    body: Area
    footer: Area


def margin_of(screen: Screen) -> float:
    return PAD if screen.compact else MARGIN


@cache
def frame_of(screen: Screen) -> Frame:
    above, between, over_footer, below = (TIGHT, GAP, GAP, SLIM) if screen.compact else (30, WIDE, 24, 16)
    inside = inset(screen.area, margin_of(screen))
    return Frame(*rows(inside, above, BUTTON, between, FILL, over_footer, LINK, below)[1::2])


def panes(screen: Screen, area: Area, *sizes: tuple[Extent, float], gap: float = PAD) -> list[Area]:
    """Cut an area into columns, or on a compact screen stack them. Each is a width and a height."""
    if screen.compact:
        return rows(area, *(height for _width, height in sizes), gap=GAP)
    return columns(area, *(width for width, _height in sizes), gap=gap)


def grid(area: Area, across: int, count: int, height: float | None = None, gap: float = GAP) -> list[Area]:
    """Give so many cells, row by row. With no ``height`` they fill the area."""
    down = -(-count // across)
    bands = rows(area, *[FILL if height is None else height] * down, gap=gap)
    return [cell for band in bands for cell in even_columns(band, across, gap)][:count]
