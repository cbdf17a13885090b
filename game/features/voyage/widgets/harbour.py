"""Drawing the boats that lie in the harbour, each with the sheet that she starts with."""

from functools import cache

from game.features.voyage.model.stock import BOATS
from game.features.voyage.text.voyage import boat_name, name_of, sea_name
from game.features.voyage.widgets.pictures import draw_boat
from game.features.voyage.widgets.route import route_height
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, SUBHEADING
from game.platform.drawing.theme import WHITE, mix
from game.platform.drawing.units import Area, Viewport
from game.platform.language import _
from game.ui.inputs import ControlState
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    PAD,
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
from game.ui.old.frame import margin_of

_BOAT, _CARD, _SIDE = 130, 186, 330
_TITLE, _SMALL_BOAT, _COMPACT_SIDE = 260, 56, 250


class Places:
    def __init__(self, screen: Viewport) -> None:
        """A compact screen has the map last, so that all that can be pressed is in view."""
        page = inset(screen.area, margin_of(screen))
        if screen.compact:
            self.title, self.blurb, buttons, boats, self.map = rows(
                page, 0, BUTTON, BUTTON, LARGE_BUTTON, _CARD, route_height(screen), gap=TIGHT + 2
            )[1:]
            left, self.set_sail, right = columns(buttons, _COMPACT_SIDE, FILL, _COMPACT_SIDE, gap=GAP)
        else:
            _top, title, _above, self.map, boats, _over_buttons, buttons = rows(
                page,
                22,
                60,
                TIGHT,
                route_height(screen) + SLIM,
                _CARD,
                PAD,
                LARGE_BUTTON + TIGHT,
                gap=GAP - 4,
            )
            self.title, self.blurb = columns(title, _TITLE, FILL)
            left, self.set_sail, right = columns(buttons, _SIDE, FILL, _SIDE, gap=WIDE * 2)
        self.cards = dict(
            zip(BOATS, even_columns(boats, len(BOATS), GAP if screen.compact else PAD), strict=True)
        )
        self.sea, self.logs = (centred(area, area.w, LARGE_BUTTON - SLIM) for area in (left, right))


places = cache(Places)


def draw_boats(canvas: Canvas, chosen: str, states: tuple[ControlState, ...]) -> None:
    for sea, ((boat, area), state) in enumerate(
        zip(places(canvas.viewport).cards.items(), states, strict=True)
    ):
        _draw_card(canvas, boat, area, boat == chosen, state, sea)


def _draw_card(canvas: Canvas, boat: str, area: Area, is_chosen: bool, state: ControlState, sea: int) -> None:
    """``sea`` is the one that must be finished to have her."""
    theme, is_locked = canvas.theme, state is ControlState.DISABLED
    glow = {ControlState.HOVERED: 0.08, ControlState.PRESSED: 0.14}.get(state, 0)
    canvas.panel(area, mix(theme.button if is_chosen else theme.panel, WHITE, glow), SOFT)
    canvas.ring(area, theme.mint if is_chosen else theme.outline, SOFT, 3 if is_chosen else 1)
    boat_width, sides = (_SMALL_BOAT, TIGHT + 2) if canvas.viewport.compact else (_BOAT, PAD)
    picture, words = columns(inset(area, sides, GAP), boat_width, FILL, gap=sides)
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
