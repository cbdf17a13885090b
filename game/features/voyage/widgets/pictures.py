"""The pictures of a voyage, by id. A record from another release may name one that has none of its own."""

from engine import Charm, Dice
from game.features.voyage.art import boats, charms, ports, weather
from game.features.voyage.model.build import Line
from game.features.voyage.model.chart import Port
from game.features.voyage.text.voyage import lifebuoys_left
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import HARBOUR, HIGH_CONTRAST, Theme, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, around
from game.session.text import rule_words
from game.ui.layout import SHARP, SLIM, TIGHT, centred, columns

_PORT_SHAPE, _BOAT_SHAPE = 0.6, 1.08
_GROUP_FACES = (2, 5, 3, 6, 4)


def sky_over(port: Port, theme: Theme) -> Theme:
    """Each port has a night of its own colour."""
    if theme is HIGH_CONTRAST or port.id not in ports.SKIES:
        return theme
    tint = ports.SKIES[port.id]
    return theme._replace(
        sky_glow=mix(HARBOUR.sky, tint, 0.56),
        sky=mix(HARBOUR.sky, tint, 0.1),
        sea=mix(HARBOUR.sea, tint, 0.26),
    )


def draw_port(canvas: Canvas, port: Port, area: Area, opacity: float = 1) -> None:
    """It is as wide as the area, and stands on its foot."""
    place = area.move_to(h=area.w * _PORT_SHAPE, bottom=area.bottom)
    canvas.art(ports.PICTURES.get(port.id, ports.herring_quay), place, opacity=opacity)


def draw_boat(canvas: Canvas, boat: str, area: Area, angle: float = 0, opacity: float = 1) -> None:
    place = around(area.center, area.w, area.w * _BOAT_SHAPE)
    canvas.art(boats.PICTURES.get(boat, icons.boat), place, angle=angle, opacity=opacity)


def draw_charm(canvas: Canvas, charm: Charm, area: Area) -> None:
    picture = charms.PICTURES.get(charm.id) or weather.PICTURES.get(charm.id, charms.UNKNOWN)
    canvas.art(picture, centred(area, min(area.size)))


def draw_lifebuoys(canvas: Canvas, left: int, of: int, row: Area, sinking: float = 1) -> None:
    """They are as tall as the row, and at its right. ``sinking`` runs to 1 as the last one lost sinks."""
    canvas.tell(lambda: lifebuoys_left(left), Said.ONCE)
    for index, place in enumerate(columns(row, *[row.h] * of, gap=TIGHT, align=RIGHT)):
        if index >= left:
            canvas.art(icons.lifebuoy, place, opacity=0.2)
            canvas.art(icons.cross, centred(place, row.h / 3), canvas.theme.muted)
        if index <= left:
            gone = sinking if index == left else 0
            canvas.art(icons.lifebuoy, place.move(0, gone * gone * row.h), opacity=1 - gone)


def draw_times(canvas: Canvas, times: int, room: Area, style: Style, align: float = 0) -> Area:
    """Draw a multiplier's red tag, as tall as the room."""
    text = f"×{times}"
    (tag,) = columns(room, canvas.measure(text, style) + room.h / 2, align=align)
    canvas.panel(tag, canvas.theme.red, min(SHARP, room.h / 3))
    canvas.text(text, tag, style, canvas.theme.paper, CENTRE)
    return tag


def dice_for(line: Line) -> Dice:
    """Give just the dice that a box asks for, which are its picture."""
    pattern, dice = line.pattern, rule_words.example(line.box)
    if pattern.faces or pattern.run:
        return tuple(sorted(pattern.faces)) or tuple(range(2, 2 + pattern.run))
    if pattern.alike:
        return tuple(
            face for face, size in zip(_GROUP_FACES, pattern.alike, strict=False) for _ in range(size)
        )
    return dice[:3] if pattern.face else dice


def draw_dice_row(canvas: Canvas, dice: Dice, row: Area, size: float, align: float = CENTRE) -> None:
    size = min(size, (row.w + SLIM) / len(dice) - SLIM)
    for face, place in zip(dice, columns(row, *[size] * len(dice), gap=SLIM, align=align), strict=True):
        draw_flat_die(canvas, place, face)
