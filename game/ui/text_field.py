"""The one text field: a line of text with a caret, a selection, the clipboard and undo."""

import re
from collections.abc import Callable, Sequence
from dataclasses import field
from typing import NamedTuple

from game.platform.devices import clipboard
from game.platform.devices.actions import Action, Change, Command, Composed, Edit, Typed
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING, Style
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.player_text import printable
from game.ui.control import TextInput
from game.ui.inputs import InputState
from game.ui.layout import PAD, ROUND, SLIM, TIGHT, inset
from game.ui.tones import Ground
from game.ui.widget import Shortcuts

_HEIGHT = 60
_CARET_WIDTH = 3
_ERASING = {
    Change.ERASE: Change.LEFT,
    Change.ERASE_WORD: Change.WORD_LEFT,
    Change.DELETE: Change.RIGHT,
    Change.DELETE_WORD: Change.WORD_RIGHT,
}
"""For each way of erasing, the move of the caret whose text it removes when nothing is selected."""


class EditedText(NamedTuple):
    """An immutable text with a caret and a selection, which runs from index ``anchor`` to ``caret``."""

    text: str
    longest: int
    anchor: int = 0
    caret: int = 0

    @property
    def span(self) -> tuple[int, int]:
        """The start and the end of the selection."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def typed(self, text: str) -> "EditedText":
        """Return a copy with ``text`` in place of the selection, cut short to keep to the length limit."""
        before = self.text[: self.span[0]]
        after = self.text[self.span[1] :]
        before = printable(before + text[: 4 * self.longest]).lstrip()[: max(0, self.longest - len(after))]
        return EditedText(before + after, self.longest, len(before), len(before))

    def caret_at(self, index: int, selecting: bool = False) -> "EditedText":
        return self._replace(anchor=self.anchor if selecting else index, caret=index)

    def changed(self, change: Change, selecting: bool = False) -> "EditedText":
        """Return a copy after one editing key, which moves the caret, selects or erases."""
        if change is Change.SELECT_ALL:
            return self._replace(anchor=0, caret=len(self.text))
        if change in _ERASING:
            return (self if self.selected else self.changed(_ERASING[change], selecting=True)).typed("")
        if self.selected and not selecting and change in (Change.LEFT, Change.RIGHT):
            return self.caret_at(self.span[change is Change.RIGHT])
        words = list(re.finditer(r"\w+", self.text))
        targets = {
            Change.LEFT: max(0, self.caret - 1),
            Change.RIGHT: min(len(self.text), self.caret + 1),
            Change.WORD_LEFT: max((word.start() for word in words if word.start() < self.caret), default=0),
            Change.WORD_RIGHT: min((w.end() for w in words if w.end() > self.caret), default=len(self.text)),
            Change.HOME: 0,
            Change.END: len(self.text),
        }
        return self.caret_at(targets[change], selecting)


class TextEditor:
    """The state of a text field: its text, caret and undo history. A screen keeps it between builds."""

    def __init__(self, text: str, longest: int, clean: Callable[[str], str] = str) -> None:
        """Start with all the text selected. ``clean`` is applied to whatever is typed or pasted."""
        self.value = EditedText(text, longest).changed(Change.SELECT_ALL)
        self.composed = ""
        """What an input method has so far, which is not yet part of the text."""
        self._clean = clean
        self._history: list[EditedText] = []

    @property
    def text(self) -> str:
        return self.value.text

    def write(self, text: str) -> None:
        """Replace the selection with text, filtered by ``clean``. Do nothing if all of it is filtered out."""
        self.composed = ""
        if (cleaned := self._clean(text)) or not text:
            self._change_to(self.value.typed(cleaned))

    def edit(self, change: Change, selecting: bool = False) -> None:
        """Move the caret, select, erase, or use the clipboard."""
        if change is Change.PASTE:
            if text := clipboard.paste().strip():
                self.write(text)
        elif change in (Change.COPY, Change.CUT):
            if self.value.selected and clipboard.copy(self.value.selected) and change is Change.CUT:
                self.write("")
        else:
            self._change_to(self.value.changed(change, selecting))

    def undo(self) -> None:
        if self._history:
            self.value = self._history.pop()

    def _change_to(self, value: EditedText) -> None:
        if value.text != self.text:
            self._history.append(self.value)
        self.value = value


class TextField(TextInput):
    """A control for editing one line of text. A text that is too long shows only the part by the caret."""

    editor: TextEditor
    submit: Callable[[], object]
    """What Enter does while the field has the focus."""
    style: Style = field(default=HEADING.for_names(), kw_only=True)
    paste: Callable[[], object] | None = field(default=None, kw_only=True)
    """What pasting does, in place of inserting the clipboard's text."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self.adjust = lambda by: self.editor.edit(Change.RIGHT if by > 0 else Change.LEFT)
        super().attach(inputs, ground)

    def content_height(self, width: float) -> float:
        return _HEIGHT

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        return [_("Type here"), self.editor.composed or self.editor.text or _("empty")]

    def shortcuts(self) -> Shortcuts:
        return {Command.UNDO: self.editor.undo, Command.ERASE: lambda: self.editor.edit(Change.ERASE)}

    def take_text(self, action: Action) -> bool:
        match action:
            case Edit(Change.PASTE) if self.paste:
                self.paste()
            case Edit(change, selecting):
                self.editor.edit(change, selecting)
            case Typed(text):
                self.editor.write(text)
            case Composed(text):
                self.editor.composed = printable(text)
            case _:
                return False
        return True

    def activate(self) -> None:
        if not self.inputs.keys.device.points:
            self.submit()
            return
        value = self.editor.value
        start, end = self._visible(value)
        shown = value.text[start:end]
        width = min(fonts.width_of(shown, self.style), inset(self.area, PAD).w)
        offset = self.inputs.pointer[0] - self.area.centerx
        gap = min(range(len(shown) + 1), key=lambda at: abs(width * (self._share(shown, at) - 0.5) - offset))
        self.editor.value = value.caret_at(start + gap)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        value = self.editor.value
        if composed := self.editor.composed:  # it stands at the caret, with a line under it
            first, last = value.span
            text = value.text[:first] + composed + value.text[last:]
            value = EditedText(text, len(text), first, first + len(composed))
        start, end = self._visible(value)
        shown = value.text[start:end]
        room = inset(self.area, PAD, TIGHT)
        width = canvas.measure(shown, self.style, room.w)
        shares = (self._share(shown, max(0, index - start)) for index in value.span)
        left, right = (room.centerx + width * (share - 0.5) for share in shares)
        canvas.panel(self.area, theme.paper, ROUND)
        if composed:
            canvas.panel(room.move_to(x=left, w=right - left, y=room.bottom - 2, h=_CARET_WIDTH), theme.ink)
        elif value.selected:
            canvas.panel(room.move_to(x=left, w=right - left).inflate(SLIM, 0), faded(theme.gold, 0.7), SLIM)
        else:
            canvas.panel(inset(room, 0, SLIM).move_to(x=left - _CARET_WIDTH / 2, w=_CARET_WIDTH), theme.ink)
        canvas.text(shown, room, self.style, theme.ink, CENTRE)

    def _visible(self, value: EditedText) -> tuple[int, int]:
        """Return the start and end indexes of the characters that fit in the field, around the caret."""
        width = fonts.width_of(value.text, self.style)
        room = inset(self.area, PAD).w
        if width <= room:
            return 0, len(value.text)
        count = max(1, int(len(value.text) * room / width))
        start = max(0, min(value.caret - count // 2, len(value.text) - count))
        return start, start + count

    def _share(self, text: str, index: int) -> float:
        """Return the width of the text before an index as a fraction of its whole width, from 0 to 1."""
        return fonts.width_of(text[:index], self.style) / (fonts.width_of(text, self.style) or 1)
