"""Where everything on the score sheet lies."""

from engine import Rules
from game.board.sheet_layout import SheetLayout as New
from game.platform.drawing.units import NORMAL, RIGHT, Viewport
from game.session.players.seats import MAX_SEATS
from game.ui.layout import FILL, GAP, TIGHT, centred, columns, even_rows, inset, rows

UPPER_BONUS, YACHT_BONUS = "upper bonus", "yacht bonus"
"""No box has a space in its id."""

_PLACE = inset(NORMAL.area, 36, 32)
_WIDTH, _WIDE_WIDTH = 448, 600
_SIDES, _HEAD, _FOOT = 16, 49, 76
_TALLEST_ROW = 60
_PITCH, _WIDEST_PITCH, _ALL_COLUMNS = 78, 96, 342
_SNUG_SIDES, _SNUG_HEAD, _SNUG_FOOT, _SNUG_PITCH = 8, 38, 44, 66
_SNUG_SHARE, _SNUG_LABELS, _ROOM_FOR_THREE = 0.27, 250, 1000


def lines_of(rules: Rules) -> list[str]:
    """List the ids of a sheet's lines, from the top."""
    return [
        *(box.id for box in rules.boxes if box.face),
        *([UPPER_BONUS] if rules.upper_bonus else []),
        *(box.id for box in rules.boxes if not box.face),
        *([YACHT_BONUS] if rules.yacht_bonus else []),
    ]


class SheetLayout(New):
    def __init__(self, rules: Rules, seats: int, screen: Viewport, top: float | None = None) -> None:
        """On a compact screen it is snug, to stand beside the tray; or whole, from ``top`` down."""
        self.rules, self.is_snug, lines = rules, screen.compact and top is None, lines_of(rules)
        if self.is_snug:
            self.columns, self.pitch = (
                min(seats, 3 if screen.area.w > _ROOM_FOR_THREE else 2),
                float(_SNUG_PITCH),
            )
            sides, head, foot = _SNUG_SIDES, _SNUG_HEAD, _SNUG_FOOT
            width = min(_SNUG_LABELS, screen.area.w * _SNUG_SHARE) + 2 * sides + self.pitch * self.columns
            (place,) = columns(inset(screen.area, GAP, TIGHT - 2), width, align=RIGHT)
        else:
            self.columns, sides, head, foot = min(seats, MAX_SEATS), _SIDES, _HEAD, _FOOT
            self.pitch = min(_WIDEST_PITCH, _ALL_COLUMNS / self.columns) if seats > 2 else _PITCH
            (place,) = columns(_PLACE, _WIDE_WIDTH if seats > 2 else _WIDTH, align=RIGHT)
        self.area = centred(place, place.w, min(place.h, head + foot + _TALLEST_ROW * len(lines)))
        if screen.compact and top is not None:
            self.area = self.area.move_to(w=place.w + 2 * _PITCH, centerx=screen.area.centerx, y=top)
        self.head, body, self.foot = rows(inset(self.area, sides, 2), head, FILL, foot, gap=1)
        self.rows = dict(zip(lines, even_rows(body, len(lines)), strict=True))
