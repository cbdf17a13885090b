"""Sharing a daily: the text goes to the clipboard, and is shown either way."""

from typing import TYPE_CHECKING

from game import clipboard
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold
from game.gfx.units import CENTRE, HEIGHT, WIDTH, Area, around
from game.play.share import DailyResult
from game.scenes.dialog import Dialog
from game.widgets.marks import draw_legend, draw_marks

if TYPE_CHECKING:
    from game.app import App


class ShareDialog(Dialog):
    def __init__(self, app: "App", result: DailyResult) -> None:
        self.result = result
        if clipboard.copy("\n".join(result.lines)):
            super().__init__(app, "Copied", "Paste it to a friend. It gives away no dice.")
        else:
            super().__init__(app, "No clipboard here", "Nothing could be copied, so here is the text.")

    @property
    def card(self) -> Area:
        return around((WIDTH / 2, HEIGHT / 2 - 10), 600, 450)

    def paint(self, canvas: Canvas) -> None:
        card, theme = self.card, canvas.theme
        canvas.text(self.text, (card.centerx, card.y + 94), body(19), theme.text, CENTRE)
        note = Area(card.x + 80, card.y + 124, card.w - 160, 172)
        canvas.panel(note, theme.paper, 14)
        for number, line in enumerate(self.result.lines):
            at = note.centerx, note.y + 32 + 36 * number
            if line[0] == self.result.marks[0].symbol:
                draw_marks(canvas, self.result.marks, at, 24)
            else:
                canvas.text(line, at, bold(20), theme.ink, CENTRE, note.w - 24)
        draw_legend(canvas, (card.centerx, note.bottom + 26), theme.muted)
