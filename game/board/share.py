"""The dialog for sharing a result: its text goes to the clipboard, is shown, and can be saved as a file."""

from game.board.figures import Marks, MarksLegend
from game.board.routes import Share
from game.platform.devices import clipboard
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE
from game.platform.folders import documents_folder
from game.platform.language import _
from game.platform.language.player_text import printable
from game.session.store.files import write_note
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.context import Ui
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import GAP, LINK, PAD, TIGHT
from game.ui.panels import Paper
from game.ui.text import Paragraph, Text
from game.ui.widget import Widget

_WIDTH = 780
_MARK = 24
_LINE_OF_MARKS = 2


class ShareDialog(Dialog):
    """A dialog that copies a result's text to the clipboard, shows it, and offers to save it as a file."""

    def __init__(self, ui: Ui, share: Share) -> None:
        super().__init__(ui)
        self._share = share
        self.focus = "ok"
        if clipboard.copy("\n".join(share.lines)):
            self._title = _("Copied")
            self._text = _("Paste it to a friend. It gives away no dice.")
        else:
            self._title = _("No clipboard here")
            self._text = _("Nothing could be copied, so here is the text.")

    def build(self) -> Widget:
        share = self._share
        lines: list[Widget] = [
            Text(line, LEAD.for_names(), align=CENTRE, min_height=LINK) for line in share.lines
        ]
        lines[_LINE_OF_MARKS] = Marks(share.marks, _MARK, height=LINK)
        note = Row([Paper(lines, flat=True, padding=GAP)], padding=(PAD, 0))
        text = Paragraph(self._text, align=CENTRE, min_height=LINK)
        body = Column([text, note, MarksLegend() if share.has_legend else None], gap=TIGHT + 2)
        buttons = [
            Button("ok", _("OK"), self.back, command=Command.BACK, gold=True),
            Button("save", _("Save as a file"), self._save, command=Command.SAVE),
        ]
        return Card(self._title, body, buttons, _WIDTH)

    def _save(self) -> None:
        path = documents_folder() / self._share.file_name
        try:
            self._text = printable(str(write_note(path, "\n".join(self._share.lines))))
            self._title = _("Saved")
        except OSError:
            self._title = _("Not saved")
            self._text = _("Yacht cannot write to {path}", path=printable(str(path)))
