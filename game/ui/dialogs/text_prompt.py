"""The dialog for entering a name or a number, by typing or on a keyboard drawn on the screen."""

from functools import partial

from game.platform.devices.actions import Change, Command, Device
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _, language, pgettext, series
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.context import Ui
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import BUTTON, LINK, PAD, SLIM, TIGHT
from game.ui.routes import TextPrompt
from game.ui.text import Text
from game.ui.text_field import TextEditor, TextField
from game.ui.tones import Tone
from game.ui.widget import Widget

_LATIN = ("abcdefghijklm", "nopqrstuvwxyz", "áàâäãåçéèêëíï", "ñóôöõøúüßæœłš", "1234567890-’.")
_CYRILLIC = ("абвгдеёжзийклмноп", "рстуфхцчшщъыьэюя", *_LATIN[:2], _LATIN[-1])
"""The rows of keys for Russian. It keeps the Latin letters, which a friend's seed needs."""
_WIDTH = 860


class _LetterKey(Button):
    """A key of the on-screen keyboard. It is less tall with large text, so that all the rows fit."""

    def content_height(self, width: float) -> float:
        return BUTTON / self.viewport.zoom


class TextPromptDialog(Dialog):
    """A dialog with a text field and an on-screen keyboard.

    If the text is valid, Done closes the dialog and passes the text to the route's ``then``.
    """

    def __init__(self, ui: Ui, prompt: TextPrompt) -> None:
        super().__init__(ui)
        self._prompt = prompt
        self._letters = (
            [prompt.digits] if prompt.digits else _CYRILLIC if language().script == "Cyrl" else _LATIN
        )
        self.editor = TextEditor(prompt.text, prompt.longest, self._allowed)
        self._entered: list[str] = []
        """The texts that a repeating prompt has taken so far."""
        self.focus = f"letter {self._letters[0][0]}" if self.keys.device is Device.GAMEPAD else "field"

    def build(self) -> Widget:
        prompt = self._prompt
        editor = self.editor
        body = Column(
            [
                Row([TextField("field", prompt.title, editor, self._enter)], padding=(2 * PAD, 0)),
                self._note(),
                Column([self._key_row(letters) for letters in self._letters], gap=TIGHT - 2),
            ]
        )
        space = Button("space", pgettext("key", "Space"), partial(editor.write, " "))
        buttons = [
            Button("cancel", _("Close") if prompt.repeats else _("Cancel"), self.back, command=Command.BACK),
            None if prompt.digits else space,
            Button("erase", _("Erase"), partial(editor.edit, Change.ERASE), command=Command.ERASE),
            Button("another", _("Next name"), self._enter, enabled=bool(self._text))
            if prompt.repeats
            else None,
            Button("done", _("Done"), self._done, gold=True),
        ]
        return Card(prompt.title, body, buttons, _WIDTH)

    def _note(self) -> Widget:
        """Return the line under the field: what is wrong with the text, or what has been entered so far."""
        fault = self._fault
        words = fault or series(self._entered)
        if self._prompt.repeats and not words:
            words = _("Type each name in turn.")
        return Text(words, BODY, Tone.BAD if fault else Tone.GOOD, CENTRE, height=LINK - SLIM)

    def _key_row(self, letters: str) -> Widget:
        """Return one row of the on-screen keyboard, in capitals if the caret is at the start of a word."""
        value = self.editor.value
        is_capital = value.text[: value.span[0]][-1:] in " -"
        keys = []
        for letter in letters:
            written = letter.upper() if is_capital and letter != "ß" else letter
            press = partial(self.editor.write, written)
            keys.append(_LetterKey(f"letter {letter}", written, press, style=LABEL.for_names()))
        return Row(keys, gap=TIGHT - 2)

    @property
    def _text(self) -> str:
        """The text to submit: what was typed, stripped, or the initial text if the field is blank."""
        return self.editor.text.strip() or self._prompt.text

    def _allowed(self, text: str) -> str:
        digits = self._prompt.digits
        return "".join(character for character in text if character in digits) if digits else text

    @property
    def _fault(self) -> str:
        return self._prompt.fault(self._text) if self._text or not self._prompt.repeats else ""

    def _enter(self) -> None:
        """Take the text. A repeating prompt then waits for another, unless this one is empty."""
        text = self._text
        if self._prompt.repeats and text and not self._fault:
            self._entered.append(text)
            self.editor = TextEditor("", self._prompt.longest, self._allowed)
            self.focus = "field" if self.keys.device is not Device.GAMEPAD else self.focus
            self._prompt.then(text)
        else:
            self._done()

    def _done(self) -> None:
        if self._fault:
            self.ui.audio.play(Sound.REFUSE)
            return
        self.back()
        if self._text or not self._prompt.repeats:
            self._prompt.then(self._text)
