"""A line of text being edited, with its caret and selection."""

import re
from typing import NamedTuple

from game.platform.devices.actions import Change
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, Area
from game.platform.language.player_text import printable
from game.ui.layout import PAD, ROUND, SLIM, TIGHT, inset

_STYLE = HEADING.for_names()
_CARET_WIDTH = 3
_ERASING = {
    Change.ERASE: Change.LEFT,
    Change.ERASE_WORD: Change.WORD_LEFT,
    Change.DELETE: Change.RIGHT,
    Change.DELETE_WORD: Change.WORD_RIGHT,
}
"""With nothing selected, each of these removes what the caret would pass over."""


class TextField(NamedTuple):
    """What lies between ``anchor`` and ``caret`` is selected."""

    text: str
    longest: int
    anchor: int = 0
    caret: int = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def typed(self, text: str) -> "TextField":
        """Write in place of the selection. What would pass the limit is left out of the new text."""
        before, after = self.text[: self.span[0]], self.text[self.span[1] :]
        before = printable(before + text[: 4 * self.longest]).lstrip()[: max(0, self.longest - len(after))]
        return TextField(before + after, self.longest, len(before), len(before))

    def caret_at(self, index: int, selecting: bool = False) -> "TextField":
        return self._replace(anchor=self.anchor if selecting else index, caret=index)

    def changed(self, change: Change, selecting: bool = False) -> "TextField":
        """Make any change but those that need the clipboard."""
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


def index_at(field: TextField, area: Area, x: float) -> int:
    """Return the gap between letters that is nearest to a click."""
    width = min(fonts.width_of(field.text, _STYLE), inset(area, PAD).w)
    gaps = range(len(field.text) + 1)
    return min(gaps, key=lambda index: abs(area.centerx + width * (_share(field, index) - 0.5) - x))


def draw_field(canvas: Canvas, field: TextField, area: Area, composed: str = "") -> None:
    """What an input method has ``composed`` so far stands at the caret, with a line under it."""
    theme, room = canvas.theme, inset(area, PAD, TIGHT)
    if composed:
        start, end = field.span
        text = field.text[:start] + composed + field.text[end:]
        field = TextField(text, len(text), start, start + len(composed))
    canvas.panel(area, theme.paper, ROUND)
    width = canvas.measure(field.text, _STYLE, room.w)
    left, right = (room.centerx + width * (_share(field, index) - 0.5) for index in field.span)
    if composed:
        canvas.panel(room.move_to(x=left, w=right - left, y=room.bottom - 2, h=_CARET_WIDTH), theme.ink)
    elif field.selected:
        canvas.panel(room.move_to(x=left, w=right - left).inflate(SLIM, 0), faded(theme.gold, 0.7), SLIM)
    else:
        canvas.panel(inset(room, 0, SLIM).move_to(x=left - _CARET_WIDTH / 2, w=_CARET_WIDTH), theme.ink)
    canvas.text(field.text, room, _STYLE, theme.ink, CENTRE)


def _share(field: TextField, index: int) -> float:
    """How far along the text a gap lies, from 0 to 1."""
    return fonts.width_of(field.text[:index], _STYLE) / (fonts.width_of(field.text, _STYLE) or 1)
