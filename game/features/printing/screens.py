"""The dialogs that save a score sheet or the finished games in the Documents folder, and say where."""

import re
import webbrowser
from pathlib import Path
from threading import Thread

from game.context import Context
from game.features.printing.model import HistoryJob
from game.features.printing.routes import SaveHistory, SaveSheet
from game.features.printing.text.sheet import sheet_page
from game.features.printing.text.spreadsheet import BYTE_ORDER_MARK
from game.platform.clock import local_time
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE
from game.platform.folders import documents_folder
from game.platform.language import N_, _, current_formats, ngettext, pgettext
from game.platform.language.player_text import printable
from game.session.store.files import write_note
from game.ui.buttons import Button
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.routes import Progress, Question
from game.ui.text import Paragraph
from game.ui.widget import Widget

_LONGEST_STEM = 40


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
        self.go.say(_("Asking your browser to open it…"))


def save_history(context: Context, route: SaveHistory) -> Progress:
    """Start reading the finished games behind a progress dialog, and then save them and say where."""
    path = documents_folder() / f"yacht-games-{context.clock():%Y-%m-%d}.csv"
    # Where the decimal mark is a comma, Excel expects semicolons, and puts any other row in one cell.
    separator = ";" if current_formats().numbers.decimal_mark == "," else ","
    context.store.database.catch_up()
    job = HistoryJob(context.store.database, separator)

    def finish() -> None:
        if job.result:
            context.go.interrupt(_write_history(path, **job.result))
        elif job.error:
            context.go.interrupt(Question(_("Not saved"), _("The work stopped before its end.")))

    def cancel() -> None:
        job.stop()
        context.go.back()

    job.start()
    return Progress(_("On its way"), job, {"reading": N_("Reading the games…")}, finish, cancel)


def _write_history(path: Path, text: str, games: int, damaged: int) -> Question:
    """Write CSV text to a file, and return the notice of how that went."""
    try:
        path = write_note(path, BYTE_ORDER_MARK + text.removesuffix("\n"))
    except OSError:
        return _not_saved(path)
    left_out = ngettext(
        "{count} game cannot be read, and was left out.",
        "{count} games cannot be read, and were left out.",
        damaged,
    )
    saved = ngettext("{count} game", "{count} games", games)
    lines = saved, left_out if damaged else "", printable(str(path))
    return Question(_("Saved"), "\n".join(filter(None, lines)))
