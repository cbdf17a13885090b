"""Drawing ports, boats, finds, coins and sample dice. An unknown id gets a default picture."""

from math import inf

from engine import Charm, Dice
from game.features.voyage.art import boats, charms, items, monsters, ports, weather
from game.features.voyage.model.build import Line, Thing, VoyageCharm
from game.features.voyage.model.chart import Port
from game.features.voyage.model.items import Item
from game.features.voyage.text.voyage import coins_text, lifebuoys_left
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.motion import clamp
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import HARBOUR, HIGH_CONTRAST, Colour, Theme, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, around
from game.session.text import rule_words
from game.ui.layout import SHARP, SLIM, TIGHT, centred, columns
from game.ui.pictures import Picture
from game.ui.widget import Widget

PORT_SHAPE = 0.6
"""The height of a port's picture, as a share of its width."""
_BOAT_SHAPE = 1.08
_SINKING_SECONDS = 0.9
_SMALL_DIE = 20
_GROUP_FACES = (2, 5, 3, 6, 4)


def sky_over(port: Port, theme: Theme) -> Theme:
    """Return a copy of a theme with the background's sky and sea tinted in a port's or its creature's colour.

    The high-contrast theme is returned unchanged, as is any theme for an unknown port.
    """
    tint = monsters.SKIES.get(_creature_of(port)) or ports.SKIES.get(port.id)
    if theme is HIGH_CONTRAST or not tint:
        return theme
    return theme._replace(
        sky_glow=mix(HARBOUR.sky, tint, 0.56),
        sky=mix(HARBOUR.sky, tint, 0.1),
        sea=mix(HARBOUR.sea, tint, 0.26),
    )


def draw_port(canvas: Canvas, port: Port, area: Area, opacity: float = 1) -> None:
    """Draw a port, or the creature that holds it, at the full width of an area and on its bottom edge."""
    place = area.move_to(h=area.w * PORT_SHAPE, bottom=area.bottom)
    picture = monsters.PICTURES.get(_creature_of(port)) or ports.PICTURES.get(port.id, ports.herring_quay)
    canvas.art(picture, place, opacity=opacity)


def draw_port_within(canvas: Canvas, port: Port, area: Area, opacity: float = 1) -> None:
    """Draw a port as large as fits in an area."""
    width = min(area.w, area.h / PORT_SHAPE)
    draw_port(canvas, port, centred(area, width, width * PORT_SHAPE), opacity)


def _creature_of(port: Port) -> str:
    return port.weather.id if port.weather and port.has_creature else ""


def draw_boat(canvas: Canvas, boat: str, area: Area, angle: float = 0, opacity: float = 1) -> None:
    place = around(area.center, area.w, area.w * _BOAT_SHAPE)
    canvas.art(boats.PICTURES.get(boat, icons.boat), place, angle=angle, opacity=opacity)


def draw_charm(canvas: Canvas, charm: Charm, area: Area) -> None:
    picture = charms.PICTURES.get(charm.id) or weather.PICTURES.get(charm.id, charms.UNKNOWN)
    canvas.art(picture, centred(area, min(area.size)))


def draw_thing(canvas: Canvas, thing: Thing, area: Area, die: float = _SMALL_DIE) -> None:
    """Draw a charm's medallion, an item's tag, or sample dice of a size for a box."""
    if isinstance(thing, VoyageCharm):
        draw_charm(canvas, thing.rule, area)
    elif isinstance(thing, Item):
        canvas.art(items.PICTURES.get(thing.id, items.UNKNOWN), centred(area, min(area.size)))
    else:
        draw_dice_row(canvas, dice_for(thing), area, die)


def picture_of(thing: Thing, size: float = inf) -> Widget:
    """Return a square widget with the picture of a charm or an item, up to some size."""
    return Picture(lambda canvas, area: draw_thing(canvas, thing, area), max_width=size, max_height=size)


def draw_coins(
    canvas: Canvas, count: int | str, room: Area, style: Style, colour: Colour, align: float = RIGHT
) -> None:
    """Draw a coin with a number beside it."""
    text = str(count)
    coin, figure = columns(room, style.size + 2, canvas.measure(text, style) + 2, gap=SLIM, align=align)
    canvas.art(items.coin, centred(coin, coin.w))
    canvas.text(text, figure, style, colour)


class Purse(Widget):
    """The coins that the player has."""

    coins: int
    style: Style
    align: float = RIGHT

    def content_height(self, width: float) -> float:
        return self.style.line

    def paint(self, canvas: Canvas) -> None:
        with canvas.spoken(coins_text(self.coins)):
            draw_coins(canvas, self.coins, self.area, self.style, canvas.theme.text, self.align)


class Lifebuoys(Widget):
    """A right-aligned row of lifebuoy icons for a voyage's lives. Those that are lost are crossed out."""

    left: int
    count: int
    lost_at: float | None = None
    """When the last one to be lost began to sink, if it is to be seen sinking."""

    animated = True

    def paint(self, canvas: Canvas) -> None:
        row = self.area
        sunk = 1 if self.lost_at is None else clamp((canvas.time - self.lost_at) / _SINKING_SECONDS)
        canvas.tell(lambda: lifebuoys_left(self.left))
        for index, place in enumerate(columns(row, *[row.h] * self.count, gap=TIGHT, align=RIGHT)):
            if index >= self.left:
                canvas.art(icons.lifebuoy, place, opacity=0.2)
                canvas.art(icons.cross, centred(place, row.h / 3), canvas.theme.muted)
            if index <= self.left:
                gone = sunk if index == self.left else 0
                canvas.art(icons.lifebuoy, place.move(0, gone * gone * row.h), opacity=1 - gone)


def draw_times(canvas: Canvas, times: int, room: Area, style: Style, align: float = 0) -> Area:
    """Draw a red label with a box's multiplier, such as "×2", as tall as the given area. Return its area."""
    text = f"×{times}"
    (tag,) = columns(room, canvas.measure(text, style) + room.h / 2, align=align)
    canvas.panel(tag, canvas.theme.red, min(SHARP, room.h / 3))
    canvas.text(text, tag, style, canvas.theme.paper, CENTRE)
    return tag


def dice_for(line: Line) -> Dice:
    """Return sample dice faces to illustrate a box, such as (2, 2, 2, 5, 5) for a full house."""
    pattern = line.pattern
    dice = rule_words.example(line.box)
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
