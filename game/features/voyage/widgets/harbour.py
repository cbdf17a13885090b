"""The card for choosing a boat, and so the first sheet, when setting up a voyage."""

from game.features.voyage.model.stock import BOATS
from game.features.voyage.text.finds import name_of
from game.features.voyage.text.voyage import best_text, how_to_unlock
from game.features.voyage.widgets.pictures import draw_boat
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, STRONG, SUBHEADING
from game.platform.drawing.theme import WHITE, mix
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import FILL, GAP, ICON, PAD, SLIM, SOFT, TIGHT, centred, columns, even_rows, inset, rows

_HEIGHT = 190
_BOAT = 130
_SMALL_BOAT = 56
_NARROW = 370
"""The width below which a card has the small picture of its boat."""
_GLOW = {ControlState.HOVERED: 0.08, ControlState.PRESSED: 0.14}


class BoatCard(Pressable):
    """A button that picks a boat for a new voyage, and shows its starting boxes or how to unlock it."""

    is_locked: bool
    best: int
    """The best score with this boat on the chosen sea, or 0."""

    def content_height(self, width: float) -> float:
        return _HEIGHT

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        glow = 0 if self.is_locked else _GLOW.get(self.state, 0)
        canvas.panel(self.area, mix(theme.button if self.chosen else theme.panel, WHITE, glow), SOFT)
        canvas.ring(self.area, theme.mint if self.chosen else theme.outline, SOFT, 3 if self.chosen else 1)
        boat_width, sides = (_SMALL_BOAT, TIGHT + 2) if self.area.w < _NARROW else (_BOAT, PAD)
        picture, words = columns(inset(self.area, sides, GAP), boat_width, FILL, gap=sides)
        head, body = rows(words, SUBHEADING.line, FILL)
        name, mark = columns(head, FILL, ICON + SLIM)
        draw_boat(canvas, self.id, picture, opacity=0.3 if self.is_locked else 1)
        canvas.text(self.label, name, SUBHEADING, theme.muted if self.is_locked else theme.text)
        if self.is_locked:
            canvas.art(icons.lock, centred(mark, mark.w), theme.muted)
            canvas.paragraph(how_to_unlock(self.id), body, BODY, theme.muted)
            return
        if self.chosen:
            canvas.art(icons.tick, centred(mark, mark.w), theme.mint)
        boxes = BOATS[self.id]
        *places, best = even_rows(body, len(boxes) + 1)
        for line, row in zip(boxes, places, strict=True):
            canvas.text(name_of(line), row, BODY, theme.text)
        if self.best:
            canvas.text(best_text(self.best), best, STRONG, theme.gold)
