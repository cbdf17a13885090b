"""Where everything on the score sheet lies."""

from functools import lru_cache

from engine import FACES, Rules
from game.gfx.units import Area
from game.play.lineups import MAX_SEATS

UPPER_BONUS, YACHT_BONUS = "upper-bonus", "yacht-bonus"


class SheetLayout:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules, self.columns = rules, min(seats, MAX_SEATS)
        self.wide = seats > 2
        self.area = Area(644, 32, 600, 656) if self.wide else Area(796, 32, 448, 656)
        self.pitch = min(96, 342 / self.columns) if self.wide else 78
        inside = self.area.inflate(-32, 0)
        lines = [box.id for box in rules.boxes] + [YACHT_BONUS] * bool(rules.yacht_bonus)
        lines[len(FACES) : len(FACES)] = [UPPER_BONUS] * bool(rules.upper_bonus)
        height = 525 / len(lines)
        self.head = Area(inside.x, inside.y + 2, inside.w, 49)
        self.rows = {line: Area(inside.x, 84 + height * i, inside.w, height) for i, line in enumerate(lines)}
        self.foot = Area(inside.x, 610, inside.w, 76)
        self.labels_end = inside.right - self.pitch * self.columns

    def cell(self, row: Area, column: int) -> Area:
        return Area(self.labels_end + self.pitch * column, row.y, self.pitch, row.h)

    def seats_shown(self, seats: int, seat: int) -> range:
        """An imported game can have more seats than fit: then the sheet shows those around ``seat``."""
        first = min(seat - seat % self.columns, seats - self.columns)
        return range(first, first + self.columns)


layout_for = lru_cache(maxsize=16)(SheetLayout)
