"""A shallow tray with the five dice in a row, for screens that need the room beneath."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from engine import PLACES
from game.board.tray import RIM
from game.board.tray_view import tray_sprite
from game.platform.drawing import cube
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import SMALL_DIE, draw_die, draw_shadow
from game.platform.drawing.units import Area
from game.ui.layout import MARGIN, PAD, SOFT, TIGHT, centred, even_columns, inset
from game.ui.widget import Widget

_HEIGHT = 146
_COMPACT_HEIGHT = 104


class DiceStrip(Widget):
    """A low tray that shows five still dice in a row. A widget, such as a control, can cover each die."""

    faces: Sequence[int]
    over: Mapping[int, Widget] = field(default_factory=dict)
    """A widget for any die, by the die's place. It is given the die and the felt around it."""

    def children(self) -> Sequence[Widget]:
        return list(self.over.values())

    def content_height(self, width: float) -> float:
        return _COMPACT_HEIGHT if self.viewport.compact else _HEIGHT

    def arrange(self) -> None:
        areas = self._die_areas()
        for place, widget in self.over.items():
            widget.place(areas[place])

    def paint_back(self, canvas: Canvas) -> None:
        canvas.shadow(self.area.move(0, TIGHT), MARGIN, SOFT)
        canvas.put(tray_sprite(canvas, self.area), *canvas.to_pixels(self.area.topleft))

    def paint(self, canvas: Canvas) -> None:
        for area, face in zip(self._die_areas().values(), self.faces, strict=True):
            draw_shadow(canvas, area.center, self._die_size)
            draw_die(canvas, area.center, self._die_size, cube.resting(0), cube.showing(face))

    @property
    def _die_size(self) -> float:
        return min(SMALL_DIE, self.area.h * 0.58, (self.area.w - 2 * RIM) / len(PLACES) - PAD)

    def _die_areas(self) -> dict[int, Area]:
        row = centred(self.area, (self._die_size + PAD) * len(PLACES), inset(self.area, 0, RIM).h)
        return dict(zip(PLACES, even_columns(row, len(PLACES)), strict=True))
