"""The screen for saving a backup, and for choosing one to restore."""

from functools import partial

from game.context import Context
from game.features.backup.routes import Backups, Restore, SaveBackup
from game.features.backup.store.backup_files import Found, find_backups, name_for
from game.features.backup.text import automatic_name
from game.features.backup.widgets import EmptySlot, Lifebuoy
from game.platform.clock import local_time
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY, LEAD, NOTE, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.folders import documents_folder
from game.platform.language import _
from game.platform.language.dates import date_and_time
from game.platform.language.player_text import printable
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Panes
from game.ui.layout import (
    BUTTON,
    CARD,
    FILL,
    FIT,
    GAP,
    LARGE_BUTTON,
    LINK,
    PAD,
    SMALL_BUTTON,
    TIGHT,
    WIDE,
    Share,
)
from game.ui.lists import ListView, Pager
from game.ui.page import page
from game.ui.panels import Panel
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_PAGE_SIZE = 6
_NARROWEST_SAVE = 440
_NARROWEST_LIST = 660


class BackupsScreen(Screen):
    """A button that saves a backup, beside the list of the backups that have been found."""

    def __init__(self, context: Context, route: Backups) -> None:
        super().__init__(context)
        self._context = context
        self._documents = documents_folder()
        self._found: list[Found] = []
        self._pager = Pager("backups", _PAGE_SIZE)
        self.focus = "save"

    def enter(self) -> None:
        self._found = find_backups(self._documents, self._context.store.database.path)
        self._pager.fit(len(self._found))

    def build(self) -> Widget:
        save = Button(
            "save", _("Save a backup"), self._save, command=Command.SAVE, gold=True, height=LARGE_BUTTON
        )
        left = Column([_heading(_("Save")), self._about(), save], gap=GAP, min_width=_NARROWEST_SAVE)
        right = Column(
            [_heading(_("Restore")), self._list()], gap=GAP, width=Share(1.5), min_width=_NARROWEST_LIST
        )
        return page(_("Backups"), Panes([left, right], gap=WIDE))

    def _about(self) -> Widget:
        """Return the panel that says what a backup holds, and where it goes."""
        holds = _(
            "A backup is one file with every player and game, your own rules, the puzzles and the settings."
        )
        moving = _(
            "To move to a new computer, take the file along and restore it there."
            " Restoring adds what is missing, and deletes nothing."
        )
        where = _("It goes in {folder}", folder=printable(str(self._documents)))
        parts = [
            Lifebuoy(height=FILL, max_height=CARD + GAP),
            Paragraph(holds, LEAD, Tone.PLAIN, CENTRE, CENTRE, height=FILL),
            Paragraph(moving, BODY, Tone.MUTED, CENTRE, CENTRE, height=FILL),
            Paragraph(where, NOTE, Tone.MUTED, CENTRE, CENTRE, height=SMALL_BUTTON),
        ]
        return Panel(parts, gap=TIGHT, height=FILL)

    def _list(self) -> Widget:
        drop = Paragraph(_("Or drop a backup on this window."), BODY, Tone.MUTED, down=CENTRE)
        if not self._found:
            drop.height = LARGE_BUTTON
            nothing = Paragraph(_("No backups have been found yet."), BODY, Tone.MUTED, CENTRE)
            slot = EmptySlot([nothing], padding=PAD, align=CENTRE, height=FILL, min_height=CARD, order=1)
            return Column([slot, drop], gap=GAP, height=FILL)
        rows = [self._row(index, found) for index, found in enumerate(self._pager.shown(self._found))]
        rows += [EmptySlot([]) for _slot in range(_PAGE_SIZE - len(rows))]
        backups = ListView(self._pager, rows, beside_arrows=drop, height=FILL)
        return Column([backups], padding=(0, 0, 0, LARGE_BUTTON + GAP - SMALL_BUTTON - TIGHT), height=FILL)

    def _row(self, index: int, found: Found) -> Widget:
        name = automatic_name(found.path) if found.automatic else printable(found.path.name)
        when = date_and_time(local_time(found.saved))
        texts = [
            Text(name, BODY if found.automatic else STRONG, lines=1),
            Text(when, BODY, Tone.MUTED, RIGHT, lines=1, width=FIT),
        ]
        return Tile(
            f"backup {index}",
            name,
            partial(self.go.open, Restore(found.path)),
            texts,
            gap=GAP,
            padding=(PAD, 0),
            min_height=BUTTON,
            spoken=[_("Restore"), name, when],
        )

    def _save(self) -> None:
        self.go.open(SaveBackup(self._documents / name_for(self._context.clock())))


def _heading(text: str) -> Widget:
    return Text(text, SUBHEADING, Tone.MUTED, lines=1, height=LINK, spoken="")
