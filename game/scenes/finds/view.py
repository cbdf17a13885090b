"""Drawing the three finds, and under them what is aboard."""

from typing import NamedTuple

from engine import Charm
from engine.charms_json import MOST_CHARMS
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, NOTE, SMALL_LABEL, SUBHEADING, TAG, TITLE
from game.gfx.theme import WHITE, Colour, faded, mix
from game.gfx.units import CENTRE, RIGHT, Area
from game.play.voyage.build import MOST_BOXES, Build, Find, Kind, Line
from game.text import _
from game.text.voyage import KINDS, chance, find_line, name_of
from game.ui.controls import ControlState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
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
    inset,
    rows,
)
from game.ui.panels import draw_pill
from game.ui.phrase import cap, draw_phrase
from game.widgets.voyage.pictures import dice_for, draw_charm, draw_dice_row, draw_times

_ABOVE, _CARD, _ABOARD, _PICTURE, _DIE, _SMALL_DIE, _MEDAL = 212, (300, 262), 68, 100, 48, 20, 34
_MAP, HEADLINE_ROW, _CARDS, _SPACE, _ROW, LINE_ROW = rows(
    inset(SCREEN, MARGIN), _ABOVE, 46, _CARD[1], SLIM, _ABOARD, CHIP, gap=TIGHT - 2
)
CARDS = columns(_CARDS, *[_CARD[0]] * 3, gap=PAD + SLIM, align=CENTRE)
_BERTHS = even_columns(_ROW, MOST_BOXES + MOST_CHARMS, TIGHT)


class CardView(NamedTuple):
    find: Find
    key: str
    state: ControlState
    chance: float | None = None
    """Of the next port, if the player has asked."""
    is_best: bool = False
    opacity: float = 1


def berths(build: Build) -> dict[str, Area]:
    """Give the place of each box and charm that is aboard, by its id."""
    boxes = {line.id: area for line, area in zip(build.lines, _BERTHS, strict=False)}
    return boxes | {charm.id: area for charm, area in zip(build.charms, _BERTHS[MOST_BOXES:], strict=False)}


def draw_cards(canvas: Canvas, cards: tuple[CardView, ...]) -> None:
    for card, area in zip(cards, CARDS, strict=True):
        lift = {ControlState.HOVERED: -SLIM, ControlState.PRESSED: SLIM / 2}.get(card.state, 0)
        with canvas.faded(card.opacity):
            _draw_card(canvas, card, area.move(0, lift))


def _draw_card(canvas: Canvas, card: CardView, area: Area) -> None:
    theme, (kind, what) = canvas.theme, card.find
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, WHITE if card.state is ControlState.HOVERED else theme.paper, SOFT, theme.paper_deep)
    head, picture, name, line = rows(inset(area, GAP, TIGHT), LINK, _PICTURE + SLIM, HEADING.line, FILL)
    canvas.text(KINDS[kind](), inset(head, 2 * PAD + GAP), TAG, theme.ink_soft, CENTRE)
    draw_phrase(canvas, [cap(card.key, theme.ink)], head, align=0)
    if card.chance is not None:
        colours = (theme.gold, theme.on_gold) if card.is_best else (theme.ink, theme.paper)
        draw_pill(
            canvas,
            chance(card.chance),
            centred(head, head.w, CHIP).move(SLIM, 0),
            SMALL_LABEL,
            colours,
            RIGHT,
        )
    if isinstance(what, Charm):
        draw_charm(canvas, what, centred(picture, _PICTURE))
    elif kind is Kind.BOX:
        draw_dice_row(canvas, dice_for(what), picture, _DIE)
    else:
        tag, dice = rows(picture, SMALL_BUTTON + GAP, FILL, gap=SLIM)
        draw_times(canvas, what.pattern.times, tag, TITLE, CENTRE)
        draw_dice_row(canvas, dice_for(what), dice, CHIP)
    canvas.text(
        name_of(what.times(1) if isinstance(what, Line) else what), name, SUBHEADING, theme.ink, CENTRE
    )
    canvas.paragraph(find_line(card.find), line, BODY, theme.ink, CENTRE)


class BerthView(NamedTuple):
    ring: Colour | None = None
    key: str = ""
    chance: float | None = None


def draw_aboard(canvas: Canvas, build: Build, views: dict[str, BerthView]) -> None:
    theme, places = canvas.theme, berths(build)
    for index, area in enumerate(_BERTHS):
        if area not in places.values():
            canvas.ring(area, faded(theme.muted, 0.25), ROUND)
            room = _("Room for a box") if index < MOST_BOXES else _("Room for a charm")
            canvas.paragraph(room, inset(area, GAP), NOTE, theme.muted, CENTRE, CENTRE)
    things: list[Line | Charm] = [*build.lines, *build.charms]
    for thing in things:
        _draw_berth(canvas, places[thing.id], thing, views.get(thing.id, BerthView()))


def _draw_berth(canvas: Canvas, area: Area, thing: Line | Charm, view: BerthView) -> None:
    theme = canvas.theme
    canvas.panel(area, mix(theme.panel, WHITE, 0.08 * bool(view.ring)), ROUND)
    canvas.ring(area, view.ring or theme.outline, ROUND, 3 if view.ring else 1)
    picture, name = rows(inset(area, SLIM, SLIM), _MEDAL + SLIM, FILL)
    if isinstance(thing, Charm):
        draw_charm(canvas, thing, centred(picture, _MEDAL))
    else:
        draw_dice_row(canvas, dice_for(thing), inset(picture, SLIM), _SMALL_DIE)
    canvas.text(name_of(thing.times(1) if isinstance(thing, Line) else thing), name, NOTE, theme.text, CENTRE)
    edge = inset(area, SLIM).move_to(h=TAG_HEIGHT, centery=area.top)
    if isinstance(thing, Line) and thing.pattern.times > 1:
        draw_times(canvas, thing.pattern.times, edge, SMALL_LABEL, RIGHT)
    if view.key:
        canvas.panel(edge.move_to(w=ICON + TIGHT - 2), theme.ink, TIGHT)
        draw_phrase(canvas, [cap(view.key, theme.text)], edge, align=0)
    if view.chance is not None:
        draw_pill(canvas, chance(view.chance), edge, TAG, (theme.paper, theme.ink), CENTRE)
