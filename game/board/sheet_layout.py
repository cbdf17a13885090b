"""Where the lines and the columns of a score sheet lie within its area."""

from engine import Rules
from game.platform.drawing.units import Area, Viewport
from game.session.players.seats import MAX_SEATS
from game.ui.layout import FILL, centred, columns, even_rows, inset, rows

UPPER_BONUS = "upper bonus"
YACHT_BONUS = "yacht bonus"
HEAD_START = "head start"
"""The ids of the lines that are not boxes. No box has a space in its id."""

_SIDES = 16
_HEAD = 49
_FOOT = 76
_ROW = 35
_TALLEST_ROW = 60
_PITCH = 78
_WIDEST_PITCH = 96
_SHARE_OF_COLUMNS = 0.57
_SNUG_SIDES = 8
_SNUG_HEAD = 38
_SNUG_FOOT = 44
_SNUG_PITCH = 66
_SNUG_LABELS = 250
_SNUG_LABEL_SHARE = 0.27
_ROOM_FOR_THREE = 1000


def lines_of(rules: Rules) -> list[str]:
    """List the ids of a sheet's lines, from the top."""
    return [
        *(box.id for box in rules.boxes if box.face),
        *([UPPER_BONUS] if rules.upper_bonus else []),
        *(box.id for box in rules.boxes if not box.face),
        *([YACHT_BONUS] if rules.yacht_bonus else []),
    ]


def sheet_width(seats: int) -> float:
    """Return the usual width of a sheet for so many players."""
    return 600 if seats > 2 else 448


def sheet_height(rules: Rules) -> float:
    """Return the preferred height of a score sheet, which grows with its number of lines up to a limit."""
    return min(656, _HEAD + _FOOT + _ROW * len(lines_of(rules)) + 6)


def snug_width(seats: int, viewport: Viewport) -> float:
    """Return the width of the compact sheet, which fits beside the tray when the text is large."""
    shown = min(seats, 3 if viewport.width > _ROOM_FOR_THREE else 2)
    return min(_SNUG_LABELS, viewport.width * _SNUG_LABEL_SHARE) + 2 * _SNUG_SIDES + _SNUG_PITCH * shown


class SheetLayout:
    """The rectangles of a score sheet's heading row, its box and bonus lines, and its totals row.

    With ``is_snug``, for large text, the sheet is compact and has columns for at most three players.
    """

    def __init__(
        self, rules: Rules, seats: int, room: Area, is_snug: bool = False, has_head_starts: bool = False
    ) -> None:
        self.rules = rules
        self.is_snug = is_snug
        lines = [*lines_of(rules), *([HEAD_START] if has_head_starts else [])]
        if is_snug:
            sides = _SNUG_SIDES
            head = _SNUG_HEAD
            foot = _SNUG_FOOT
            self.columns = min(seats, 3 if room.w > _SNUG_LABELS + 2.5 * _SNUG_PITCH + 2 * sides else 2)
            self.pitch = float(_SNUG_PITCH)
        else:
            sides = _SIDES
            head = _HEAD
            foot = _FOOT
            self.columns = min(seats, MAX_SEATS)
            self.pitch = (
                min(_WIDEST_PITCH, room.w * _SHARE_OF_COLUMNS / self.columns) if seats > 2 else _PITCH
            )
        self.area = centred(room, room.w, min(room.h, head + foot + _TALLEST_ROW * len(lines)))
        self.head, body, self.foot = rows(inset(self.area, sides, 2), head, FILL, foot, gap=1)
        self.rows = dict(zip(lines, even_rows(body, len(lines)), strict=True))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, SheetLayout) and vars(self) == vars(other))

    def label(self, row: Area) -> Area:
        """Return the rectangle for a row's label, to the left of the players' columns."""
        return columns(row, _SIDES * 0.6, FILL, self.pitch * self.columns)[1]

    def cell(self, row: Area, column: int) -> Area:
        return row.move_to(x=row.right - self.pitch * (self.columns - column), w=self.pitch)

    def cell_of(self, line: str, seat: int, seats: int) -> Area:
        """Return the rectangle in which a seat's score for one line of the sheet is drawn.

        If not all the players' columns fit, it is where the score would be when that seat's column is shown.
        """
        return self.cell(self.rows[line], self.seats_shown(seats, seat).index(seat))

    def seats_shown(self, seats: int, seat: int) -> range:
        """Return the range of seats that get a column: all if they fit, or else a page that has ``seat``."""
        first = min(seat - seat % self.columns, seats - self.columns)
        return range(first, first + self.columns)
