"""The controls that show a value and change it: one between two arrows, and a switch."""

from collections.abc import Callable, Sequence
from dataclasses import field
from typing import TypeVar

from game.platform.drawing import fonts, icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _
from game.platform.language.spoken import named
from game.ui.buttons import DEPTH, Raised
from game.ui.control import Pressable
from game.ui.inputs import InputState
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    SLIM,
    TIGHT,
    WIDE,
    Extent,
    Share,
    centred,
    columns,
    rows,
)
from game.ui.text import text_height
from game.ui.tones import Ground, Tone

T = TypeVar("T")

_TRACK = 64, 34
_KNOB = 24


def cycled(choices: Sequence[T], current: T, by: int) -> T:
    """Return the item that is ``by`` places after ``current`` in a sequence, wrapping round at the ends."""
    return choices[(choices.index(current) + by) % len(choices)]


def stepped(values: Sequence[int], current: int, by: int) -> int:
    """Return the next of the sorted ``values`` above ``current`` if ``by`` is 1, or below it if -1.

    If there is no value in that direction, return ``current``.
    """
    return next((value for value in values[::by] if (value - current) * by > 0), current)


class _Labelled(Raised, kw_only=True):
    """The base of `Chooser` and `Switch`: a button with a label at the left and a value at the right."""

    detail: str = ""
    """A smaller line under the label, which speech reads only when asked for the whole screen."""
    detail_is_value: bool = False
    """Whether the detail changes with the value, so that speech reads it with that."""
    value_width: Extent = Share(1.7)
    labelled: bool = True
    """Whether the label is shown. If not, the value takes the whole control."""

    shows_key = True

    def content_height(self, width: float) -> float:
        if not self.detail:
            return BUTTON
        room = self._parts(Area(0, 0, width, BUTTON))[0].w
        return SUBHEADING.line + text_height(self.detail, NOTE, room, self.viewport, 2) + TIGHT + DEPTH

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words, value = self._parts(self.face)
        ink = self.colour(canvas, Tone.PLAIN)
        if self.detail:
            detail_height = text_height(self.detail, NOTE, words.w, self.viewport, 2)
            words, lower = rows(words, SUBHEADING.line, detail_height, gap=-SLIM, align=CENTRE)
        if self.labelled:
            canvas.label(self.label, words, SUBHEADING if self.detail else LABEL, ink)
        self._paint_value(canvas, value)
        if self.detail:
            aside = None if self.detail_is_value else named(self.label, self.detail)
            with canvas.spoken(aside, Said.ASKED if aside else Said.LIVE):
                canvas.label(self.detail, lower, NOTE, self.colour(canvas, Tone.MUTED))

    def _paint_value(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def _parts(self, area: Area) -> list[Area]:
        """Split the control's area into two rectangles: the label's and the value's."""
        if not self.labelled:
            return [area, area]
        return columns(area, PAD, FILL, TIGHT, self.value_width, SLIM)[1::2]


class Chooser(_Labelled):
    """A control that shows one of several values between two arrows. Left and Right step through them.

    It calls ``turn(-1)`` or ``turn(1)`` to change the value. If ``turn`` is None, no arrows are drawn.
    """

    value: str
    turn: Callable[[int], object] | None
    """Moves to the previous value (-1) or the next (1)."""
    select: Callable[[], object] | None = field(default=None, kw_only=True)
    """What a press on neither arrow does, in place of moving to the next value."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self.adjust = self.turn
        super().attach(inputs, ground)

    def content_width(self) -> float:
        label = fonts.width_of(self.label, LABEL) + PAD + TIGHT if self.labelled else 0
        return label + fonts.width_of(self.value, LABEL) + 2 * (LINK + SLIM)

    def activate(self) -> None:
        arrow = self._arrow_under_pointer() if self.turn and self.inputs.keys.device.points else 0
        if self.select and not arrow:
            self.select()
        elif self.turn:
            self.turn(arrow or 1)

    def _arrow_under_pointer(self) -> int:
        area = self._parts(self.area)[1]
        x = self.inputs.pointer[0]
        return -1 if area.left - TIGHT < x < area.left + BUTTON else int(x > area.right - BUTTON)

    def _paint_value(self, canvas: Canvas, area: Area) -> None:
        if self.turn and self.enabled:
            back, area, on = columns(area, LINK, FILL, LINK)
            for arrow, part in ((icons.left, back), (icons.right, on)):
                canvas.art(arrow, centred(part, ICON), self.colour(canvas, Tone.MUTED))
        canvas.label(
            self.value, area, LABEL if self.enabled else BODY, self.colour(canvas, Tone.BEST), CENTRE
        )


class Switch(_Labelled, Pressable):
    """A toggle control for a setting: a label, the word "On" or "Off", and a sliding knob."""

    on: bool

    def _paint_value(self, canvas: Canvas, area: Area) -> None:
        theme = canvas.theme
        word, place, _end = columns(area, FILL, _TRACK[0], WIDE - GAP + SLIM, gap=GAP)
        track = centred(place, *_TRACK)
        canvas.text(
            _("On") if self.on else _("Off"), word, LABEL, theme.gold if self.on else theme.muted, RIGHT
        )
        canvas.panel(track, theme.gold if self.on else theme.button_edge, track.h / 2)
        canvas.ring(track, theme.gold if self.on else theme.outline, track.h / 2, 2)
        (end,) = columns(track, track.h, align=self.on)
        canvas.panel(centred(end, _KNOB), theme.on_gold if self.on else theme.muted, _KNOB / 2)
