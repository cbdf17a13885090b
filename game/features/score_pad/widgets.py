"""The score pad's widgets: the entered dice, the keys for the six faces, and a cell of the sheet."""

from collections.abc import Collection, Mapping, Sequence

from engine import FACES, PLACES, Dice
from game.board.tray import RIM, Tray
from game.platform.devices.actions import FACES_TYPED
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_die, draw_flat_die, draw_shadow
from game.platform.drawing.styles import SMALL_LABEL
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import CENTRE, Area, around
from game.platform.language import pgettext
from game.ui.control import Control, Pressable
from game.ui.inputs import ControlState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    MARGIN,
    PAD,
    SHARP,
    SLIM,
    SOFT,
    TIGHT,
    centred,
    columns,
    even_columns,
    inset,
    rows,
)
from game.ui.phrase import cap, draw_phrase
from game.ui.shapes import draw_focus
from game.ui.widget import Widget

_KEY_HEIGHT = 132
_DIE_ON_KEY = 66
_KEY_SHADE = 0, 16, 20, 70


class EnteredDice(Widget):
    """The dice that have been entered, in a row along the top of the tray."""

    tray: Tray
    faces: Dice
    keep: Collection[int]
    """The places of the dice that a hint says to keep."""
    awaits_face: bool
    """Whether to outline the place of the next die."""
    controls: Mapping[int, Control]
    """The control that erases each die, by its place."""

    animated = True

    def children(self) -> Sequence[Widget]:
        return list(self.controls.values())

    def arrange(self) -> None:
        for place, control in self.controls.items():
            control.place(_die_area(self.tray, place))

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        tray = self.tray
        for place in PLACES[: len(self.faces)]:
            (x, y), height, pose, facing = tray.placing(place, canvas.time)
            draw_shadow(canvas, (x, y), tray.size, height)
            draw_die(canvas, (x, y - height), tray.size, pose, facing)
            if place in self.keep:
                area = _die_area(tray, place)
                canvas.ring(area, theme.gold, SOFT, SLIM)
                tag = "" if tray.is_shallow else pgettext("tag on a die", "Keep")
                canvas.text(tag, area.move_to(y=area.bottom, h=CHIP), SMALL_LABEL, theme.gold, CENTRE)
        if self.awaits_face:
            canvas.ring(_die_area(tray, PLACES[len(self.faces)]), faded(theme.text, 0.55), PAD, 2)


class FaceKeys(Widget):
    """Six keys along the foot of the tray, one for each face. They are hidden during a celebration."""

    tray: Tray
    is_faint: bool
    controls: Mapping[int, Control]
    """The control that enters each face. With none, the keys are only a picture."""

    animated = True

    def children(self) -> Sequence[Widget]:
        return list(self.controls.values())

    def arrange(self) -> None:
        row = rows(inset(self.area, MARGIN - TIGHT), FILL, _KEY_HEIGHT, RIM + GAP)[1]
        if self.tray.is_shallow:
            top = _die_area(self.tray, PLACES[0]).bottom + 2
            row = row.move_to(y=top, h=self.area.bottom - RIM - 2 - top)
        self._areas = dict(zip(FACES, even_columns(row, len(FACES), TIGHT), strict=True))
        for face, control in self.controls.items():
            control.place(self._areas[face])

    def paint(self, canvas: Canvas) -> None:
        if not self.tray.parading:
            lit = [face for face, each in self.controls.items() if each.state is not ControlState.RESTING]
            canvas.replay(self._front, (lit, self.inputs.shows_focus), lambda _: self._draw_keys(canvas, lit))

    def _draw_keys(self, canvas: Canvas, lit: Collection[int]) -> None:
        opacity = 0.4 if self.is_faint else 1
        for face, area in self._areas.items():
            key = self.inputs.keys.key_for(FACES_TYPED[face])
            if self.tray.is_shallow:
                die, foot = columns(inset(area, 2, SLIM), FILL, CHIP - 2 if key else 0)
            else:
                die, foot = rows(inset(area, 0, TIGHT), FILL, LINK if key else 0)
            canvas.panel(area, faded(WHITE, 0.2) if face in lit else _KEY_SHADE, SOFT)
            draw_flat_die(canvas, centred(die, min(_DIE_ON_KEY, *die.size)), face, opacity=opacity)
            draw_phrase(canvas, [cap(key, canvas.theme.text)], foot, opacity=opacity)
        for control in self.controls.values():
            if self.inputs.shows_focus and control.id == self.inputs.focus:
                draw_focus(canvas, inset(control.area, SLIM, SLIM))


class Cell(Pressable):
    """The control over one player's box on the sheet, which is outlined under the pointer."""

    def paint(self, canvas: Canvas) -> None:
        if self.state is not ControlState.RESTING:
            canvas.ring(self.area, canvas.theme.ink, SHARP, 2)


def _die_area(tray: Tray, place: int) -> Area:
    return inset(around((tray.x(place), tray.shelf), tray.size, tray.size * 1.16), -SLIM, -SLIM)
