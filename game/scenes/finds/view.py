"""Drawing the three finds, and under them what is aboard."""

from typing import NamedTuple

from engine import Charm
from engine.charms_json import MOST_CHARMS
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, LABEL, NOTE, SMALL_LABEL, SUBHEADING, TAG, TITLE
from game.gfx.theme import WHITE, faded, mix
from game.gfx.units import CENTRE, RIGHT, Area
from game.play.voyage.build import MOST_BOXES, Build, Find, Kind, Line
from game.text import N_, Message, _
from game.text.voyage import KINDS, chance, find_line, line_of, name_of
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    MARGIN,
    PAD,
    ROUND,
    SCREEN,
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
    lines,
    rows,
)
from game.ui.panels import draw_pill
from game.ui.phrase import cap, draw_phrase
from game.widgets.voyage.pictures import dice_for, draw_charm, draw_dice_row, draw_times

_ABOVE, _CARD, _ABOARD, _PICTURE, _DIE, _SMALL_DIE, _MEDAL = 212, (300, 262), 68, 100, 48, 20, 38
_SWAP_PICTURE, _WITHOUT = 120, 140
_MAP, HEADLINE_ROW, _CARDS, _SPACE, _ROW, LINE_ROW = rows(
    inset(SCREEN, MARGIN), _ABOVE, 46, _CARD[1], SLIM, _ABOARD, CHIP, gap=TIGHT - 2
)
CARDS = columns(_CARDS, *[_CARD[0]] * 3, gap=PAD + SLIM, align=CENTRE)
ASIDE = inset(_MAP, 280, GAP)
"""Where a question stands, clear of the finds."""
_BERTHS = even_columns(_ROW, MOST_BOXES + MOST_CHARMS, TIGHT)


class CardView(NamedTuple):
    find: Find
    key: str = ""
    state: ControlState = ControlState.RESTING
    chance: float | None = None
    """Of the next port, if the player has asked."""
    is_best: bool = False
    opacity: float = 1
    adds_a_turn: bool = False


def berths(build: Build) -> dict[str, Area]:
    """Give the place of each box and charm that is aboard, by its id."""
    boxes = {line.id: area for line, area in zip(build.lines, _BERTHS, strict=False)}
    return boxes | {charm.id: area for charm, area in zip(build.charms, _BERTHS[MOST_BOXES:], strict=False)}


def draw_cards(canvas: Canvas, cards: tuple[CardView, ...]) -> None:
    for card, area in zip(cards, CARDS, strict=False):
        with canvas.faded(card.opacity):
            _draw_card(canvas, card, area.move(0, SLIM / 2 * (card.state is ControlState.PRESSED)))


def _draw_card(canvas: Canvas, card: CardView, area: Area) -> None:
    theme, (kind, what) = canvas.theme, card.find
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, WHITE if card.state is ControlState.HOVERED else theme.paper, SOFT, theme.paper_deep)
    head, picture, name, line = rows(inset(area, GAP, TIGHT), LINK, _PICTURE + SLIM, HEADING.line, FILL)
    canvas.text(KINDS[kind](), inset(head, 2 * PAD + GAP), TAG, theme.ink_soft, CENTRE)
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
        line, turn = rows(line, FILL, TAG.line)
        canvas.text(_("One more turn at each port"), turn, TAG, theme.teal, CENTRE)
    canvas.paragraph(find_line(card.find), line, BODY, theme.ink, CENTRE)


class SwapView(NamedTuple):
    old: Line | Charm
    key: str
    state: ControlState
    chance: float | None
    is_best: bool


def swap_rows(count: int) -> list[Area]:
    """They lie beside the first card."""
    return even_rows(CARDS[1].union(CARDS[2]), count, GAP if count <= MOST_CHARMS else SLIM)


def draw_swaps(canvas: Canvas, swaps: tuple[SwapView, ...]) -> None:
    for swap, area in zip(swaps, swap_rows(len(swaps)), strict=True):
        face, ink = draw_slab(canvas, area, Look.PLAIN, swap.state)
        key, picture, words, odds = columns(
            inset(face, TIGHT), CHIP, _SWAP_PICTURE, FILL, _WITHOUT * (swap.chance is not None), gap=TIGHT
        )
        draw_phrase(canvas, [cap(swap.key, ink)], key)
        _draw_picture(canvas, swap.old, inset(picture, 0, SLIM))
        if isinstance(swap.old, Charm):
            name, line = lines(words, LABEL, BODY)
            canvas.text(line_of(swap.old), line, BODY, ink)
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
    theme, places = canvas.theme, berths(build)
    for index, area in enumerate(_BERTHS):
        if area not in places.values():
            canvas.ring(area, faded(theme.muted, 0.25), ROUND)
            room = _("Room for a box") if index < MOST_BOXES else _("Room for a charm")
            canvas.paragraph(room, inset(area, GAP), NOTE, theme.muted, CENTRE, CENTRE)
    for thing in build.things:
        area, is_marked = places[thing.id], thing.id == marked
        canvas.panel(area, mix(theme.panel, WHITE, 0.08 * is_marked), ROUND)
        canvas.ring(area, theme.mint if is_marked else theme.outline, ROUND, 3 if is_marked else 1)
        picture, name = rows(inset(area, SLIM, SLIM), _MEDAL, FILL)
        _draw_picture(canvas, thing, inset(picture, SLIM))
        canvas.text(_plain_name(thing), name, NOTE, theme.text, CENTRE)
        if isinstance(thing, Line) and thing.pattern.times > 1:
            edge = area.move_to(h=TAG_HEIGHT, centery=area.top)
            draw_times(canvas, thing.pattern.times, inset(edge, TIGHT), SMALL_LABEL, RIGHT)


def _plain_name(thing: Line | Charm) -> str:
    return name_of(thing.times(1) if isinstance(thing, Line) else thing)
