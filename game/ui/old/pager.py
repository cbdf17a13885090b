"""A list that is shown a page at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _
from game.ui.layout import CARD, FILL, columns
from game.ui.old.controls import Control


@dataclass
class Pager:
    id: str
    size: int
    area: Area
    """For the arrows, which are there only if the list has several pages."""
    count: int = 0
    page: int = 0

    @property
    def pages(self) -> int:
        return max(1, -(-self.count // self.size))

    @property
    def span(self) -> tuple[int, int]:
        return self.page * self.size, (self.page + 1) * self.size

    def fit(self, count: int, showing: int | None = None) -> None:
        """Take the list's length, and perhaps turn to the page of one of its items."""
        self.count = count
        self.page = min(self.page if showing is None else showing // self.size, self.pages - 1)

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages

    def controls(self, turn: Callable[[int], object]) -> list[Control]:
        if self.pages == 1:
            return []
        back, _middle, on = self._parts()
        return [
            Control(f"{self.id} back", _("Earlier page"), back, partial(turn, -1), icon=icons.left),
            Control(f"{self.id} on", _("Next page"), on, partial(turn, 1), icon=icons.right),
        ]

    def paint(self, canvas: Canvas) -> None:
        if self.pages > 1:
            place = _("{page} of {pages}", page=self.page + 1, pages=self.pages)
            canvas.text(place, self._parts()[1], BODY, canvas.theme.muted, CENTRE)

    def _parts(self) -> list[Area]:
        return columns(self.area, CARD, FILL, CARD)
