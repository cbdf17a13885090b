"""The widgets for what is aboard: a tile for each thing, and the buttons that give one up to make room."""

from collections.abc import Iterator, Sequence
from dataclasses import field

from game.features.voyage.model.build import Line, Thing
from game.features.voyage.text.finds import plain_name, whole_line
from game.features.voyage.widgets.cards import Odds, draw_odds
from game.features.voyage.widgets.pictures import draw_thing, draw_times
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL
from game.platform.drawing.theme import WHITE, faded, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import _
from game.platform.language.numbers import chance
from game.ui.buttons import DEPTH, Raised
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import CHIP, FILL, ROUND, SLIM, TAG_HEIGHT, TIGHT, columns, inset, rows
from game.ui.phrase import cap, draw_phrase
from game.ui.text import text_height
from game.ui.tones import Tone
from game.ui.widget import Widget

_SWAP_CHARM = 64
_SWAP_DICE = 120
_SWAP_ODDS = 140
_BERTH_HEIGHT = 68


class SwapButton(Raised, Pressable):
    """A button that gives up something aboard to make room for a find, and may show the resulting chance."""

    thing: Thing
    odds: Odds | None
    quiet: bool = field(default=True, kw_only=True)
    commits: bool = field(default=True, kw_only=True)

    def content_height(self, width: float) -> float:
        if isinstance(self.thing, Line):
            return CHIP + DEPTH
        return LABEL.line + self._line_height(self._parts(Area(0, 0, width, 0))[2].w) + DEPTH

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink = self.colour(canvas, Tone.PLAIN)
        key, picture, name, odds = self._parts(self.face)
        draw_phrase(canvas, [cap(self.key, ink)], key)
        draw_thing(canvas, self.thing, inset(picture, 0, SLIM))
        if not isinstance(self.thing, Line):
            name, line = rows(name, LABEL.line, self._line_height(name.w), align=CENTRE)
            canvas.label(whole_line(self.thing), line, BODY, ink)
        canvas.text(self.label, name, LABEL, ink)
        if self.odds:
            draw_odds(canvas, _("{chance} without", chance=chance(self.odds.chance)), self.odds, odds)

    def _line_height(self, width: float) -> float:
        return text_height(whole_line(self.thing), BODY, width, self.viewport, 3)

    def _parts(self, face: Area) -> list[Area]:
        """Split the button into four areas, left to right: shortcut key, picture, text and odds."""
        picture = _SWAP_DICE if isinstance(self.thing, Line) else _SWAP_CHARM
        return columns(inset(face, TIGHT), CHIP, picture, FILL, _SWAP_ODDS if self.odds else 0, gap=TIGHT)


class Berth(Pressable):
    """A tile for something that the player owns."""

    thing: Thing
    is_marked: bool
    quiet: bool = field(default=True, kw_only=True)

    def content_height(self, width: float) -> float:
        return _BERTH_HEIGHT

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        thing = self.thing
        canvas.panel(
            self.area,
            mix(theme.panel, WHITE, 0.08 * (self.is_marked or self.state is not ControlState.RESTING)),
            ROUND,
        )
        canvas.ring(
            self.area, theme.mint if self.is_marked else theme.outline, ROUND, 3 if self.is_marked else 1
        )
        picture, name = _berth_parts(self.area, thing, self.viewport)
        draw_thing(canvas, thing, picture)
        canvas.label(plain_name(thing), name, NOTE, theme.text, CENTRE)
        if isinstance(thing, Line) and thing.pattern.times > 1:
            edge = self.area.move_to(h=TAG_HEIGHT, centery=self.area.top)
            draw_times(canvas, thing.pattern.times, inset(edge, TIGHT), SMALL_LABEL, RIGHT)


class EmptyBerth(Widget):
    """An outlined tile for a free place among the player's boxes or charms, such as "Room for a box"."""

    text: str
    said: Said = field(default=Said.ASKED, kw_only=True)

    def content_height(self, width: float) -> float:
        return _BERTH_HEIGHT

    def paint(self, canvas: Canvas) -> None:
        canvas.ring(self.area, faded(canvas.theme.muted, 0.25), ROUND)
        canvas.paragraph(self.text, inset(self.area, TIGHT), NOTE, canvas.theme.muted, CENTRE, CENTRE)


def prepare_swaps(canvas: Canvas, things: Sequence[Thing]) -> Iterator[None]:
    """Pre-render the pictures on the buttons that give things up, yielding after each."""
    for thing in things:
        draw_thing(canvas, thing, canvas.viewport.area.move_to(h=_SWAP_CHARM))
        yield


def prepare_berths(canvas: Canvas, things: Sequence[Thing]) -> Iterator[None]:
    """Pre-render the pictures on the tiles of things aboard, yielding after each."""
    tile = canvas.viewport.area.move_to(h=_BERTH_HEIGHT)
    for thing in things:
        draw_thing(canvas, thing, _berth_parts(tile, thing, canvas.viewport)[0])
        yield


def _berth_parts(tile: Area, thing: Thing, viewport: Viewport) -> tuple[Area, Area]:
    """Split a thing's tile into the areas for its picture and for its name."""
    inside = inset(tile, SLIM, SLIM - 2)
    picture, name = rows(inside, FILL, text_height(plain_name(thing), NOTE, inside.w, viewport, 2) + 2)
    return inset(picture, SLIM, 1), name
