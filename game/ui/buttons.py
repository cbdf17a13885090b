"""Buttons with a 3D look: `Button` shows a label and its shortcut key, and `Tile` holds any widgets."""

from collections.abc import Sequence
from dataclasses import field

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.pen import Picture
from game.platform.drawing.styles import HEADING, LABEL, SMALL_LABEL, SUBHEADING, Style
from game.platform.drawing.theme import HIGH_CONTRAST, WHITE, faded, mix
from game.platform.drawing.units import CENTRE, Area
from game.platform.language.breaks import pieces
from game.ui.containers import Padding, Row
from game.ui.control import Control, Pressable
from game.ui.inputs import ControlState, InputState
from game.ui.layout import (
    BUTTON,
    FIT,
    GAP,
    ICON,
    LARGE_BUTTON,
    PAD,
    SLIM,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.phrase import Run, cap, draw_phrase, phrase_width
from game.ui.shapes import button_radius, draw_focus
from game.ui.text import Phrase
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

DEPTH = 5
"""How far a button stands up from the screen."""


class Raised(Control, kw_only=True):
    """The base class of controls drawn as 3D buttons, which brighten on hover and sink when pressed."""

    gold: bool = False
    """Whether the button is coloured gold, to mark it as the main one to press next."""

    @property
    def face(self) -> Area:
        """The rectangle of the button's top surface, which is lower while it is pressed or disabled."""
        return self.area.move_to(h=self.area.h - DEPTH).move(0, self.content_shift())

    def content_height(self, width: float) -> float:
        return BUTTON

    def content_shift(self) -> float:
        return {ControlState.DISABLED: DEPTH // 2, ControlState.PRESSED: DEPTH - 1}.get(self.state, 0)

    def ground_inside(self) -> Ground:
        if not self.enabled:
            return Ground.DISABLED
        return Ground.GOLD if self.gold else Ground.PAPER if self.chosen else Ground.DARK

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        radius = button_radius(self.area)
        if not self.enabled:
            canvas.panel(self.face, mix(theme.button, theme.sky, 0.6), radius)
            return
        top, bottom, edge = {
            Ground.GOLD: (theme.gold, theme.gold_deep, theme.gold_edge),
            Ground.PAPER: (theme.paper, theme.paper_deep, mix(theme.rule, theme.ink, 0.3)),
            Ground.DARK: (mix(theme.button, WHITE, 0.04), theme.button, theme.button_edge),
        }[self.ground_inside()]
        if self.state is ControlState.HOVERED:
            light = 0.3 if self.gold else 0.1
            top = mix(top, WHITE, light)
            bottom = mix(bottom, WHITE, light)
        canvas.panel(self.area.move_to(h=self.area.h - DEPTH).move(0, DEPTH), edge, radius)
        canvas.panel(self.face, top, radius, bottom)
        canvas.ring(self.face, theme.outline if theme is HIGH_CONTRAST else faded(WHITE, 0.1), radius)

    def paint_focus(self, canvas: Canvas) -> None:
        draw_focus(canvas, self.area, canvas.theme.ink if self.ground is Ground.PAPER else WHITE)


class Button(Raised, Pressable):
    """A push button that shows its label and any shortcut key, and calls a function when pressed."""

    note: str = field(default="", kw_only=True)
    """Smaller words that follow the label."""
    icon: Picture | None = field(default=None, kw_only=True)
    """A picture that is shown in place of the label."""
    style: Style | None = field(default=None, kw_only=True)
    """The label's text style. With None, the style is chosen by the button's height."""

    shows_key = True

    def content_width(self) -> float:
        if self.icon:
            return max(BUTTON, ICON + phrase_width([cap(self.key)]) + 2 * GAP)
        return phrase_width(self._runs(self.style or LABEL)) + 2 * PAD

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        return [self.label, self.note]

    def look(self) -> object:
        if type(self).paint is not Button.paint:
            return None
        return self.label, self.note, self.icon, self.style, self.ground_inside()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink = self.colour(canvas, Tone.PLAIN)
        if self.icon:
            caps = [cap(self.key, ink)]
            gap = TIGHT if self.key else 0
            icon, keys = columns(self.face, ICON, phrase_width(caps), gap=gap, align=CENTRE)
            canvas.art(self.icon, centred(icon, ICON), ink)
            draw_phrase(canvas, caps, keys)
        else:
            runs = [run._replace(ink=ink) for run in self._runs(self.style or self._style_for_height())]
            _draw_words(canvas, runs, inset(self.face, TIGHT - 2))

    def _runs(self, style: Style) -> list[Run]:
        return [Run(self.label, style), Run(self.note, SMALL_LABEL), cap(self.key)]

    def _style_for_height(self) -> Style:
        if self.area.h <= BUTTON + 0.5:
            return SMALL_LABEL
        if not self.gold:
            return LABEL
        return HEADING if self.area.h > LARGE_BUTTON + 0.5 else SUBHEADING


class Tile(Raised, Pressable):
    """A button whose content is a row of widgets, such as a picture and text, then any shortcut key.

    Speech says the button's label, and then the text of those widgets.
    """

    items: Sequence[Widget | None]
    gap: float = field(default=TIGHT, kw_only=True)
    padding: Padding = field(default=(GAP, 0), kw_only=True)

    def attach(self, inputs: InputState, ground: Ground) -> None:
        key = inputs.keys.key_for(self.command)
        keys = Phrase([cap(key)], width=FIT) if key else None
        self._row = Row([*self.items, keys], gap=self.gap, padding=self.padding)
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return [self._row]

    def content_width(self) -> float:
        return self._row.needed_width()

    def content_min_width(self) -> float:
        return self._row.least_width()

    def content_height(self, width: float) -> float:
        return self._row.needed_height(width) + DEPTH

    def arrange(self) -> None:
        self._row.place(self.area.move_to(h=self.area.h - DEPTH))


def _draw_words(canvas: Canvas, runs: Sequence[Run], room: Area) -> None:
    """Draw a button's label, note and shortcut key side by side.

    If they are too wide and the button is tall enough, the label goes on a line above the other two.
    """
    label, *rest = runs
    can_stack = room.h >= label.style.size + TAG_HEIGHT and phrase_width(rest) > 0
    is_whole = (
        canvas.measure(label.text, label.style) <= room.w
        or len(pieces(label.text)) == 1
        or room.h < 2 * label.style.tight_leading().line
    )
    if can_stack and is_whole and canvas.is_too_wide(phrase_width(runs, canvas.measure), room.w):
        gap = min(SLIM, (room.h - label.style.size - TAG_HEIGHT) / 3)
        upper, lower = rows(room, label.style.size, TAG_HEIGHT, gap=gap, align=CENTRE)
        draw_phrase(canvas, [label], upper)
        draw_phrase(canvas, rest, lower)
    else:
        draw_phrase(canvas, runs, room)
