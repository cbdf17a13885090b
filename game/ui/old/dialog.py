"""A question or a notice, on a card over the scene beneath."""

from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING, LEAD
from game.platform.drawing.units import CENTRE, Area
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    PAD,
    SLIM,
    TIGHT,
    WIDE,
    centred,
    even_columns,
    inset,
    rows,
)
from game.ui.old.scene import Scene

_SIDES, _THIN_VEIL = 36, 0.1
_BUTTON_WIDTH = 276
_QUESTION_WIDTH, _MOST_LINES = 640, 30


class Card(Scene):
    """A dialog with a title, a body of a given height, and a row for its buttons."""

    veil, opens_at_top, stands_beside_footer = 0.74, True, True

    def __init__(self, ui: Ui, title: str, width: float, body_height: float) -> None:
        super().__init__(ui, title)
        self.take_size(width, body_height)

    def take_size(self, width: float, body_height: float) -> None:
        """A card that is taller than the screen scrolls."""
        screen, compact = self.screen.area, self.screen.compact
        across, down, gap, buttons = (
            (PAD, GAP, TIGHT, BUTTON + 2) if compact else (_SIDES, WIDE, GAP, LARGE_BUTTON)
        )
        height = body_height + HEADING.line + buttons + 2 * (down + gap)
        self.card = centred(screen, min(width, screen.w - 2 * GAP), height).move(0, 0 if compact else -TIGHT)
        self.card.top = max(self.card.top, SLIM)
        self._head, self.body, self.button_row = rows(
            inset(self.card, across, down), HEADING.line, FILL, buttons, gap=gap
        )

    def stand_over(self, area: Area, text: str) -> None:
        """Take just this area, and leave the rest of the scene in plain view. Large text may need more."""
        across, down = (GAP, SLIM + 2) if self.screen.compact else (PAD, GAP)
        needed = fonts.line_count(text, LEAD, area.w - 2 * across - SLIM) * LEAD.close_set().line
        height = max(area.h, needed + LINK + BUTTON + 2 * (down + SLIM)) if self.screen.compact else area.h
        self.card, self.veil = area.move_to(h=height, bottom=area.bottom), _THIN_VEIL
        self._head, self.body, self.button_row = rows(
            inset(self.card, across, down), LINK, FILL, BUTTON, gap=SLIM
        )

    @property
    def title_area(self) -> Area:
        return self._head

    @property
    def bottom(self) -> float:
        return self.card.bottom

    def button_areas(self, count: int) -> list[Area]:
        row = self.button_row
        return even_columns(
            centred(row, min(row.w, _BUTTON_WIDTH * count), row.h),
            count,
            TIGHT if self.screen.compact else GAP,
        )

    def prompts(self) -> list[Prompt]:
        return []

    def paint_backdrop(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.shadow(self.card.move(0, TIGHT), PAD, WIDE)
        canvas.panel(self.card, theme.panel, PAD)
        canvas.ring(self.card, theme.outline, PAD, 2)
        canvas.text(self.title, self.title_area, HEADING, theme.gold, CENTRE)
