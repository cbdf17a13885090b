"""A scene that studies a game: a column of its own, with the sheet beside it or, in large text, below it."""

from engine import Rules
from game.board.old_layout import TableLayout
from game.platform.drawing.units import Area
from game.ui.context import Ui
from game.ui.old.scene import Scene


class SheetScene(Scene):
    def __init__(self, ui: Ui, rules: Rules, seats: int) -> None:
        super().__init__(ui)
        self._table = TableLayout(rules, seats, self.screen, studied=True)

    @property
    def footer_area(self) -> Area:
        return self._table.column

    @property
    def bottom(self) -> float:
        return self._table.bottom
