"""Drawing the felt tray and the dice in it."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from engine import PLACES
from game.board.tray import RIM, Tray
from game.platform.drawing import icons, shapes
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_die, draw_shadow
from game.platform.drawing.styles import SMALL_LABEL
from game.platform.drawing.theme import WHITE, Colour, faded
from game.platform.drawing.units import BOTTOM, CENTRE, Area, Point, Size, around
from game.platform.language import _, pgettext
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    MARGIN,
    PAD,
    SLIM,
    SMALL_ICON,
    SOFT,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.phrase import cap, draw_phrase

_BRASS = [[(240, 212, 144), (208, 166, 84), (168, 122, 44)], [(172, 126, 48), (214, 172, 88), (136, 96, 28)]]
_FOCUS_REACH = 6
_RING_WIDTH = 4


class DiceView(NamedTuple):
    """The decorations to draw on the tray's dice: shortcut keys, hover glow, focus ring and "Keep" tags."""

    keys: tuple[str, ...] = ()
    """The key that holds each die."""
    can_hold: bool = False
    glowing: tuple[int, ...] = ()
    focus: int | None = None
    keep: frozenset[int] = frozenset()
    """The places of the dice that a hint says to keep."""
    faint: bool = False


def render_tray(size: Size, rim: int, radius: int, light: Colour, deep: Colour) -> Surface:
    inside = (size[0] - 2 * rim, size[1] - 2 * rim)
    corner = max(1, radius - rim)
    felt = shapes.radial_gradient(inside, (0.46, 0.42), light, deep, 0.95)
    shade = shapes.blank((2 * corner + 1, 2 * corner + 1), (0, 10, 12, 0))
    for depth in range(1, 15):
        shade.blit(shapes.ring(shade.size, corner, (0, 10, 12, 9), max(1, depth * depth * rim // 110)))
    shapes.draw_nine_slice_border(felt, shade)
    tray = shapes.gradient(size, _BRASS)
    tray.blit(shapes.round_corners(felt, corner), (rim, rim))
    return shapes.round_corners(tray, radius)


_tray = lru_cache(maxsize=3)(render_tray)
"""The cache of rendered trays. The canvas's own cache could drop one, and no frame has time to remake it."""


def tray_sprite(canvas: Canvas, area: Area) -> Surface:
    size = max(1, canvas.px(area.w)), max(1, canvas.px(area.h))
    return _tray(size, canvas.px(RIM), canvas.px(MARGIN + 2), canvas.theme.felt, canvas.theme.felt_deep)


def draw_felt(canvas: Canvas, tray: Tray) -> None:
    canvas.shadow(tray.area.move(0, TIGHT), MARGIN, SOFT)
    canvas.put(tray_sprite(canvas, tray.area), *canvas.to_pixels(tray.area.topleft))
    for place in () if tray.is_shallow else PLACES:
        hollow = inset(_outline(tray, (tray.x(place), tray.shelf)), _FOCUS_REACH, _FOCUS_REACH)
        canvas.panel(hollow, (0, 16, 20, 30), PAD)


def draw_dice(canvas: Canvas, tray: Tray, view: DiceView) -> None:
    theme = canvas.theme
    time = canvas.time
    placings = {place: tray.placing(place, time) for place in PLACES}
    canvas.group(_draw_keys, tray, () if tray.parading and tray.is_shallow else view.keys, view.can_hold)
    for placing in placings.values():
        draw_shadow(canvas, placing.at, tray.size, placing.height, 0.5 if view.faint else 1)
    for place in () if tray.parading else tray.held:
        outline = _outline(tray, tray.centre(place, time))
        shown = tray.lift(place, time) ** 2
        canvas.ring(outline, theme.gold, _corner(tray), _RING_WIDTH, shown)
        if place not in view.keep:
            canvas.text(
                _("HELD"),
                _label_area(tray, place, time).inflate(TIGHT, 0),
                SMALL_LABEL,
                theme.gold,
                CENTRE,
                shown,
            )
    for place in sorted(PLACES, key=lambda place: (placings[place].height, place)):
        (x, y), height, pose, facing = placings[place]
        if place in view.glowing:
            canvas.shadow(inset(_outline(tray, (x, y)), SLIM, SLIM), PAD, GAP, faded(WHITE, 0.5))
        opacity = tray.opacity(place, time) * (0.72 if view.faint else 1)
        draw_die(canvas, (x, y - height), tray.size, pose, facing, opacity)
    if view.focus:
        ring = inset(_outline(tray, tray.centre(view.focus, time)), -_FOCUS_REACH, -_FOCUS_REACH)
        canvas.ring(ring, WHITE, _corner(tray) + _FOCUS_REACH, _RING_WIDTH)
    for place in view.keep:
        _draw_keep_tag(canvas, _label_area(tray, place, time))


def _outline(tray: Tray, centre: Point) -> Area:
    return inset(around(centre, tray.size, tray.size * 1.16), *[-SLIM - 1 if tray.is_shallow else -TIGHT] * 2)


def _corner(tray: Tray) -> float:
    return tray.size * 0.15 + TIGHT + 2


def _label_area(tray: Tray, place: int, time: float) -> Area:
    """Return the rectangle for a die's "HELD" or "Keep" label: below a held die, and above a loose one."""
    die = _outline(tray, tray.centre(place, time))
    height = TAG_HEIGHT if tray.is_shallow else CHIP
    above, _die, below = rows(die, height, die.h, height, gap=2, align=CENTRE)
    return below if place in tray.held else above.move(0, TIGHT)


def _draw_keep_tag(canvas: Canvas, room: Area) -> None:
    label = pgettext("tag on a die", "Keep")
    ends = 2 * TIGHT + SMALL_ICON + SLIM + 2
    if canvas.measure(label, SMALL_LABEL) + ends > room.w + GAP:  # the tick alone is plain enough
        label = ""
        ends = 2 * TIGHT + SMALL_ICON
    tag = centred(room, canvas.measure(label, SMALL_LABEL) + ends, room.h)
    tick, words = columns(inset(tag, TIGHT), SMALL_ICON, FILL, gap=SLIM)
    canvas.panel(tag, canvas.theme.mint, tag.h / 2)
    canvas.art(icons.tick, centred(tick, SMALL_ICON), icons.NAVY)
    canvas.text(label, words, SMALL_LABEL, icons.NAVY, CENTRE)


def _draw_keys(canvas: Canvas, tray: Tray, keys: tuple[str, ...], usable: bool) -> None:
    for place, key in zip(PLACES, keys, strict=False):
        (foot,) = rows(tray.column(place), CHIP - 2 if tray.is_shallow else LINK, align=BOTTOM)
        draw_phrase(canvas, [cap(key, canvas.theme.text)], foot, opacity=1 if usable else 0.3)
