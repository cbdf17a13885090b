"""The dialog that asks for the points in one box."""

from functools import partial

from game.features.score_pad.routes import AskPoints
from game.platform.devices.actions import Command, Device
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.context import Ui
from game.ui.dialogs.dialog import THIN_VEIL, Card, Dialog
from game.ui.layout import FILL, GAP, SLIM, SMALL_BUTTON, TIGHT
from game.ui.lists import ListView, Pager
from game.ui.text import Text
from game.ui.text_field import TextEditor, TextField
from game.ui.tones import Tone
from game.ui.widget import Widget

_COLUMNS = 9
_ROWS = 3
_FIELD_WIDTH = 130


class PointsDialog(Dialog):
    """A button for each score that a box can hold, and a field in which to type one."""

    veil = THIN_VEIL

    def __init__(self, ui: Ui, route: AskPoints) -> None:
        super().__init__(ui)
        self._route = route
        choices = route.choices
        self._pager = Pager("points", min(len(choices), _COLUMNS * _ROWS))
        offered = route.now if route.now is not None else choices[-1] if len(choices) <= 2 else None
        first = offered or choices[0]
        self._pager.fit(len(choices), choices.index(first))
        self._editor = TextEditor("" if offered is None else str(offered), len(str(choices[-1])), _digits)
        self._refused: str | None = None
        """The text that was last refused."""
        self.focus = f"points {first}" if self.keys.device is Device.GAMEPAD else "field"

    def build(self) -> Widget:
        route = self._route
        keys = [
            Button(
                f"points {points}",
                str(points),
                partial(self._choose, points),
                style=LABEL,
                chosen=points == route.now,
                height=SMALL_BUTTON - SLIM,
            )
            for points in self._pager.shown(route.choices)
        ]
        if self._refused == self._editor.text:
            note = Text(route.refusal or _("This box can’t hold that. Pick a number below."), BODY, Tone.BAD)
        else:
            note = Text(route.question, BODY, Tone.MUTED)
        field = TextField("field", route.title, self._editor, self._submit, width=_FIELD_WIDTH)
        choices = ListView(self._pager, keys, columns=min(_COLUMNS, len(keys)), gap=SLIM, height=FILL)
        body = Column([Row([note, field], gap=GAP), choices], gap=TIGHT, padding=(0, SLIM), align=CENTRE)
        buttons = [
            Button("cancel", _("Cancel"), self.back, command=Command.BACK),
            Button("empty", _("Empty the box"), self._empty) if route.empty else None,
            Button("done", _("Done"), self._submit, gold=True),
        ]
        return Card(route.title, body, buttons, over=route.over)

    def _submit(self) -> None:
        typed = self._editor.text
        if typed and int(typed) in self._route.choices:
            self._choose(int(typed))
        else:
            self._refused = typed
            self._editor = TextEditor(
                typed, self._editor.value.longest, _digits
            )  # selected, to be typed over
            self.ui.audio.play(Sound.REFUSE)

    def _choose(self, points: int) -> None:
        self.back()
        self._route.then(points)

    def _empty(self) -> None:
        self.back()
        if self._route.empty:
            self._route.empty()


def _digits(text: str) -> str:
    return "".join(str(int(character)) for character in text if character.isdecimal())
