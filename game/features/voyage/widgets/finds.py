"""The widgets for choosing a find: its card, the buttons to discard, and tiles for owned boxes and charms."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from typing import NamedTuple

from engine import Charm
from game.features.voyage.model.build import Build, Find, Kind, Line
from game.features.voyage.text.voyage import KINDS, find_line, line_of, name_of
from game.features.voyage.widgets.pictures import dice_for, draw_charm, draw_dice_row, draw_times
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import clamp
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, SMALL_LABEL, SUBHEADING, TAG, TITLE
from game.platform.drawing.theme import WHITE, Colour, faded, mix
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, Viewport
from game.platform.language import _
from game.platform.language.numbers import chance
from game.ui.buttons import DEPTH, Raised
from game.ui.control import Control, Pressable
from game.ui.inputs import ControlState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    PAD,
    ROUND,
    SLIM,
    SOFT,
    TAG_HEIGHT,
    TIGHT,
    Share,
    centred,
    columns,
    inset,
    left_of,
    rows,
)
from game.ui.phrase import cap, draw_phrase
from game.ui.shapes import draw_pill
from game.ui.text import text_height
from game.ui.tones import Tone
from game.ui.widget import Widget

_PICTURE = 100
_SMALLEST_PICTURE = 72
_DIE = 48
_SMALL_DIE = 20
_LINE = BODY.tight_leading()
_FADE_SECONDS = 0.25
_SWAP_CHARM = 64
_SWAP_DICE = 120
_SWAP_ODDS = 140
_BERTH_HEIGHT = 68
_BERTH_PICTURE = 38


class Odds(NamedTuple):
    """The chance of reaching the next port's goal after one choice of find, and whether it is the highest."""

    chance: float
    is_best: bool


class FindCard(Widget):
    """A find's card for display only, once the player has picked one. The cards not picked can fade out."""

    find: Find
    fades_from: float | None = None
    """When the card began to fade away, if it does."""

    animated = True

    def content_height(self, width: float) -> float:
        return _card_height(self.find, "", width, self.viewport)

    def paint(self, canvas: Canvas) -> None:
        gone = 0 if self.fades_from is None else clamp((canvas.time - self.fades_from) / _FADE_SECONDS)
        with canvas.faded(1 - gone):
            canvas.replay(self._front, None, lambda on: _draw_card(on, self.area, self.find, on.theme.paper))


class FindButton(Pressable):
    """A find's card as a button that picks it, with its shortcut key and any odds for the next port."""

    find: Find
    odds: Odds | None
    note: str
    """A line for the foot of the card, or an empty string."""
    quiet: bool = field(default=True, kw_only=True)
    commits: bool = field(default=True, kw_only=True)

    def content_height(self, width: float) -> float:
        return _card_height(self.find, self.note, width, self.viewport)

    def paint(self, canvas: Canvas) -> None:
        area = self.area.move(0, SLIM / 2 * (self.state is ControlState.PRESSED))
        colour = WHITE if self.state is ControlState.HOVERED else canvas.theme.paper
        _draw_card(canvas, area, self.find, colour, self.key, self.odds, self.note)


class SwapButton(Raised, Pressable):
    """A button that discards a box or charm to make room for a find, and may show the resulting chance."""

    thing: Line | Charm
    odds: Odds | None
    quiet: bool = field(default=True, kw_only=True)
    commits: bool = field(default=True, kw_only=True)

    def content_height(self, width: float) -> float:
        if not isinstance(self.thing, Charm):
            return CHIP + DEPTH
        return LABEL.line + self._line_height(self._parts(Area(0, 0, width, 0))[2].w) + DEPTH

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink = self.colour(canvas, Tone.PLAIN)
        key, picture, name, odds = self._parts(self.face)
        draw_phrase(canvas, [cap(self.key, ink)], key)
        _draw_small_picture(canvas, self.thing, inset(picture, 0, SLIM))
        if isinstance(self.thing, Charm):
            name, line = rows(name, LABEL.line, self._line_height(name.w), align=CENTRE)
            canvas.label(line_of(self.thing), line, BODY, ink)
        canvas.text(self.label, name, LABEL, ink)
        if self.odds:
            _draw_odds(canvas, _("{chance} without", chance=chance(self.odds.chance)), self.odds, odds)

    def _line_height(self, width: float) -> float:
        return text_height(line_of(self.thing), BODY, width, self.viewport, 3)

    def _parts(self, face: Area) -> list[Area]:
        """Split the button into four areas, left to right: shortcut key, picture, text and odds."""
        picture = _SWAP_CHARM if isinstance(self.thing, Charm) else _SWAP_DICE
        return columns(inset(face, TIGHT), CHIP, picture, FILL, _SWAP_ODDS if self.odds else 0, gap=TIGHT)


class Berth(Control):
    """A tile for a box or charm that the player owns. Focusing it shows its effect; a press does nothing."""

    thing: Line | Charm
    is_marked: bool
    quiet: bool = field(default=True, kw_only=True)

    def activate(self) -> None:
        """Ignore a press, since the tile only shows information."""

    def content_height(self, width: float) -> float:
        return _BERTH_HEIGHT

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        thing = self.thing
        canvas.panel(self.area, mix(theme.panel, WHITE, 0.08 * self.is_marked), ROUND)
        canvas.ring(
            self.area, theme.mint if self.is_marked else theme.outline, ROUND, 3 if self.is_marked else 1
        )
        picture, name = rows(inset(self.area, SLIM, SLIM), _BERTH_PICTURE, FILL)
        _draw_small_picture(canvas, thing, inset(picture, SLIM))
        canvas.text(_plain_name(thing), name, NOTE, theme.text, CENTRE)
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


def prepare_pictures(canvas: Canvas, offer: Sequence[Find], build: Build) -> Iterator[None]:
    """Pre-render the pictures of the offered finds and the owned boxes and charms, yielding after each."""
    area = canvas.viewport.area
    for find in offer:
        _draw_picture(canvas, find, area.move_to(h=_PICTURE))
        yield
    for thing in build.things:
        _draw_small_picture(canvas, thing, area.move_to(h=_BERTH_PICTURE))
        yield


def _text_heights(find: Find, note: str, width: float, viewport: Viewport) -> tuple[float, float]:
    """Return the heights of a find's description and of its note, on a card of some width."""
    room = width - 2 * GAP
    note_height = text_height(note, TAG, room, viewport, 2) if note else 0
    return fonts.line_count(find_line(find), _LINE, room - SLIM) * _LINE.line, note_height


def _card_height(find: Find, note: str, width: float, viewport: Viewport) -> float:
    """Return the least height of a find's card."""
    above_text = LINK + _SMALLEST_PICTURE + HEADING.line
    return above_text + sum(_text_heights(find, note, width, viewport)) + 2 * TIGHT


def _draw_card(
    canvas: Canvas,
    area: Area,
    find: Find,
    colour: Colour,
    key: str = "",
    odds: Odds | None = None,
    note: str = "",
) -> None:
    """Draw a find's card: heading, picture, name, description and note. Long text shrinks the picture."""
    theme = canvas.theme
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, colour, SOFT, theme.paper_deep)
    spare = area.h - _card_height(find, note, area.w, canvas.viewport)
    picture_height = min(_PICTURE + SLIM, _SMALLEST_PICTURE + spare)
    note_height = _text_heights(find, note, area.w, canvas.viewport)[1]
    head, picture, name, line, foot = rows(
        inset(area, GAP, TIGHT), LINK, picture_height, HEADING.line, FILL, note_height
    )
    _draw_card_head(canvas, head, find, key, odds)
    _draw_picture(canvas, find, picture)
    canvas.text(_plain_name(find.what), name, SUBHEADING, theme.ink, CENTRE)
    canvas.paragraph(find_line(find), line, _LINE, theme.ink, CENTRE)
    canvas.label(note, foot, TAG, theme.teal, CENTRE)


def _draw_card_head(canvas: Canvas, head: Area, find: Find, key: str, odds: Odds | None) -> None:
    """Draw the top line of a find's card: its shortcut key, its kind (such as "A CHARM") and any odds."""
    kind = KINDS[find.kind]()
    room = inset(head, LINK)
    draw_phrase(canvas, [cap(key, canvas.theme.ink)], head, LEFT)
    if odds:
        pill = _draw_odds(canvas, chance(odds.chance), odds, head.move(SLIM, 0))
        if room.centerx + canvas.measure(kind, TAG) / 2 + TIGHT > pill.left:
            room = left_of(pill, room.inflate(TIGHT, 0))
    canvas.label(kind, room, TAG, canvas.theme.ink_soft, CENTRE)


def _draw_odds(canvas: Canvas, text: str, odds: Odds, room: Area) -> Area:
    """Draw odds on a pill at the right of an area, in gold if they are the best. Return the pill's area."""
    theme = canvas.theme
    colours = (theme.gold, theme.on_gold) if odds.is_best else (theme.ink, theme.paper)
    return draw_pill(canvas, text, centred(room, room.w, CHIP), SMALL_LABEL, colours, RIGHT)


def _draw_picture(canvas: Canvas, find: Find, area: Area) -> None:
    """Draw the picture on a find's card: a charm's medallion, or sample dice for a box.

    A find that upgrades a box has its new multiplier, such as "×2", above the dice.
    """
    thing = find.what
    if isinstance(thing, Charm):
        draw_charm(canvas, thing, centred(area, min(area.h, _PICTURE)))
    elif find.kind is Kind.BOX:
        draw_dice_row(canvas, dice_for(thing), area, _DIE)
    else:
        tag, dice = rows(area, Share(62), Share(38), gap=SLIM)
        draw_times(canvas, thing.pattern.times, tag, TITLE, CENTRE)
        draw_dice_row(canvas, dice_for(thing), dice, CHIP)


def _draw_small_picture(canvas: Canvas, thing: Line | Charm, area: Area) -> None:
    if isinstance(thing, Charm):
        draw_charm(canvas, thing, area)
    else:
        draw_dice_row(canvas, dice_for(thing), area, _SMALL_DIE)


def _plain_name(thing: Line | Charm) -> str:
    """Return the name of a charm, or of a box without its multiplier."""
    return name_of(thing.times(1) if isinstance(thing, Line) else thing)
