"""Drawing the rivals' cards and the seats."""

from collections.abc import Callable, Sequence

from engine import Player
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LEAD, NOTE, SMALL_LABEL, SUBHEADING
from game.gfx.units import CENTRE, RIGHT, Area
from game.play.rivals import rival_for
from game.play.seats import MAX_SEATS
from game.storage.stats import Tally
from game.text import _
from game.text.names import player_name
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import (
    BODY_AREA,
    BUTTON,
    CARD,
    CHIP,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    ROUND,
    SMALL_BUTTON,
    TIGHT,
    centred,
    columns,
    even_rows,
    inset,
    left_of,
    right_of,
    rows,
)
from game.widgets.mode_card import ModeCard, draw_card
from game.widgets.portrait import draw_portrait
from game.widgets.seats import tint_of

_RIVALS_WIDTH, _SEATS_WIDTH, _KIND_WIDTH = 540, 600, 148
_LEFT, _RIGHT = columns(BODY_AREA, _RIVALS_WIDTH, FILL, _SEATS_WIDTH)[::2]
_RIVALS_HEAD, _RIVALS = rows(_LEFT, SMALL_BUTTON, FILL, gap=TIGHT)
_SEATS_HEAD, _TABLE = rows(_RIGHT, SMALL_BUTTON, FILL, gap=TIGHT)
_SEATS, OPTIONS, START = rows(_TABLE, FILL, BUTTON, LARGE_BUTTON, gap=GAP)
_SEAT_ROWS = even_rows(_SEATS, MAX_SEATS, TIGHT)


def rival_areas(count: int) -> list[list[Area]]:
    """Give each rival's card, and the line under it."""
    parts = even_rows(_RIVALS, count)
    return [rows(part, min(CARD, part.h - CHIP), min(LINK, max(CHIP, part.h - CARD))) for part in parts]


def seat_areas(index: int) -> list[Area]:
    """Give a seat's name, its kind, and its cross."""
    return columns(_SEAT_ROWS[index], FILL, _KIND_WIDTH, BUTTON, gap=GAP)


def draw_rivals(
    canvas: Canvas, rivals: Sequence[tuple[ModeCard, Tally]], state_of: Callable[[str], ControlState]
) -> None:
    _draw_head(canvas, _RIVALS_HEAD, _("One on one"), _("at Yacht Dice"))
    for (card, tally), (area, line) in zip(rivals, rival_areas(len(rivals)), strict=True):
        draw_card(canvas, card, area, Look.PLAIN, state_of)
        record = _("You have won {wins}, drawn {draws} and lost {losses}", **tally._asdict())
        canvas.text(
            record if any(tally) else _("No games yet"),
            columns(line, CARD, FILL)[1],
            NOTE,
            canvas.theme.muted,
        )


def draw_seats(canvas: Canvas, players: Sequence[Player], state_of: Callable[[str], ControlState]) -> None:
    theme = canvas.theme
    _draw_head(canvas, _SEATS_HEAD, _("Pass and play"), _("two to six seats"))
    for row in _SEAT_ROWS[len(players) :]:
        canvas.ring(row, theme.outline, ROUND, opacity=0.5)
    for index, player in enumerate(players):
        face, ink = draw_slab(canvas, seat_areas(index)[0], Look.PLAIN, state_of(f"name {index}"))
        badge, words = columns(inset(face, GAP), CHIP, FILL, gap=GAP)
        if player.is_person:
            canvas.panel(centred(badge, CHIP), tint_of(players, index).light, CHIP / 2)
            canvas.text(str(index + 1), badge, SMALL_LABEL, theme.on_gold, CENTRE)
        else:
            draw_portrait(canvas, rival_for(player), badge)
        verb = canvas.text(_("rename") if player.is_person else _("change"), words, NOTE, theme.muted, RIGHT)
        canvas.text(player_name(player), left_of(verb, words, GAP), LEAD.for_names(), ink)


def _draw_head(canvas: Canvas, area: Area, name: str, detail: str) -> None:
    taken = canvas.text(name, area, SUBHEADING, canvas.theme.gold)
    canvas.text(detail, right_of(taken, area, GAP), BODY, canvas.theme.muted)
