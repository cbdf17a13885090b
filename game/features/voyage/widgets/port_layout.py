"""Where the parts of a port lie: the table's on the left, and on the right the sheet over the charms."""

from engine import Rules
from engine.charms_json import MOST_CHARMS
from game.board.layout import TableLayout
from game.board.sheet_layout import SheetLayout
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.units import RIGHT, Area, Screen
from game.ui.layout import (
    BAND,
    CHIP,
    FILL,
    GAP,
    LINK,
    PAD,
    SLIM,
    TIGHT,
    columns,
    even_rows,
    inset,
    lines,
    rows,
)

_PAPER, _SIDES, _HEAD, _FORMULA = 496, 16, 112, 50
_LANDMARK, _TITLE = 144, 236
_SNUG_WIDTH, _SNUG_HEAD, _SNUG_ROW, _SNUG_FORMULA, _SNUG_CHARM, _SNUG_MARKS = 0.46, 104, 56, 36, 62, 120


class GoalSheetLayout(SheetLayout):
    """Its head has the goal, and its foot the sum of a score."""

    def __init__(self, rules: Rules, screen: Screen) -> None:
        super().__init__(rules, 1, screen)
        if self.is_snug:
            head, formula, sides = _SNUG_HEAD, _SNUG_FORMULA, TIGHT
            height = head + formula + _SNUG_ROW * len(self.rows) + 2 * SLIM
            self.area = self.area.move_to(
                w=screen.area.w * _SNUG_WIDTH, right=self.area.right, h=height, y=TIGHT - 2
            )
        else:
            head, formula, sides = _HEAD, _FORMULA, _SIDES
            self.area = self.area.move_to(y=PAD, h=_PAPER)
        self.head, body, self.foot = rows(inset(self.area, sides, SLIM), head, FILL, formula)
        self.rows = dict(zip(self.rows, even_rows(body, len(self.rows)), strict=True))


class PortLayout(TableLayout):
    snug_footer = BAND
    """Its charms may make it scroll."""

    def __init__(self, rules: Rules, screen: Screen) -> None:
        super().__init__(rules, 1, screen)
        paper = self.sheet.area
        below = paper.move_to(y=paper.bottom + TIGHT + 2, h=screen.area.h - PAD - paper.bottom - TIGHT - 2)
        self.landmark: Area | None = None
        if self.is_snug:  # the weather is a chip above the charms, and only berths that are taken show
            chips = rows(below, *[_SNUG_CHARM] * len(rules.bends), gap=SLIM)
            self.weather, self.charms = chips[0] if rules.weather else below, chips[bool(rules.weather) :]
            self.title, marks = columns(self.title, FILL, _SNUG_MARKS)
            self.lifebuoys, self.bottom = (
                marks.move_to(h=CHIP, centery=marks.centery),
                [paper, *chips][-1].bottom,
            )
        else:
            self.charms = even_rows(below, MOST_CHARMS, TIGHT - 2)
            self.landmark, words, rest = columns(self.header, _LANDMARK, _TITLE, FILL, gap=PAD)
            self.title, self.subtitle = lines(words, HEADING, BODY, gap=SLIM)
            self.lifebuoys, self.weather = rows(rest, LINK - SLIM, CHIP + GAP + GAP, gap=2, align=RIGHT)

    def _sheet_for(self, rules: Rules, seats: int, screen: Screen, studied: bool) -> SheetLayout:
        return GoalSheetLayout(rules, screen)
