"""The picture and the outlines on the screen of backups."""

from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.ui.containers import Column
from game.ui.layout import CARD, LINK, ROUND, centred
from game.ui.widget import Widget


class Lifebuoy(Widget):
    """A picture of a lifebuoy that takes only spare room, and is left out if there is too little."""

    def paint(self, canvas: Canvas) -> None:
        if self.area.h >= LINK:
            canvas.art(icons.lifebuoy, centred(self.area, min(CARD, self.area.h)))


class EmptySlot(Column):
    """A faint outline that is drawn in place of an unused row in the list of backups."""

    def paint(self, canvas: Canvas) -> None:
        canvas.ring(self.area, canvas.theme.outline, ROUND, opacity=0.5)
