"""Where the parts of the table lie. With more than two seats the sheet widens and the rest gives way.

On a compact screen a table that is played at still fits whole. One that is only studied scrolls, and has its
sheet below the rest.
"""

from engine import PLACES, Rules
from game.board.old_sheet_layout import SheetLayout
from game.platform.drawing.dice import LARGE_DIE, SMALL_DIE
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.units import NORMAL, RIGHT, Area, Viewport
from game.ui.layout import (
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    MARGIN,
    SLIM,
    TIGHT,
    centred,
    columns,
    inset,
    left_of,
    lines,
    rows,
)
from game.ui.old.frame import frame_of

_HEADER, _TRAY, _STATUS, _MAIN_BUTTON = 92, 356, 90, 72
_TOP, _ROW_GAP, _BUTTON_GAP = 10, 11, 18
_SWITCH_AFTER, _SWITCH = 178, 170
_STRIP, _PORTRAIT, _WIDEST_BUBBLE, _TITLE_ROOM = 146, 80, 290, 236
_ABOVE_PAGE, _BELOW_PAGE = 25, 72
_SNUG_HEADER, _SNUG_STATUS, _SNUG_BUTTON, _SNUG_GAP, _SNUG_STRIP, _SNUG_TITLE = 60, 132, 60, 5, 104, 140
_SNUG_SIDE, _SNUG_DIE = 0.28, 0.7
"""A side button's share of the column, and a die's of its own."""


class TableLayout:
    snug_footer = LINK + 2

    def __init__(self, rules: Rules, seats: int, screen: Viewport, studied: bool = False) -> None:
        self.is_snug = screen.compact and not studied
        self.sheet = self._sheet_for(rules, seats, screen, studied)
        if self.is_snug:
            buttons, side = self._lay_out_snugly(screen)
        else:
            buttons, side = self._lay_out(screen, is_crowded=seats > 2)
        self.bottom = self.sheet.area.bottom
        left, self.main_button, right = columns(
            buttons, side, FILL, side, gap=TIGHT if self.is_snug else _BUTTON_GAP
        )
        self.left_button, self.right_button = (
            centred(part, side, min(part.h, LARGE_BUTTON)) for part in (left, right)
        )
        self.title, self.subtitle = lines(self.header, HEADING, BODY, gap=-SLIM - 1 if self.is_snug else SLIM)
        self.short_title, self.switch = columns(self.title, _SWITCH_AFTER, _SWITCH, gap=TIGHT)
        if self.is_snug:  # there is nothing to undo while a rival can still join or leave
            self.short_title, self.switch = self.title, self.right_button
        (self.portrait,) = columns(inset(self.header, 2), min(_PORTRAIT, self.header.h - TIGHT), align=RIGHT)
        room = left_of(self.portrait, self.header, SLIM)
        bubble = room.w - _SNUG_TITLE if self.is_snug else min(_WIDEST_BUBBLE, room.w - _TITLE_ROOM)
        self.beside_rival, self.bubble = columns(room, FILL, bubble)
        self.strip, self.below_strip = rows(
            self.tray.union(self.status), _SNUG_STRIP if self.is_snug else _STRIP, FILL, gap=_ROW_GAP
        )
        """In place of the tray and the panel under it, for scenes in which no die is thrown."""
        self.aside = self.status.move_to(
            h=self.column.bottom - (SLIM if self.is_snug else GAP) - self.status.top
        )
        """Where a question stands, clear of the dice, the sheet and the rival."""

    def _sheet_for(self, rules: Rules, seats: int, screen: Viewport, studied: bool) -> SheetLayout:
        return SheetLayout(rules, seats, screen, NORMAL.area.h - LINK if studied else None)

    def _lay_out(self, screen: Viewport, is_crowded: bool) -> tuple[Area, float]:
        """Returns the row of buttons, and the width of those at its ends."""
        margin, width, side, die = (32, 588, 150, SMALL_DIE) if is_crowded else (MARGIN, 720, 170, LARGE_DIE)
        if screen.compact:
            margin, width, side = round(frame_of(screen).body.x), round(frame_of(screen).body.w), 190
        self.column, self.die = columns(NORMAL.area, margin, width)[1], float(die)
        """All that is left of the sheet, from the top of the screen to the bottom."""
        self.page = rows(self.column, TIGHT if screen.compact else _ABOVE_PAGE, FILL, _BELOW_PAGE)[1]
        """The column without the footer, for scenes that have the sheet and no tray."""
        self.header, self.tray, self.status, buttons = rows(
            inset(self.column, 0, _TOP), _HEADER, _TRAY, _STATUS, _MAIN_BUTTON, gap=_ROW_GAP
        )
        return buttons, side

    def _lay_out_snugly(self, screen: Viewport) -> tuple[Area, float]:
        self.column = self.page = left_of(self.sheet.area, inset(screen.area, TIGHT + 2), TIGHT + 2)
        self.header, self.tray, self.status, buttons, _footer = rows(
            inset(self.column, 0, 2),
            _SNUG_HEADER,
            FILL,
            _SNUG_STATUS + LINK + 2 - self.snug_footer,
            _SNUG_BUTTON,
            self.snug_footer,
            gap=_SNUG_GAP,
        )
        self.die = min(self.tray.w / len(PLACES) * _SNUG_DIE, self.tray.h * 0.38)
        return buttons, self.column.w * _SNUG_SIDE
