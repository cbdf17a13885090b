"""Where everything on the score sheet lies."""

from functools import lru_cache

from engine import Rules
from game.gfx.units import RIGHT, Area
from game.play.seats import MAX_SEATS
from game.ui.layout import FILL, SCREEN, centred, columns, even_rows, inset, rows

UPPER_BONUS, YACHT_BONUS = "upper bonus", "yacht bonus"
"""No box has a space in its id."""

_PLACE = inset(SCREEN, 36, 32)
_WIDTH, _WIDE_WIDTH = 448, 600
_SIDES, _HEAD, _FOOT = 16, 49, 76
_TALLEST_ROW = 60
_PITCH, _WIDEST_PITCH, _ALL_COLUMNS = 78, 96, 342


def lines_of(rules: Rules) -> list[str]:
    """List the ids of a sheet's lines, from the top."""
    return [
        *(box.id for box in rules.boxes if box.face),
        *([UPPER_BONUS] if rules.upper_bonus else []),
        *(box.id for box in rules.boxes if not box.face),
        *([YACHT_BONUS] if rules.yacht_bonus else []),
    ]


class SheetLayout:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules, self.columns, self.wide = rules, min(seats, MAX_SEATS), seats > 2
        lines = lines_of(rules)
        (place,) = columns(_PLACE, _WIDE_WIDTH if self.wide else _WIDTH, align=RIGHT)
        self.area = centred(place, place.w, min(place.h, _HEAD + _FOOT + _TALLEST_ROW * len(lines)))
        self.pitch = min(_WIDEST_PITCH, _ALL_COLUMNS / self.columns) if self.wide else _PITCH
        self.head, body, self.foot = rows(inset(self.area, _SIDES, 2), _HEAD, FILL, _FOOT, gap=1)
        self.rows = dict(zip(lines, even_rows(body, len(lines)), strict=True))
        self._labels_end = body.right - self.pitch * self.columns

    def label(self, row: Area) -> Area:
        """The part of a row that is left of the players' columns."""
        return row.move_to(x=row.x + _SIDES * 0.6, w=self._labels_end - row.x - _SIDES * 0.6)

    def cell(self, row: Area, column: int) -> Area:
        return row.move_to(x=self._labels_end + self.pitch * column, w=self.pitch)

    def cell_of(self, line: str, seat: int, seats: int) -> Area:
        """Return a seat's cell in a line, on the sheet as it is shown in that seat's turn."""
        return self.cell(self.rows[line], self.seats_shown(seats, seat).index(seat))

    def seats_shown(self, seats: int, seat: int) -> range:
        """An imported game can have more seats than fit: then the sheet shows those around ``seat``."""
        first = min(seat - seat % self.columns, seats - self.columns)
        return range(first, first + self.columns)


layout_for = lru_cache(maxsize=16)(SheetLayout)
