"""The way to save a backup, and the backups that can be restored."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.features.backup.routes import Restore, SaveBackup
from game.features.backup.store.backup_files import Found, find_backups, name_for
from game.features.backup.text import automatic_name
from game.platform.clock import Clock, local_time
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LEAD, NOTE, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _
from game.platform.language.dates import date_and_time
from game.platform.language.player_text import printable
from game.ui.context import Ui
from game.ui.layout import (
    CARD,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    PAD,
    ROUND,
    SMALL_BUTTON,
    TIGHT,
    WIDE,
    Share,
    centred,
    columns,
    even_rows,
    inset,
    left_of,
    rows,
)
from game.ui.old.button import draw_slab
from game.ui.old.controls import Control, Look
from game.ui.old.frame import panes
from game.ui.old.pager import Pager
from game.ui.old.panels import draw_glass
from game.ui.old.scene import Scene

_SHOWN = 6
_COMPACT_SAVE, _COMPACT_LIST = 340, 500


class BackupsScene(Scene):
    def __init__(self, ui: Ui, documents: Path, save_file: Path, clock: Clock) -> None:
        super().__init__(ui, _("Backups"))
        self._documents, self._save_file, self._clock = documents, save_file, clock
        left, right = panes(
            self.screen, self.frame.body, (FILL, _COMPACT_SAVE), (Share(1.5), _COMPACT_LIST), gap=WIDE
        )
        self._save_head, self._about, self._save_button = rows(left, LINK, FILL, LARGE_BUTTON, gap=GAP)
        self._list_head, self._list, foot = rows(right, LINK, FILL, LARGE_BUTTON, gap=GAP)
        self._rows = even_rows(self._list, _SHOWN, TIGHT)
        self._drop, pager = columns(inset(foot, 0, TIGHT), Share(1.4), FILL, gap=GAP)
        self._pages, self.focus = Pager("backups", _SHOWN, pager), "save"

    @property
    def bottom(self) -> float:
        return self._drop.bottom

    def enter(self) -> None:
        self._found = find_backups(self._documents, self._save_file)
        self._pages.fit(len(self._found))

    @property
    def _shown(self) -> list[Found]:
        return self._found[slice(*self._pages.span)]

    def controls(self) -> list[Control]:
        return [
            Control("save", _("Save a backup"), self._save_button, self._save, Command.SAVE, Look.GOLD),
            *(
                Control(
                    f"backup {index}",
                    _name(found),
                    row,
                    partial(self.go.open, Restore(found.path)),
                    look=Look.CUSTOM,
                )
                for index, (found, row) in enumerate(zip(self._shown, self._rows, strict=False))
            ),
            *self._pages.controls(self._pages.turn),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            **dict.fromkeys((Command.PAGE_BACK, Command.SCROLL_BACK), partial(self._pages.turn, -1)),
            **dict.fromkeys((Command.PAGE_ON, Command.SCROLL_ON), partial(self._pages.turn, 1)),
        }

    def tell(self, control: Control) -> list[str]:
        found = {f"backup {index}": each for index, each in enumerate(self._shown)}.get(control.id)
        return [_("Restore"), control.label, date_and_time(local_time(found.saved))] if found else []

    def _save(self) -> None:
        self.go.open(SaveBackup(self._documents / name_for(self._clock())))

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        theme, about = canvas.theme, inset(self._about, PAD, GAP)
        picture, what, how, where = rows(
            about, 0 if self.screen.compact else CARD + GAP, FILL, FILL, SMALL_BUTTON, gap=TIGHT
        )
        with canvas.unspoken():
            canvas.text(_("Save"), self._save_head, SUBHEADING, theme.muted)
            canvas.text(_("Restore"), self._list_head, SUBHEADING, theme.muted)
        draw_glass(canvas, self._about)
        if picture.h:
            canvas.art(icons.lifebuoy, centred(picture, CARD))
        holds = _(
            "A backup is one file with every player and game, your own rules, the puzzles and the settings."
        )
        moving = _(
            "To move to a new computer, take the file along and restore it there."
            " Restoring adds what is missing, and deletes nothing."
        )
        canvas.paragraph(holds, what, LEAD, theme.text, CENTRE, CENTRE)
        canvas.paragraph(moving, how, BODY, theme.muted, CENTRE, CENTRE)
        canvas.paragraph(
            _("It goes in {folder}", folder=printable(str(self._documents))),
            where,
            NOTE,
            theme.muted,
            CENTRE,
            CENTRE,
        )
        canvas.paragraph(_("Or drop a backup on this window."), self._drop, BODY, theme.muted, down=CENTRE)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for row in self._rows[len(self._shown) :] if self._found else [self._list]:
            canvas.ring(row, theme.outline, ROUND, opacity=0.5)
        if not self._found:
            canvas.paragraph(
                _("No backups have been found yet."),
                inset(self._list, PAD),
                BODY,
                theme.muted,
                CENTRE,
                CENTRE,
            )
        for index, (found, row) in enumerate(zip(self._shown, self._rows, strict=False)):
            face, ink = draw_slab(canvas, row, Look.PLAIN, self.state_of(f"backup {index}"))
            line = inset(face, PAD)
            taken = canvas.text(date_and_time(local_time(found.saved)), line, BODY, theme.muted, RIGHT)
            canvas.text(_name(found), left_of(taken, line, GAP), BODY if found.automatic else STRONG, ink)
        self._pages.paint(canvas)


def _name(found: Found) -> str:
    return automatic_name(found.path) if found.automatic else printable(found.path.name)
