"""Drawing the boats that lie in the harbour, each with the sheet that she starts with."""

from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, SUBHEADING
from game.gfx.theme import WHITE, mix
from game.gfx.units import Area
from game.play.voyage.stock import BOATS
from game.text import _
from game.text.voyage import boat_name, name_of, sea_name
from game.ui.controls import ControlState
from game.ui.layout import (
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    MARGIN,
    PAD,
    SCREEN,
    SLIM,
    SOFT,
    TIGHT,
    WIDE,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    rows,
)
from game.widgets.voyage.pictures import draw_boat
from game.widgets.voyage.route import ROUTE

_BOAT, _CARD, _SIDE = 130, 186, 330
_TOP, TITLE_ROW, _ABOVE_MAP, MAP, _BOATS, _ABOVE_BUTTONS, _BUTTONS = rows(
    inset(SCREEN, MARGIN), 22, 60, TIGHT, ROUTE.h + SLIM, _CARD, PAD, LARGE_BUTTON + TIGHT, gap=GAP - 4
)
CARDS = dict(zip(BOATS, even_columns(_BOATS, len(BOATS), PAD), strict=True))
_LEFT, SET_SAIL, _RIGHT = columns(_BUTTONS, _SIDE, FILL, _SIDE, gap=WIDE * 2)
SEA, LOGS = (centred(area, area.w, LARGE_BUTTON - SLIM) for area in (_LEFT, _RIGHT))


def draw_boats(canvas: Canvas, chosen: str, states: tuple[ControlState, ...]) -> None:
    for sea, ((boat, area), state) in enumerate(zip(CARDS.items(), states, strict=True)):
        _draw_card(canvas, boat, area, boat == chosen, state, sea)


def _draw_card(canvas: Canvas, boat: str, area: Area, is_chosen: bool, state: ControlState, sea: int) -> None:
    """``sea`` is the one that must be finished to have her."""
    theme, is_locked = canvas.theme, state is ControlState.DISABLED
    glow = {ControlState.HOVERED: 0.08, ControlState.PRESSED: 0.14}.get(state, 0)
    canvas.panel(area, mix(theme.button if is_chosen else theme.panel, WHITE, glow), SOFT)
    canvas.ring(area, theme.mint if is_chosen else theme.outline, SOFT, 3 if is_chosen else 1)
    picture, words = columns(inset(area, PAD, GAP), _BOAT, FILL, gap=PAD)
    draw_boat(canvas, boat, picture, opacity=0.3 if is_locked else 1)
    head, body = rows(words, SUBHEADING.line + TIGHT, FILL)
    name, mark = columns(head, FILL, ICON + SLIM)
    canvas.text(boat_name(boat), name, SUBHEADING, theme.muted if is_locked else theme.text)
    if is_locked or is_chosen:
        canvas.art(
            icons.lock if is_locked else icons.tick,
            centred(mark, mark.w),
            theme.muted if is_locked else theme.mint,
        )
    if is_locked:
        canvas.paragraph(how_to_unlock(sea), body, BODY, theme.muted)
        return
    for line, row in zip(BOATS[boat], even_rows(body, len(BOATS[boat])), strict=True):
        canvas.text(name_of(line), row, BODY, theme.text)


def how_to_unlock(sea: int) -> str:
    return _("Make all seven ports on the {sea} to unlock her.", sea=sea_name(sea))
