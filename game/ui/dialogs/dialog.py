"""The base class of dialogs, and `Card`, the panel that holds a dialog's title, body and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import field

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING
from game.platform.drawing.units import CENTRE, Area
from game.ui.containers import Column, Row
from game.ui.footer import Prompt
from game.ui.inputs import InputState
from game.ui.layout import BUTTON, FILL, GAP, LARGE_BUTTON, LINK, PAD, SLIM, TIGHT, WIDE, centred
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

BUTTON_WIDTH = 276
THIN_VEIL = 0.1
"""The veil of a dialog that leaves what it asks about in plain view."""
_SIDES = 36


class Dialog(Screen):
    """A screen that stands over another, which it dims. Its `build` returns a `Card`."""

    veil = 0.74
    opens_at_top = True

    def prompts(self) -> list[Prompt]:
        return []


class Card(Widget):
    """A dialog's panel, in the middle of the screen and as tall as its content."""

    title: str
    body: Widget
    buttons: Sequence[Widget | None]
    card_width: float = 640
    over: Callable[[], Sequence[float]] | None = field(default=None, kw_only=True)
    """Gives the area that the card takes, in place of the middle. It grows upwards if it must."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        buttons = [button for button in self.buttons if button]
        is_tight = inputs.viewport.compact
        row_height = BUTTON if self.over else BUTTON + 2 if is_tight else LARGE_BUTTON
        self.body.height = FILL
        self._column = Column(
            [
                Text(self.title, HEADING, Tone.BEST, CENTRE, lines=1, height=LINK if self.over else None),
                self.body,
                Row(buttons, gap=GAP, height=row_height, max_width=BUTTON_WIDTH * len(buttons)),
            ],
            gap=SLIM if self.over else GAP,
            padding=(PAD, GAP) if self.over else (_SIDES, WIDE),
        )
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return [self._column]

    def content_height(self, width: float) -> float:
        return 0 if self.over else self._column.needed_height(self._width(width)) + 2 * SLIM

    def arrange(self) -> None:
        if self.over:
            area = Area(*self.over())
            height = min(area.bottom, max(area.h, self._column.needed_height(area.w)))
            self._column.place(area.move_to(h=height, bottom=area.bottom))
        else:
            width = self._width(self.area.w)
            card = centred(self.area, width, self._column.needed_height(width))
            self._column.place(card.move_to(y=max(SLIM, card.y - TIGHT)))

    def paint_back(self, canvas: Canvas) -> None:
        card = self._column.area
        canvas.shadow(card.move(0, TIGHT), PAD, WIDE)
        canvas.panel(card, canvas.theme.panel, PAD)
        canvas.ring(card, canvas.theme.outline, PAD, 2)

    def _width(self, room: float) -> float:
        """Return the card's width: ``card_width``, or more with large text, limited to the room available."""
        return min(self.card_width + (BUTTON_WIDTH / 2 if self.viewport.compact else 0), room - 2 * GAP)
