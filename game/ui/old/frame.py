"""Bands of a screen."""

from functools import cache
from typing import NamedTuple

from game.platform.drawing.units import Area, Viewport
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    LINK,
    MARGIN,
    PAD,
    SLIM,
    TIGHT,
    WIDE,
    Extent,
    columns,
    even_columns,
    inset,
    rows,
)


class Frame(NamedTuple):
    """The three bands of an ordinary scene. On a compact screen the body may go on below the footer."""

    header: Area
    body: Area
    footer: Area


def margin_of(screen: Viewport) -> float:
    return PAD if screen.compact else MARGIN


@cache
def frame_of(screen: Viewport) -> Frame:
    above, between, over_footer, below = (TIGHT, GAP, GAP, SLIM) if screen.compact else (30, WIDE, 24, 16)
    inside = inset(screen.area, margin_of(screen))
    return Frame(*rows(inside, above, BUTTON, between, FILL, over_footer, LINK, below)[1::2])


def panes(screen: Viewport, area: Area, *sizes: tuple[Extent, float], gap: float = PAD) -> list[Area]:
    """Cut an area into columns, or on a compact screen stack them. Each is a width and a height."""
    if screen.compact:
        return rows(area, *(height for _width, height in sizes), gap=GAP)
    return columns(area, *(width for width, _height in sizes), gap=gap)


def grid(area: Area, across: int, count: int, height: float | None = None, gap: float = GAP) -> list[Area]:
    """Give so many cells, row by row. With no ``height`` they fill the area."""
    down = -(-count // across)
    bands = rows(area, *[FILL if height is None else height] * down, gap=gap)
    return [cell for band in bands for cell in even_columns(band, across, gap)][:count]
