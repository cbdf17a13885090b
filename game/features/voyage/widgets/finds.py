"""Drawing the three finds, and under them what is aboard."""

from functools import cache
from typing import NamedTuple

from engine import Charm
from engine.charms_json import MOST_CHARMS
from game.features.voyage.model.build import MOST_BOXES, Build, Find, Kind, Line
from game.features.voyage.text.voyage import KINDS, chance, find_line, line_of, name_of
from game.features.voyage.widgets.pictures import dice_for, draw_charm, draw_dice_row, draw_times
from game.features.voyage.widgets.route import route_height
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, SMALL_LABEL, SUBHEADING, TAG, TITLE
from game.platform.drawing.theme import WHITE, faded, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import N_, Message, _
from game.ui.inputs import ControlState
from game.ui.layout import (
    CARD,
    CHIP,
    FILL,
    GAP,
    LINK,
    MARGIN,
    PAD,
    ROUND,
    SLIM,
    SMALL_BUTTON,
    SOFT,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    rows,
)
from game.ui.old.button import draw_slab
from game.ui.old.controls import Look
from game.ui.old.frame import frame_of, grid, margin_of
from game.ui.phrase import cap, draw_phrase
from game.ui.shapes import draw_pill

_ABOVE, _CARD, _ABOARD, _PICTURE, _DIE, _SMALL_DIE, _MEDAL = 212, (300, 262), 68, 100, 48, 20, 38
_SWAP_PICTURE, _WITHOUT = 120, 140
_COMPACT_HEADLINE, _COMPACT_CARD = 74, 290


class Places:
    def __init__(self, screen: Viewport) -> None:
        """A compact screen has the finds first, and the map last."""
        page = inset(screen.area, margin_of(screen))
        self.aside: Area | None = None
        """Where a question stands, clear of the finds."""
        if screen.compact:
            self.headline, cards, self.line, boxes, charms, self.lifebuoys, self.map = rows(
                page,
                _COMPACT_HEADLINE,
                _COMPACT_CARD,
                SMALL_BUTTON,
                2 * _ABOARD + GAP,
                _ABOARD,
                LINK,
                route_height(screen),
                gap=TIGHT + 2,
            )
            self.cards = even_columns(cards, 3, GAP)
            self.berths = [*grid(boxes, 3, MOST_BOXES), *grid(charms, 3, MOST_CHARMS)]
        else:
            above, self.headline, cards, _space, aboard, self.line = rows(
                page, _ABOVE, 46, _CARD[1], SLIM, _ABOARD, CHIP, gap=TIGHT - 2
            )
            self.cards = columns(cards, *[_CARD[0]] * 3, gap=PAD + SLIM, align=CENTRE)
            self.berths = even_columns(aboard, MOST_BOXES + MOST_CHARMS, TIGHT)
            self.aside, self.lifebuoys = inset(above, 280, GAP), frame_of(screen).footer
            self.map = inset(screen.area, MARGIN / 2).move_to(y=GAP, h=route_height(screen))

    def berths_of(self, build: Build) -> dict[str, Area]:
        """Give the place of each box and charm that is aboard, by its id."""
        boxes = {line.id: area for line, area in zip(build.lines, self.berths, strict=False)}
        return boxes | {
            charm.id: area for charm, area in zip(build.charms, self.berths[MOST_BOXES:], strict=False)
        }

    def swap_rows(self, count: int) -> list[Area]:
        """They lie beside the first card."""
        return even_rows(self.cards[1].union(self.cards[2]), count, GAP if count <= MOST_CHARMS else SLIM)


places = cache(Places)


class CardView(NamedTuple):
    find: Find
    key: str = ""
    state: ControlState = ControlState.RESTING
    chance: float | None = None
    """Of the next port, if the player has asked."""
    is_best: bool = False
    opacity: float = 1
    adds_a_turn: bool = False


def draw_cards(canvas: Canvas, cards: tuple[CardView, ...]) -> None:
    for card, area in zip(cards, places(canvas.viewport).cards, strict=False):
        with canvas.faded(card.opacity):
            _draw_card(canvas, card, area.move(0, SLIM / 2 * (card.state is ControlState.PRESSED)))


def _draw_card(canvas: Canvas, card: CardView, area: Area) -> None:
    theme, (kind, what) = canvas.theme, card.find
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, WHITE if card.state is ControlState.HOVERED else theme.paper, SOFT, theme.paper_deep)
    head, picture, name, line = rows(inset(area, GAP, TIGHT), LINK, _PICTURE + SLIM, HEADING.line, FILL)
    canvas.label(
        KINDS[kind](),
        inset(head, LINK if card.chance is None else 2 * PAD + GAP),
        TAG,
        theme.ink_soft,
        CENTRE,
    )
    draw_phrase(canvas, [cap(card.key, theme.ink)], head, align=0)
    _draw_chance(canvas, card.chance, card.is_best, head.move(SLIM, 0))
    if isinstance(what, Charm):
        draw_charm(canvas, what, centred(picture, _PICTURE))
    elif kind is Kind.BOX:
        draw_dice_row(canvas, dice_for(what), picture, _DIE)
    else:
        tag, dice = rows(picture, SMALL_BUTTON + GAP, FILL, gap=SLIM)
        draw_times(canvas, what.pattern.times, tag, TITLE, CENTRE)
        draw_dice_row(canvas, dice_for(what), dice, CHIP)
    canvas.text(_plain_name(what), name, SUBHEADING, theme.ink, CENTRE)
    if card.adds_a_turn:
        line, turn = rows(line, FILL, TAG.close_set().line * (2 if canvas.viewport.compact else 1))
        canvas.label(_("One more turn at each port"), turn, TAG, theme.teal, CENTRE)
    canvas.paragraph(find_line(card.find), line, BODY.close_set(), theme.ink, CENTRE)


class SwapView(NamedTuple):
    old: Line | Charm
    key: str
    state: ControlState
    chance: float | None
    is_best: bool


def draw_swaps(canvas: Canvas, swaps: tuple[SwapView, ...]) -> None:
    for swap, area in zip(swaps, places(canvas.viewport).swap_rows(len(swaps)), strict=True):
        face, ink = draw_slab(canvas, area, Look.PLAIN, swap.state)
        key, picture, words, odds = columns(
            inset(face, TIGHT),
            CHIP,
            CARD - CHIP if isinstance(swap.old, Charm) else _SWAP_PICTURE,
            FILL,
            _WITHOUT * (swap.chance is not None),
            gap=TIGHT,
        )
        draw_phrase(canvas, [cap(swap.key, ink)], key)
        _draw_picture(canvas, swap.old, inset(picture, 0, SLIM))
        if isinstance(swap.old, Charm):
            is_long = canvas.is_too_wide(canvas.measure(line_of(swap.old), BODY), words.w)
            name, line = rows(words, LABEL.line, BODY.close_set().line * (1 + is_long), align=CENTRE)
            canvas.label(line_of(swap.old), line, BODY, ink)
        else:
            name = words
        canvas.text(name_of(swap.old), name, LABEL, ink)
        _draw_chance(canvas, swap.chance, swap.is_best, odds, N_("{chance} without"))


def _draw_chance(
    canvas: Canvas, share: float | None, is_best: bool, room: Area, words: Message | None = None
) -> None:
    if share is not None:
        theme = canvas.theme
        colours = (theme.gold, theme.on_gold) if is_best else (theme.ink, theme.paper)
        text = words(chance=chance(share)) if words else chance(share)
        draw_pill(canvas, text, centred(room, room.w, CHIP), SMALL_LABEL, colours, RIGHT)


def _draw_picture(canvas: Canvas, thing: Line | Charm, area: Area) -> None:
    if isinstance(thing, Charm):
        draw_charm(canvas, thing, area)
    else:
        draw_dice_row(canvas, dice_for(thing), area, _SMALL_DIE)


def draw_aboard(canvas: Canvas, build: Build, marked: str | None) -> None:
    """``marked`` is the id of a box or charm to point out."""
    theme, at = canvas.theme, places(canvas.viewport)
    taken = at.berths_of(build)
    for index, area in enumerate(at.berths):
        if area not in taken.values():
            canvas.ring(area, faded(theme.muted, 0.25), ROUND)
            room = _("Room for a box") if index < MOST_BOXES else _("Room for a charm")
            with canvas.spoken(said=Said.ASKED):
                canvas.paragraph(room, inset(area, TIGHT), NOTE, theme.muted, CENTRE, CENTRE)
    for thing in build.things:
        area, is_marked = taken[thing.id], thing.id == marked
        canvas.panel(area, mix(theme.panel, WHITE, 0.08 * is_marked), ROUND)
        canvas.ring(area, theme.mint if is_marked else theme.outline, ROUND, 3 if is_marked else 1)
        picture, name = rows(inset(area, SLIM, SLIM), _MEDAL, FILL)
        _draw_picture(canvas, thing, inset(picture, SLIM))
        with canvas.unspoken():  # its control has its name
            canvas.text(_plain_name(thing), name, NOTE, theme.text, CENTRE)
        if isinstance(thing, Line) and thing.pattern.times > 1:
            edge = area.move_to(h=TAG_HEIGHT, centery=area.top)
            with canvas.unspoken():
                draw_times(canvas, thing.pattern.times, inset(edge, TIGHT), SMALL_LABEL, RIGHT)


def _plain_name(thing: Line | Charm) -> str:
    return name_of(thing.times(1) if isinstance(thing, Line) else thing)
