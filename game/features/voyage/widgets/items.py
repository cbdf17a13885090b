"""The widgets for items at a port: a tile for each, and the buttons for the ways to use one."""

from dataclasses import field

from game.features.voyage.model.items import Item
from game.features.voyage.widgets.pictures import draw_thing
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import NOTE, SMALL_LABEL
from game.platform.drawing.theme import WHITE, mix
from game.platform.drawing.units import CENTRE, RIGHT
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import CHIP, FILL, LINK, ROUND, SLIM, SMALL_ICON, centred, columns, inset, lines
from game.ui.phrase import cap, draw_phrase
from game.ui.widget import Widget

_HEIGHT = 46


class ItemTile(Pressable):
    """A button for an item that is aboard, with the chance that using it now would give."""

    item: Item
    odds: str
    helps: bool
    """Whether it would raise the chance by much."""
    focusable: bool = field(default=False, kw_only=True)

    shows_key = True

    def content_height(self, width: float) -> float:
        return _HEIGHT

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(
            self.area, mix(theme.button, WHITE, 0.12 * (self.state is not ControlState.RESTING)), ROUND
        )
        canvas.ring(self.area, theme.mint if self.helps else theme.outline, ROUND, 3 if self.helps else 1)
        picture, words = columns(inset(self.area, SLIM + 1, 3), LINK, FILL, gap=SLIM)
        draw_thing(canvas, self.item, picture)
        name, odds = lines(words, NOTE, SMALL_LABEL, gap=-SLIM)
        canvas.text(self.label, name, NOTE, theme.text)
        odds, key = columns(odds, FILL, CHIP + SLIM if self.key else 0)
        canvas.text(self.odds, odds, SMALL_LABEL, theme.mint if self.helps else theme.text)
        if self.key:
            draw_phrase(canvas, [cap(self.key, theme.text)], key, RIGHT)


class DieChange(Widget):
    """A die as it lies, an arrow, and the face that it would be turned to."""

    old: int
    new: int

    def content_height(self, width: float) -> float:
        return CHIP + 2

    def paint(self, canvas: Canvas) -> None:
        size = min(self.area.h, (self.area.w - SMALL_ICON) / 2 - 2)
        before, arrow, after = columns(self.area, size, SMALL_ICON, size, gap=2, align=CENTRE)
        draw_flat_die(canvas, centred(before, size), self.old)
        canvas.art(icons.right, centred(arrow, SMALL_ICON), canvas.theme.text)
        draw_flat_die(canvas, centred(after, size), self.new)
