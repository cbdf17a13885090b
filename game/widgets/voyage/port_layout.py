"""Where the parts of a port lie: the table's on the left, and on the right the sheet over the charms."""

from engine import Rules
from engine.charms_json import MOST_CHARMS
from game.gfx.styles import BODY, HEADING
from game.gfx.units import RIGHT, Area
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    PAD,
    SCREEN,
    SLIM,
    TIGHT,
    columns,
    even_rows,
    inset,
    lines,
    rows,
)
from game.widgets.sheet_layout import SheetLayout
from game.widgets.table_layout import TableLayout

_PAPER, _SIDES, _HEAD, _FORMULA = 496, 16, 112, 50
_LANDMARK, _TITLE = 144, 236


def _right(usual: Area) -> list[Area]:
    return rows(usual.move_to(y=22, h=SCREEN.h - 44), _PAPER, FILL, gap=TIGHT + 2)


class GoalSheetLayout(SheetLayout):
    """Its head has the goal, and its foot the sum of a score."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, 1)
        self.area = _right(self.area)[0]
        self.head, body, self.foot = rows(inset(self.area, _SIDES, SLIM), _HEAD, FILL, _FORMULA)
        self.rows = dict(zip(self.rows, even_rows(body, len(self.rows)), strict=True))


class PortLayout(TableLayout):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, 1)
        self.sheet = GoalSheetLayout(rules)
        self.charms = even_rows(_right(self.sheet.area)[1], MOST_CHARMS, TIGHT - 2)
        self.landmark, words, rest = columns(self.header, _LANDMARK, _TITLE, FILL, gap=PAD)
        self.title, self.subtitle = lines(words, HEADING, BODY, gap=SLIM)
        self.lifebuoys, self.weather = rows(rest, LINK, CHIP + GAP + SLIM, gap=TIGHT, align=RIGHT)
