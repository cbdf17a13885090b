"""Entering a name or a number: by typing, or on a keyboard drawn on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from game.platform.devices import clipboard
from game.platform.devices.actions import Action, Change, Command, Composed, Device, Edit, Typed
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _, language, pgettext
from game.platform.language.player_text import printable
from game.ui.button import draw_slab
from game.ui.context import Ui
from game.ui.controls import Control, Look
from game.ui.dialog import Card
from game.ui.layout import BUTTON, FILL, LINK, PAD, SLIM, TIGHT, even_columns, even_rows, inset, rows
from game.ui.router import TextPrompt
from game.ui.text_field import TextField, draw_field, index_at

_LETTERS = ("abcdefghijklm", "nopqrstuvwxyz", "áàâäãåçéèêëíï", "ñóôöõøúüßæœłš", "1234567890-’.")
_CYRILLIC = ("абвгдеёжзийклмноп", "рстуфхцчшщъыьэюя", *_LETTERS[:2], _LETTERS[-1])
"""A friend's seed still needs the Latin letters."""
_WIDTH, _FIELD = 860, 60


class NamingDialog(Card):
    def __init__(self, ui: Ui, blank: TextPrompt) -> None:
        letters = _CYRILLIC if language().script == "Cyrl" else _LETTERS
        self._blank, self._letters = blank, (blank.digits,) if blank.digits else letters
        key, self._gap = (LINK + 2, SLIM) if ui.view.screen.compact else (BUTTON, TIGHT)
        super().__init__(
            ui, blank.title, _WIDTH, _FIELD + LINK + len(self._letters) * (key + self._gap) - self._gap
        )
        self._composed = ""
        """What an input method has so far."""
        self.field = TextField(blank.text, blank.longest).changed(Change.SELECT_ALL)
        self._history: list[TextField] = []
        field_row, self._fault_line, self._keyboard = rows(self.body, _FIELD, LINK, FILL)
        self._field_area = inset(field_row, 2 * PAD)
        self.focus = f"letter {self._letters[0][0]}" if self.keys.device is Device.GAMEPAD else "field"

    @property
    def _text(self) -> str:
        return self.field.text.strip() or self._blank.text

    @property
    def text_field(self) -> Area:
        return self._field_area

    def tell(self, control: Control) -> list[str]:
        """Of a text that changes, the field says only that."""
        if control.id != "field":
            return []
        return [_("Type here"), self._composed or self.field.text or _("empty")]

    def _letter_keys(self) -> Iterator[tuple[str, str, Area]]:
        """Give each key's id, the letter that it would write now, and its place."""
        capital = self.field.text[: self.field.span[0]][-1:] in " -"
        for letters, row in zip(
            self._letters, even_rows(self._keyboard, len(self._letters), self._gap), strict=True
        ):
            for letter, area in zip(letters, even_columns(row, len(letters), self._gap), strict=True):
                yield f"letter {letter}", letter.upper() if capital and letter != "ß" else letter, area

    def controls(self) -> list[Control]:
        cancel, *spaces, erase, done = self.button_areas(3 if self._blank.digits else 4)
        return [
            Control(
                "field", self.title, self._field_area, self._press_field, look=Look.CUSTOM, adjust=self._step
            ),
            *(
                Control(name, letter, area, partial(self._write, letter), look=Look.CUSTOM)
                for name, letter, area in self._letter_keys()
            ),
            Control("cancel", _("Cancel"), cancel, self.back, Command.BACK),
            *(Control("space", pgettext("key", "Space"), area, partial(self._write, " ")) for area in spaces),
            Control("erase", _("Erase"), erase, partial(self._edit, Edit(Change.ERASE)), Command.ERASE),
            Control("done", _("Done"), done, self._done, look=Look.GOLD),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.UNDO: self._undo}

    def handle(self, action: Action) -> Control | None:
        if isinstance(action, Edit):
            self._edit(action)
        elif isinstance(action, Typed):
            self._composed = ""
            self._write(action.text)
        elif isinstance(action, Composed):
            self._composed = printable(action.text)
        else:
            return super().handle(action)
        self.focus = "field"
        return None

    def _change_to(self, field: TextField) -> None:
        if field.text != self.field.text:
            self._history.append(self.field)
        self.field = field

    def _write(self, text: str) -> None:
        allowed = "".join(filter(self._blank.digits.__contains__, text)) if self._blank.digits else text
        if allowed or not text:
            self._change_to(self.field.typed(allowed))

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
        if self._blank.fault(self._text):
            self.audio.play(Sound.REFUSE)
        else:
            self.back()
            self._blank.then(self._text)

    def paint(self, canvas: Canvas) -> None:
        draw_field(canvas, self.field, self._field_area, self._composed)
        canvas.text(self._blank.fault(self._text), self._fault_line, BODY, canvas.theme.coral, CENTRE)
        for name, letter, area in self._letter_keys():
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.state_of(name))
            canvas.text(letter, face, LABEL.for_names(), ink, CENTRE)
