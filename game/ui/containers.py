"""The widgets that lay others out: in a row, a column or a grid, or one over another.

Each takes a list of children, and leaves out any that is None.
"""

from collections.abc import Sequence
from dataclasses import field
from typing import NamedTuple

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import CENTRE, TOP, Area
from game.ui.inputs import InputState
from game.ui.layout import FILL, GAP, Extent, Share
from game.ui.tones import Ground
from game.ui.widget import FIXED, Widget

Children = Sequence[Widget | None]
Padding = float | tuple[float, float] | tuple[float, float, float, float]
"""The space around children: one number, (across, down), or (left, top, right, bottom)."""


class Space(Widget):
    """An invisible spacer widget, which by default expands to fill spare room in its row or column."""

    height: Extent | None = field(default=FILL, kw_only=True)


class Container(Widget):
    """A widget with children, a gap between them, and padding around them."""

    items: Children
    gap: float = field(default=0, kw_only=True)
    padding: Padding = field(default=0, kw_only=True)

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self._children = [item for item in self.items if item]
        super().attach(inputs, ground)
        sides = ((self.padding if isinstance(self.padding, tuple) else (self.padding,)) * 4)[:4]
        self._left, self._top, self._right, self._bottom = map(self.spacing, sides) if self.padding else sides
        self._gap = self.spacing(self.gap)
        self._gaps = self._gap * max(0, len(self._children) - 1)

    def children(self) -> Sequence[Widget]:
        return self._children

    @property
    def inside(self) -> Area:
        """The area within the padding."""
        x, y, width, height = self.area
        return Area(x + self._left, y + self._top, width - self._across, height - self._down)

    @property
    def _across(self) -> float:
        return self._left + self._right

    @property
    def _down(self) -> float:
        return self._top + self._bottom

    def content_width(self) -> float:
        return self._across + max((child.needed_width() for child in self._children), default=0)

    def content_min_width(self) -> float:
        return self._across + max((child.least_width() for child in self._children), default=0)


class Column(Container):
    """Widgets one below another."""

    align: float = field(default=TOP, kw_only=True)
    """Where the children go, from top to bottom, if they do not fill the column."""
    across: float = field(default=CENTRE, kw_only=True)
    """Where a child that is narrower than the column goes, from left to right."""

    def content_height(self, width: float) -> float:
        room = width - self._across
        heights = (child.needed_height(_width_in(child, room)) for child in self._children)
        return self._down + self._gaps + sum(heights)

    def arrange(self) -> None:
        _stack(self._children, self.inside, self._gap, self.align, self.across)


class Row(Container):
    """A container that lays widgets out side by side.

    Each child is stretched to the row's height, unless it has a fixed or a maximum height.
    """

    align: float = field(default=CENTRE, kw_only=True)
    """Where the children go, from left to right, if they do not fill the row."""
    down: float = field(default=CENTRE, kw_only=True)
    """Where a child that is shorter than the row goes, from top to bottom."""

    def content_width(self) -> float:
        return self._across + self._gaps + sum(child.needed_width() for child in self._children)

    def content_min_width(self) -> float:
        return self._across + self._gaps + sum(child.least_width() for child in self._children)

    def content_height(self, width: float) -> float:
        sized = zip(self._children, self._widths(width), strict=True)
        return self._down + max((child.needed_height(own) for child, own in sized), default=0)

    def arrange(self) -> None:
        inside = self.inside
        widths = self._widths(self.area.w)
        x = inside.x + (inside.w - self._gaps - sum(widths)) * self.align
        for child, width in zip(self._children, widths, strict=True):
            limit = child.height if isinstance(child.height, FIXED) else child.max_height
            height = min(inside.h, limit)
            child.place(Area(x, inside.y + (inside.h - height) * self.down, width, height))
            x += width + self._gap

    def _widths(self, width: float) -> list[float]:
        claims = [_Claim(child.width, child.least_width(), child.max_width) for child in self._children]
        return _share_out(width - self._across - self._gaps, claims)


class Panes(Row):
    """Widgets side by side if each can have its least width, and otherwise one below another."""

    def content_min_width(self) -> float:
        return 0

    def content_height(self, width: float) -> float:
        if self._has_room(width):
            return super().content_height(width)
        room = width - self._across
        heights = (child.needed_height(min(room, child.max_width)) for child in self._children)
        return self._down + self._gaps + sum(heights)

    def arrange(self) -> None:
        if self._has_room(self.area.w):
            super().arrange()
        else:
            _stack(self._children, self.inside, self._gap, TOP, CENTRE, stretches=True)

    def _has_room(self, width: float) -> bool:
        return super().content_min_width() <= width + 1


class Grid(Container):
    """A container that lays its children out in equal cells, using fewer columns when it is narrow."""

    columns: int = field(kw_only=True)
    """The most columns that there may be."""
    cell_width: float = field(default=0, kw_only=True)
    """The least width of a cell."""
    gap: float = field(default=GAP, kw_only=True)
    across_gap: float | None = field(default=None, kw_only=True)
    """The gap between columns, if it differs from that between rows."""
    downwards: bool = field(default=False, kw_only=True)
    """Whether the first column is filled first, and not the first row."""
    cells: int = field(default=0, kw_only=True)
    """How many cells to make room for, if that is more than there are children."""

    def content_min_width(self) -> float:
        return self._across + self.cell_width

    def content_height(self, width: float) -> float:
        _columns, rows, cell = self._shape(width)
        tallest = max((child.needed_height(cell) for child in self._children), default=0)
        return self._down + rows * (tallest + self._gap) - self._gap

    def arrange(self) -> None:
        inside = self.inside
        columns, rows, width = self._shape(self.area.w)
        height = (inside.h + self._gap) / rows - self._gap
        height = min([height, *(child.max_height for child in self._children)])
        for index, child in enumerate(self._children):
            row, column = divmod(index, rows)[::-1] if self.downwards else divmod(index, columns)
            x = inside.x + column * (width + self._column_gap)
            child.place(Area(x, inside.y + row * (height + self._gap), width, height))

    @property
    def _column_gap(self) -> float:
        return self._gap if self.across_gap is None else self.spacing(self.across_gap)

    def _shape(self, width: float) -> tuple[int, int, float]:
        """Return the number of columns, the number of rows and the cell width for a grid of a given width.

        If not all the columns fit, the rows are balanced: four cells make 2 + 2, and not 3 + 1.
        """
        room = width - self._across + self._column_gap
        count = max(1, self.cells, len(self._children))
        columns = max(1, min(self.columns, int(room / max(1, self.cell_width + self._column_gap))))
        rows = -(-count // columns)
        if columns < self.columns:
            columns = -(-count // rows)
        return columns, rows, room / columns - self._column_gap


class Layers(Container):
    """Widgets one over another, all in the same area."""

    def content_height(self, width: float) -> float:
        return self._down + max(child.needed_height(width - self._across) for child in self._children)

    def arrange(self) -> None:
        for child in self._children:
            child.place(self.inside)

    def draw_back(self, canvas: Canvas) -> None:
        self._children[0].draw_back(canvas)

    def draw(self, canvas: Canvas) -> None:
        for index, child in enumerate(self._children):
            if index:
                child.draw_back(canvas)
            child.draw(canvas)


class BestFit(Widget):
    """A widget that shows one of several alternative layouts: the first that fits, or else the last.

    A layout fits if there is room for its least width, and the viewport is as tall as its ``min_height``.
    """

    options: Sequence[Widget]

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self._shown = self.options
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return self._shown

    def content_width(self) -> float:
        return self.options[0].needed_width()

    def content_min_width(self) -> float:
        return self.options[-1].least_width()

    def content_height(self, width: float) -> float:
        return self._best(width).needed_height(width)

    def arrange(self) -> None:
        self._shown = [self._best(self.area.w)]
        self._shown[0].place(self.area)

    def _best(self, width: float) -> Widget:
        fitting = (each for each in self.options if each.least_width() <= width + 1)
        return next((each for each in fitting if each.min_height <= self.viewport.height), self.options[-1])


class _Claim(NamedTuple):
    """A child's requested, minimum and maximum size along a row or a column."""

    extent: Extent | None
    least: float
    most: float


def _width_in(child: Widget, room: float) -> float:
    """Return the width to give a child of a column, which is at most the column's inner width."""
    return min(room, child.max_width if isinstance(child.width, Share) else child.needed_width())


def _stack(
    children: Sequence[Widget], area: Area, gap: float, align: float, across: float, stretches: bool = False
) -> None:
    """Place widgets one below another in an area.

    With ``stretches``, each is made as wide as the area, up to its maximum, even if it has a fixed width.
    """
    widths = [min(area.w, child.max_width) if stretches else _width_in(child, area.w) for child in children]
    claims = [
        _Claim(child.height, child.needed_height(width), child.max_height)
        for child, width in zip(children, widths, strict=True)
    ]
    room = area.h - gap * (len(children) - 1)
    heights = _share_out(room, claims)
    y = area.y + (room - sum(heights)) * align
    for child, width, height in zip(children, widths, heights, strict=True):
        child.place(Area(area.x + (area.w - width) * across, y, width, height))
        y += height + gap


def _share_out(length: float, claims: Sequence[_Claim]) -> list[float]:
    """Divide a row's width or a column's height among its children, and return the size of each.

    Children sized by a `Share` split the spare room by weight, each within its minimum and maximum.
    """
    sizes = [claim.least for claim in claims]
    if sum(sizes) > length + 0.01:
        return _shrunk(length, claims)
    weights = {
        index: each.extent.weight for index, each in enumerate(claims) if isinstance(each.extent, Share)
    }
    while weights:
        taken = sum(size for index, size in enumerate(sizes) if index not in weights)
        unit = (length - taken) / sum(weights.values())
        for index, weight in weights.items():
            sizes[index] = max(claims[index].least, min(claims[index].most, unit * weight))
        too_small = [index for index, weight in weights.items() if unit * weight < sizes[index]]
        too_large = [index for index, weight in weights.items() if unit * weight > sizes[index]]
        for index in too_small or too_large or list(weights):
            del weights[index]
    return sizes


def _shrunk(length: float, claims: Sequence[_Claim]) -> list[float]:
    """Return reduced sizes for children whose minimum sizes add up to more than the room available.

    Only the flexible children shrink, unless they would lose over half their size. In that case all the
    children shrink in proportion.
    """
    is_soft = [not isinstance(claim.extent, FIXED) for claim in claims]
    total = sum(claim.least for claim in claims)
    soft = sum(claim.least for claim, yields in zip(claims, is_soft, strict=True) if yields)
    if total - length > soft / 2:
        return [claim.least * max(0, length) / (total or 1) for claim in claims]
    share = 1 - (total - length) / soft
    return [claim.least * (share if yields else 1) for claim, yields in zip(claims, is_soft, strict=True)]
