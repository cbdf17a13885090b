"""Entering a name: by typing, or on a keyboard drawn on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from game.devices import clipboard
from game.devices.actions import Action, Change, Command, Device, Edit, Typed
from game.gfx.canvas import Canvas
from game.gfx.styles import LABEL
from game.gfx.units import CENTRE, Area
from game.text import _, pgettext
from game.ui.button import draw_slab
from game.ui.controls import Control, Look
from game.ui.dialog import Card
from game.ui.layout import BUTTON, FILL, PAD, TIGHT, even_columns, even_rows, inset, rows
from game.ui.scene import Ui
from game.ui.text_field import TextField, draw_field, index_at

LONGEST_NAME = 24
_LETTERS = ("abcdefghijklm", "nopqrstuvwxyz", "áàâäãåçéèêëíï", "ñóôöõøúüßæœłš", "1234567890-’.")
_WIDTH, _FIELD = 860, 60


class NamingDialog(Card):
    typing = True

    def __init__(self, ui: Ui, name: str, then: Callable[[str], None]) -> None:
        super().__init__(
            ui, _("Who sits here?"), _WIDTH, _FIELD + PAD + len(_LETTERS) * (BUTTON + TIGHT) - TIGHT
        )
        self.field = TextField(name, LONGEST_NAME).changed(Change.SELECT_ALL)
        self._old, self._then = name, then
        self._history: list[TextField] = []
        field_row, self._keyboard = rows(self.body, _FIELD, FILL, gap=PAD)
        self._field_area = inset(field_row, 2 * PAD)
        self.focus = "letter a" if self.keys.device is Device.GAMEPAD else "field"

    def _letter_keys(self) -> Iterator[tuple[str, str, Area]]:
        """Give each key's id, the letter that it would write now, and its place."""
        capital = self.field.text[: self.field.span[0]][-1:] in " -"
        for letters, row in zip(_LETTERS, even_rows(self._keyboard, len(_LETTERS), TIGHT), strict=True):
            for letter, area in zip(letters, even_columns(row, len(letters), TIGHT), strict=True):
                yield f"letter {letter}", letter.upper() if capital and letter != "ß" else letter, area

    def controls(self) -> list[Control]:
        cancel, space, erase, done = self.button_areas(4)
        return [
            Control(
                "field", _("Name"), self._field_area, self._press_field, look=Look.CUSTOM, adjust=self._step
            ),
            *(
                Control(name, letter, area, partial(self._write, letter), look=Look.CUSTOM)
                for name, letter, area in self._letter_keys()
            ),
            Control("cancel", _("Cancel"), cancel, self.back, Command.BACK),
            Control("space", pgettext("key", "Space"), space, partial(self._write, " ")),
            Control("erase", _("Erase"), erase, partial(self._edit, Edit(Change.ERASE)), Command.ERASE),
            Control("done", _("Done"), done, self._done, look=Look.GOLD),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.UNDO: self._undo}

    def handle(self, action: Action) -> Control | None:
        if isinstance(action, Edit):
            self._edit(action)
        elif not isinstance(action, Typed):
            return super().handle(action)
        elif action.text.strip() or self._history or not self.field.selected:
            self._write(action.text)  # but not the Space that opened this dialog, which arrives as text too
        self.focus = "field"
        return None

    def _change_to(self, field: TextField) -> None:
        if field.text != self.field.text:
            self._history.append(self.field)
        self.field = field

    def _write(self, text: str) -> None:
        self._change_to(self.field.typed(text))

    def _edit(self, edit: Edit) -> None:
        if edit.change is Change.PASTE:
            if text := clipboard.paste().strip():
                self._write(text)
        elif edit.change in (Change.COPY, Change.CUT):
            if self.field.selected and clipboard.copy(self.field.selected) and edit.change is Change.CUT:
                self._write("")
        else:
            self._change_to(self.field.changed(*edit))

    def _step(self, by: int) -> None:
        self._edit(Edit(Change.RIGHT if by > 0 else Change.LEFT))

    def _undo(self) -> None:
        if self._history:
            self.field = self._history.pop()

    def _press_field(self) -> None:
        if self.keys.device.points:
            self.field = self.field.caret_at(index_at(self.field, self._field_area, self.pointer[0]))
        else:
            self._done()

    def _done(self) -> None:
        self.back()
        self._then(self.field.text.strip() or self._old)

    def paint(self, canvas: Canvas) -> None:
        draw_field(canvas, self.field, self._field_area)
        for name, letter, area in self._letter_keys():
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.state_of(name))
            canvas.text(letter, face, LABEL.for_names(), ink, CENTRE)
