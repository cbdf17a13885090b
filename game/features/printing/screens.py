"""The dialogs that save a score sheet or the finished games in the Documents folder, and say where."""

import re
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from threading import Thread

from game.context import Context
from game.features.printing.routes import SaveHistory, SaveSheet
from game.features.printing.store import listed_ids, read_game
from game.features.printing.text.sheet import sheet_page
from game.features.printing.text.spreadsheet import BYTE_ORDER_MARK, Spreadsheet
from game.platform.clock import local_time
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE
from game.platform.folders import documents_folder
from game.platform.language import _, current_formats, ngettext, pgettext
from game.platform.language.player_text import printable
from game.session.store.files import write_note
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import CARD, GAP, PAD
from game.ui.pictures import Bar
from game.ui.routes import Question
from game.ui.text import Paragraph, Text
from game.ui.widget import Widget

_LONGEST_STEM = 40
_BAR_STEPS = 100


def save_sheet(context: Context, route: SaveSheet) -> "SheetSavedDialog | Question":
    """Save a score sheet under the name of its rules and any date, and return the dialog that says so."""
    record = route.record
    words = re.findall(r"\w+", (record.rules if record else route.rules).name.lower()[:_LONGEST_STEM])
    if record and record.finished:
        words.append(f"{local_time(record.finished.timestamp()):%Y-%m-%d-%H%M}")
    path = documents_folder() / f"{'-'.join(['yacht-sheet', *words])}.html"
    try:
        return SheetSavedDialog(context, write_note(path, sheet_page(route.rules, record)))
    except OSError:
        return _not_saved(path)


def _not_saved(path: Path) -> Question:
    return Question(_("Not saved"), _("Yacht cannot write to {path}", path=printable(str(path))))


class SheetSavedDialog(Dialog):
    """Says where a score sheet is, and offers to open it. It stays, in case no browser comes up."""

    def __init__(self, context: Context, path: Path) -> None:
        super().__init__(context)
        self._path = path
        self.focus = "open"

    def build(self) -> Widget:
        text = _("Open it in a browser to print it:\n{path}", path=printable(str(self._path)))
        buttons = [
            Button("ok", _("OK"), self.back, command=Command.BACK),
            Button("open", pgettext("a file", "Open"), self._open, gold=True),
        ]
        return Card(_("Saved"), Paragraph(text, LEAD, align=CENTRE, down=CENTRE), buttons)

    def _open(self) -> None:
        """Open the sheet from a thread, since the call can last for as long as the browser runs."""
        Thread(target=webbrowser.open, args=[self._path.as_uri()], name="browser", daemon=True).start()


class SavingHistoryDialog(Dialog):
    """A progress bar while the finished games are read. It then gives way to a notice of where they went."""

    def __init__(self, context: Context, route: SaveHistory) -> None:
        super().__init__(context)
        self._store = context.store
        self._path = documents_folder() / f"yacht-games-{context.clock():%Y-%m-%d}.csv"
        self._saving = self._save()
        self._done = 1 / _BAR_STEPS
        self._notice: Question | None = None
        self.focus = "stop"

    @property
    def busy(self) -> bool:
        return True

    def work(self) -> Iterator[None]:
        for _step in self._saving:  # with `yield from`, a restart of the work would close the generator
            yield

    def update(self, seconds: float) -> None:
        if self._notice:
            self.back()
            self.go.interrupt(self._notice)

    def build(self) -> Widget:
        stage = Text(_("Reading the games…"), LEAD, align=CENTRE)
        bar = Bar(self._done, thickness=12)
        body = Column([stage, bar], gap=GAP, padding=(PAD, 0), align=CENTRE, min_height=CARD)
        return Card(_("On its way"), body, [Button("stop", _("Cancel"), self.back, command=Command.BACK)])

    def _save(self) -> Iterator[None]:
        """Read one game at each step, and write the file at the last."""
        # Where the decimal mark is a comma, Excel expects semicolons, and puts any other row in one cell.
        spreadsheet = Spreadsheet(";" if current_formats().numbers.decimal_mark == "," else ",")
        ids = listed_ids(self._store)
        for number, game_id in ids:
            yield
            if game := read_game(self._store, number, game_id):
                spreadsheet.add(game)
            if (done := round(_BAR_STEPS * number / len(ids)) / _BAR_STEPS) > self._done:
                self._done = done
                self.refresh()
        try:
            path = write_note(self._path, BYTE_ORDER_MARK + spreadsheet.text.removesuffix("\n"))
        except OSError:
            self._notice = _not_saved(self._path)
        else:
            games = ngettext("{count} game", "{count} games", spreadsheet.games)
            self._notice = Question(_("Saved"), f"{games}\n{printable(str(path))}")
