"""Where the parts of the table lie. With more than two seats the sheet widens and the rest gives way."""

from engine import Rules
from game.gfx.dice import LARGE_DIE, SMALL_DIE
from game.gfx.units import Area
from game.widgets.sheet_layout import layout_for


class Layout:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.sheet = layout_for(rules, seats)
        left, width = (32, 588) if self.sheet.wide else (40, 720)
        side = 134 if self.sheet.wide else 170
        self.die = SMALL_DIE if self.sheet.wide else LARGE_DIE
        self.header = Area(left, 18, width, 100)
        self.tray = Area(left, 128, width, 372)
        self.status = Area(left, 514, width, 46)
        self.left_button = Area(left, 578, side, 66)
        self.main_button = Area(left + side + 18, 573, width - 2 * side - 36, 76)
        self.right_button = Area(left + width - side, 578, side, 66)
        self.switch = Area(left + 186, 30, 150, 40)
        self.advice = Area(left, 8, width, 146)
