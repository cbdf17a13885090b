"""The cards that a player chooses among between ports: free finds, wares, and the ways at a fork."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from typing import NamedTuple

from game.features.voyage.model.build import Find, Kind, Line
from game.features.voyage.model.chart import Port
from game.features.voyage.text.voyage import coins_text
from game.features.voyage.widgets.pictures import (
    draw_charm,
    draw_coins,
    draw_port_within,
    draw_thing,
    draw_times,
)
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import clamp
from game.platform.drawing.styles import BODY, LABEL, SMALL_LABEL, SUBHEADING, TAG, TITLE
from game.platform.drawing.theme import WHITE, Colour, faded
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, Viewport
from game.platform.language import _
from game.platform.language.numbers import chance
from game.ui.buttons import DEPTH, Raised
from game.ui.control import Pressable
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
    TIGHT,
    Extent,
    Share,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.phrase import cap, draw_phrase
from game.ui.shapes import draw_pill
from game.ui.text import text_height
from game.ui.tones import Tone
from game.ui.widget import Widget

_PICTURE = 100
_SMALLEST_PICTURE = 56
_DIE = 48
_PRICE = 52
_WEATHER = 44
_LINE = BODY.tight_leading()
_NOTE = TAG.tight_leading()
_FADE_SECONDS = 0.25


class Odds(NamedTuple):
    """The chance of reaching the next port's goal after one choice, and whether it is the highest."""

    chance: float
    is_best: bool


class Card(NamedTuple):
    """All that a card shows."""

    subject: Find | Port
    heading: str
    name: str
    line: str
    note: str = ""
    is_note_bad: bool = False
    price: int | None = None
    is_too_dear: bool = False
    odds: Odds | None = None


class CardFace(Widget):
    """A card for display only, as once the player has picked one. The cards not picked can fade out."""

    card: Card
    fades_from: float | None = None
    """When the card began to fade away, if it does."""

    animated = True

    def content_height(self, width: float) -> float:
        return _card_height(self.card, width, self.viewport)

    def paint(self, canvas: Canvas) -> None:
        gone = 0 if self.fades_from is None else clamp((canvas.time - self.fades_from) / _FADE_SECONDS)
        with canvas.faded(1 - gone):
            canvas.replay(self._front, None, lambda on: _draw_card(on, self.area, self.card, on.theme.paper))


class CardButton(Pressable):
    """A card as a button that picks it, with its shortcut key."""

    card: Card
    quiet: bool = field(default=True, kw_only=True)
    commits: bool = field(default=True, kw_only=True)

    def content_height(self, width: float) -> float:
        return _card_height(self.card, width, self.viewport)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        area = self.area.move(0, SLIM / 2 * (self.state is ControlState.PRESSED))
        colour = WHITE if self.state is ControlState.HOVERED else theme.paper
        _draw_card(canvas, area, self.card, colour, self.key)


class CoinButton(Raised, Pressable):
    """A tall button with some words, the coins that it costs or pays, and its key."""

    coins: int
    pays: bool = field(default=False, kw_only=True)
    odds: Odds | None = field(default=None, kw_only=True)
    height: Extent | None = field(default=FILL, kw_only=True)
    quiet: bool = field(default=True, kw_only=True)
    commits: bool = field(default=True, kw_only=True)

    shows_key = True

    def content_height(self, width: float) -> float:
        return self._label_height(width) + CHIP + self._odds_height + 2 * TIGHT + DEPTH

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        return [self.label, coins_text(self.coins)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink = self.colour(canvas, Tone.PLAIN)
        heights = self._label_height(self.area.w), CHIP + SLIM, self._odds_height
        label, foot, odds = rows(inset(self.face, TIGHT), *heights, align=CENTRE)
        if self.odds:
            draw_odds(canvas, chance(self.odds.chance), self.odds, odds, CENTRE)
        canvas.label(self.label, label, LABEL, ink, CENTRE)
        coins, key = columns(foot, _PRICE + TIGHT, LINK + TIGHT if self.key else 0, gap=TIGHT, align=CENTRE)
        draw_coins(canvas, f"+{self.coins}" if self.pays else self.coins, coins, LABEL, ink, CENTRE)
        draw_phrase(canvas, [cap(self.key, ink)], key)

    @property
    def _odds_height(self) -> float:
        return CHIP + SLIM if self.odds else 0

    def _label_height(self, width: float) -> float:
        return text_height(self.label, LABEL, width - 2 * TIGHT, self.viewport, 3)


class SoldOut(Widget):
    """The outline that is left where a ware has been bought."""

    def paint(self, canvas: Canvas) -> None:
        canvas.ring(self.area, faded(canvas.theme.muted, 0.25), SOFT)
        canvas.label(_("Sold"), inset(self.area, GAP), LABEL, canvas.theme.muted, CENTRE)


def prepare_pictures(canvas: Canvas, offer: Sequence[Find]) -> Iterator[None]:
    """Pre-render the pictures of some finds' cards, yielding after each."""
    for find in offer:
        _draw_picture(canvas, find, canvas.viewport.area.move_to(h=_PICTURE))
        yield


def draw_odds(canvas: Canvas, text: str, odds: Odds, room: Area, align: float = RIGHT) -> None:
    """Draw odds on a pill, in gold if they are the best."""
    theme = canvas.theme
    colours = (theme.gold, theme.on_gold) if odds.is_best else (theme.ink, theme.paper)
    draw_pill(canvas, text, centred(room, room.w, CHIP), SMALL_LABEL, colours, align)


def _text_heights(card: Card, width: float) -> tuple[float, float]:
    """Return the heights of the description and of the note, on a card of some width."""
    room = width - 2 * GAP - SLIM
    note = fonts.line_count(card.note, _NOTE, room) * _NOTE.line if card.note else 0
    return fonts.line_count(card.line, _LINE, room) * _LINE.line, note


def _card_height(card: Card, width: float, viewport: Viewport) -> float:
    """Return the least height of a card."""
    name = text_height(card.name, SUBHEADING, width - 2 * GAP, viewport, 2)
    return LINK + _SMALLEST_PICTURE + name + sum(_text_heights(card, width)) + 2 * TIGHT


def _draw_card(canvas: Canvas, area: Area, card: Card, colour: Colour, key: str = "") -> None:
    """Draw a card: heading, picture, name, description and note. Long text shrinks the picture."""
    theme = canvas.theme
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, colour, SOFT, theme.paper_deep)
    spare = area.h - _card_height(card, area.w, canvas.viewport)
    picture_height = min(_PICTURE + SLIM, _SMALLEST_PICTURE + max(0, spare))
    name_height = text_height(card.name, SUBHEADING, area.w - 2 * GAP, canvas.viewport, 2)
    note_height = _text_heights(card, area.w)[1]
    head, picture, name, line, foot = rows(
        inset(area, GAP, TIGHT), LINK, picture_height, name_height, FILL, note_height
    )
    _draw_head(canvas, head, card, key)
    with canvas.faded(0.45 if card.is_too_dear else 1):
        _draw_picture(canvas, card.subject, picture)
    if card.odds:
        draw_odds(canvas, chance(card.odds.chance), card.odds, picture.move_to(h=CHIP).move(TIGHT, 0))
    canvas.label(card.name, name, SUBHEADING, theme.ink, CENTRE)
    canvas.paragraph(card.line, line, _LINE, theme.ink, CENTRE)
    if card.note:
        canvas.paragraph(card.note, foot, _NOTE, theme.red if card.is_note_bad else theme.teal, CENTRE)


def _draw_head(canvas: Canvas, head: Area, card: Card, key: str) -> None:
    """Draw the top line of a card: its shortcut key, its heading, such as "A CHARM", and any price."""
    theme = canvas.theme
    _key, heading, price = columns(head, CHIP + SLIM, FILL, CHIP + SLIM if card.price is None else _PRICE)
    draw_phrase(canvas, [cap(key, theme.ink)], head, LEFT)
    canvas.label(card.heading, heading, TAG, theme.ink_soft, CENTRE)
    if card.price is not None:
        draw_coins(canvas, card.price, price, LABEL, theme.red if card.is_too_dear else theme.ink)


def _draw_picture(canvas: Canvas, subject: Find | Port, area: Area) -> None:
    """Draw the picture on a card. A better box has its new multiplier, such as "×2", above its dice."""
    if isinstance(subject, Port):
        sea = centred(area, min(area.w, 2.2 * area.h), area.h - SLIM)
        canvas.panel(sea, canvas.theme.sky, ROUND)
        draw_port_within(canvas, subject, inset(sea, TIGHT, SLIM))
        if subject.weather:
            draw_charm(canvas, subject.weather, centred(sea.move(sea.w / 2, 0), _WEATHER))
    elif subject.kind is Kind.BETTER and isinstance(subject.what, Line):
        tag, dice = rows(area, Share(62), Share(38), gap=SLIM)
        draw_times(
            canvas, subject.what.pattern.times, tag, TITLE._replace(size=min(TITLE.size, tag.h)), CENTRE
        )
        draw_thing(canvas, subject.what, dice, min(CHIP, dice.h))
    else:
        draw_thing(canvas, subject.what, centred(area, area.w, min(area.h, _PICTURE)), _DIE)
