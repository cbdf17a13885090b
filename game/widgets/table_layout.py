"""Where the parts of the table lie. With more than two seats the sheet widens and the rest gives way."""

from engine import Rules
from game.gfx.dice import LARGE_DIE, SMALL_DIE
from game.gfx.styles import BODY, HEADING
from game.gfx.units import RIGHT
from game.ui.layout import (
    FILL,
    GAP,
    LARGE_BUTTON,
    MARGIN,
    SCREEN,
    TIGHT,
    centred,
    columns,
    inset,
    lines,
    rows,
)
from game.widgets.sheet_layout import layout_for

_HEADER, _TRAY, _STATUS, _MAIN_BUTTON = 92, 356, 90, 72
_TOP, _ROW_GAP, _BUTTON_GAP = 10, 11, 18
_SWITCH_AFTER, _SWITCH = 178, 150
_STRIP, _COMPANION, _PORTRAIT = 146, 372, 80
TITLE_ROOM = 236
_ABOVE_PAGE, _BELOW_PAGE = 25, 72


class TableLayout:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.sheet = layout_for(rules, seats)
        margin, width, side, self.die = (
            (32, 588, 134, SMALL_DIE) if self.sheet.wide else (MARGIN, 720, 170, LARGE_DIE)
        )
        self.column = columns(SCREEN, margin, width)[1]
        """All that is left of the sheet, from the top of the screen to the bottom."""
        self.page = rows(self.column, _ABOVE_PAGE, FILL, _BELOW_PAGE)[1]
        """The column without the footer, for scenes that have the sheet and no tray."""
        self.header, self.tray, self.status, buttons = rows(
            inset(self.column, 0, _TOP), _HEADER, _TRAY, _STATUS, _MAIN_BUTTON, gap=_ROW_GAP
        )
        left, self.main_button, right = columns(buttons, side, FILL, side, gap=_BUTTON_GAP)
        self.left_button, self.right_button = (centred(part, side, LARGE_BUTTON) for part in (left, right))
        self.title, self.subtitle = lines(self.header, HEADING, BODY, gap=TIGHT / 2)
        self.short_title, self.switch = columns(self.title, _SWITCH_AFTER, _SWITCH, gap=TIGHT)
        (self.title_beside_rival,) = columns(self.title, max(TITLE_ROOM, self.title.w - _COMPANION))
        self.portrait = columns(inset(self.header, 2), _PORTRAIT, align=RIGHT)[0]
        self.strip, self.below_strip = rows(self.tray.union(self.status), _STRIP, FILL, gap=_ROW_GAP)
        """In place of the tray and the panel under it, for scenes in which no die is thrown."""
        self.aside = self.status.move_to(h=self.column.bottom - GAP - self.status.top)
        """Where a question stands, clear of the dice, the sheet and the rival."""
