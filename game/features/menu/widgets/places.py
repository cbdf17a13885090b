"""Where the parts of the menu lie. On a compact screen the picture shrinks, and all else still fits."""

from functools import cache

from game.platform.drawing.units import CENTRE, RIGHT, Screen
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    LINK,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    rows,
)

_WIDTH, _RIGHT, _TOP, _BOTTOM, _DOOR, _BETWEEN, _CHIPS = 540, 50, 92, 76, 104, 18, (250, 200)
_OFFER, _SNUG_OFFER, _SNUG_SHARE = (76, 528, 520, 168), 268, 0.66


class Places:
    def __init__(self, screen: Screen) -> None:
        area = screen.area
        if screen.compact:
            left, self.column = columns(area, 0, FILL, area.w * _SNUG_SHARE, 0, gap=GAP)[1:3]
            *self.doors, buttons = rows(self.column, 0, *[FILL] * 4, BUTTON, LINK + SLIM, gap=TIGHT)[1:-1]
            chips, self.picture = rows(left, 0, 2 * SMALL_BUTTON + TIGHT, FILL, 0, gap=TIGHT)[1:3]
            self.players, self.language = even_rows(chips, 2, TIGHT)
            self.offer = self.picture.move_to(h=_SNUG_OFFER, bottom=self.picture.bottom)
        else:
            self.column = rows(columns(area, FILL, _WIDTH, _RIGHT)[1], _TOP, FILL, _BOTTOM)[1]
            *self.doors, buttons = rows(self.column, *[_DOOR] * 4, BUTTON, gap=_BETWEEN, align=CENTRE)
            chips = self.column.move_to(h=SMALL_BUTTON, bottom=self.doors[0].top - _BETWEEN)
            self.language, self.players = columns(chips, *_CHIPS, gap=GAP, align=RIGHT)
            self.picture, self.offer = area, area.move_to(topleft=_OFFER[:2], size=_OFFER[2:])
        self.buttons = even_columns(buttons, 4, TIGHT)


places = cache(Places)
