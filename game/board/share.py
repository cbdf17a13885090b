"""Sharing a daily or a voyage: the text goes to the clipboard, is shown either way, and can be saved."""

from pathlib import Path

from game.board.marks import draw_legend, draw_marks
from game.platform.devices import clipboard
from game.platform.devices.actions import Command
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LEAD, NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.player_text import printable
from game.session.store.files import write_note
from game.ui.context import Ui
from game.ui.controls import Control, Look
from game.ui.dialog import Card
from game.ui.layout import FILL, GAP, LINK, PAD, ROUND, SMALL_BUTTON, TIGHT, centred, inset, rows
from game.ui.router import Note

_WIDTH, _LINE, _MARK, _MARKS_LINE = 780, 36, 24, 2
_STYLE = LEAD.for_names()


class ShareDialog(Card):
    def __init__(self, ui: Ui, note: Note, folder: Path) -> None:
        """``folder`` is where the text is saved, if that is asked for."""
        self._note, self._folder, self._lines = note, folder, note.lines
        self._heights = [
            _LINE + _MARK * (fonts.width_of(line, _STYLE) > _WIDTH - 5 * PAD - 2 * GAP) for line in note.lines
        ]
        self._height = sum(self._heights) + 2 * GAP
        if clipboard.copy("\n".join(self._lines)):
            title, self._text = _("Copied"), _("Paste it to a friend. It gives away no dice.")
        else:
            title, self._text = _("No clipboard here"), _("Nothing could be copied, so here is the text.")
        super().__init__(ui, title, _WIDTH, SMALL_BUTTON + self._height + LINK * note.has_legend + TIGHT)
        self.focus = "ok"

    def controls(self) -> list[Control]:
        ok, save = self.button_areas(2)
        return [
            Control("ok", _("OK"), ok, self.back, Command.BACK, Look.GOLD),
            Control("save", _("Save as a file"), save, self._save, Command.SAVE),
        ]

    def _save(self) -> None:
        path = self._folder / self._note.file_name
        try:
            self.title, self._text = _("Saved"), printable(str(write_note(path, "\n".join(self._lines))))
        except OSError:
            self.title, self._text = (
                _("Not saved"),
                _("Yacht cannot write to {path}", path=printable(str(path))),
            )

    def paint(self, canvas: Canvas) -> None:
        theme, (text, note, legend) = canvas.theme, rows(self.body, SMALL_BUTTON, self._height, FILL)
        canvas.paragraph(self._text, text.move(0, -TIGHT), BODY, theme.text, CENTRE, CENTRE)
        note = inset(note, PAD)
        canvas.panel(note, theme.paper, ROUND)
        for index, row in enumerate(rows(inset(note, GAP, GAP), *self._heights)):
            if index == _MARKS_LINE:
                draw_marks(canvas, self._note.marks, centred(row, row.w, _MARK))
            else:
                canvas.label(self._lines[index], row, _STYLE, theme.ink, CENTRE)
        if self._note.has_legend:
            draw_legend(canvas, centred(legend, legend.w, NOTE.line), theme.muted)
