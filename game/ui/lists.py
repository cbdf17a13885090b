"""The list widget, which shows its items a page at a time, with arrows to turn the pages."""

from collections.abc import Callable, Sequence
from dataclasses import field
from functools import partial
from typing import TypeVar

from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.styles import BODY
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.containers import Column, Grid, Row
from game.ui.inputs import InputState
from game.ui.layout import CARD, FILL, SMALL_BUTTON, TIGHT
from game.ui.text import Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Shortcuts, Widget

T = TypeVar("T")

_WIDEST_ARROWS = 400


class Pager:
    """Which page of a list is shown. The screen keeps this from one build to the next."""

    def __init__(self, list_id: str, size: int, turned: Callable[[], object] = lambda: None) -> None:
        """Start on the first page, with ``size`` items to a page. ``turned`` is called at each page turn."""
        self.id = list_id
        self.size = size
        self.count = 0
        self.page = 0
        self._turned = turned

    @property
    def pages(self) -> int:
        return max(1, -(-self.count // self.size))

    @property
    def span(self) -> tuple[int, int]:
        """The index of the page's first item, and the index after its last."""
        return self.page * self.size, (self.page + 1) * self.size

    def fit(self, count: int, showing: int | None = None) -> None:
        """Set the number of items, and go to the last page if the current page no longer exists.

        If ``showing`` is an item's index, go to the page that has that item.
        """
        self.count = count
        self.page = min(self.page if showing is None else showing // self.size, self.pages - 1)

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        """Return the items that are on the present page."""
        return items[slice(*self.span)]

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages
        self._turned()


class ListView(Widget):
    """One page of a list, over the arrows that turn it. Page Up, Page Down and the wheel turn it too.

    Every page is as tall as a full one. Of two lists on a screen, keys turn the one with the focus, and the
    wheel the one under the pointer.
    """

    pager: Pager
    rows: Sequence[Widget]
    """A widget for each item of the present page."""
    columns: int = field(default=1, kw_only=True)
    cell_width: float = field(default=0, kw_only=True)
    gap: float = field(default=TIGHT, kw_only=True)
    beside_arrows: Widget | None = field(default=None, kw_only=True)
    """Something to show at the left of the arrows, such as a filter."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        grid = Grid(
            self.rows,
            columns=self.columns,
            cell_width=self.cell_width,
            gap=self.gap,
            cells=self.pager.size,
            height=FILL,
        )
        foot = [each for each in (self.beside_arrows, self._arrows()) if each]
        bar = Row(foot, gap=self.gap, height=SMALL_BUTTON) if foot else None
        self._column = Column([grid, bar], gap=self.gap)
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return [self._column]

    def content_height(self, width: float) -> float:
        return self._column.needed_height(width)

    def arrange(self) -> None:
        self._column.place(Area(self.area))

    def shortcuts(self) -> Shortcuts:
        if self.pager.pages == 1:
            return {}
        back = partial(self.pager.turn, -1)
        on = partial(self.pager.turn, 1)
        return {
            Command.PAGE_BACK: back,
            Command.SCROLL_BACK: back,
            Command.PAGE_ON: on,
            Command.SCROLL_ON: on,
        }

    def _arrows(self) -> Widget | None:
        pager = self.pager
        if pager.pages == 1:
            return None
        place = _("{page} of {pages}", page=pager.page + 1, pages=pager.pages)
        parts = [
            Button(
                f"{pager.id} back",
                _("Earlier page"),
                partial(pager.turn, -1),
                icon=icons.left,
                max_width=CARD,
            ),
            Text(place, BODY, Tone.MUTED, CENTRE, lines=1, min_width=CARD + TIGHT * 2),
            Button(
                f"{pager.id} on", _("Next page"), partial(pager.turn, 1), icon=icons.right, max_width=CARD
            ),
        ]
        return Row(parts, gap=TIGHT, max_width=_WIDEST_ARROWS)
