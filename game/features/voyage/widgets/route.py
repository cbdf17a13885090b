"""The map of a voyage: its ports with their goals, its forks and creatures, and the boat on its way."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from math import ceil, dist, floor, sin
from typing import NamedTuple

from game.features.voyage.art import items
from game.features.voyage.model.build import Build
from game.features.voyage.model.chart import Chart, Leg, Port
from game.features.voyage.text.voyage import port_ahead, port_name
from game.features.voyage.widgets.pictures import PORT_SHAPE, draw_boat, draw_charm, draw_port
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import arc, lerp
from game.platform.drawing.styles import LABEL, NOTE, TAG
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import CENTRE, Area, Point, around
from game.session.text.charms import charm_line, charm_name
from game.ui.layout import FILL, ICON, SLIM, TIGHT, centred, even_columns, even_rows, inset, rows
from game.ui.widget import Widget

_ROW_HEIGHT = 206
_ONE_ROW_WIDTH = 1180
"""The width from which all the ports lie in one row."""
_PORTS_IN_A_SHORT_ROW = 4
_PORT_WIDTH = 124
_PORT_HEIGHT = 88
_MARK_WIDTH = 66
_MARK_HEIGHT = 28
_WEATHER = 36
_DOT_PITCH = 13
_BOAT = 56
_BOAT_SHORT_OF_PORT = 72
_QUESTION_WIDTH = 640


class Stretch(NamedTuple):
    """The part of a route that the map shows, with each goal as the player's charms make it."""

    boat: str
    legs: tuple[Leg, ...]
    first: int
    """The index of the first of these legs in the whole route."""
    made: tuple[str, ...]
    """The id of the port that was made at each of these legs, as far as the voyage has come."""

    @classmethod
    def of(cls, chart: Chart, made: Sequence[Port] = (), build: Build | None = None) -> "Stretch":
        """Return the legs that complete the voyage or, once it has sailed on, as many from the last port."""
        first = 0 if len(made) < chart.length else min(len(made) - 1, len(chart.legs) - chart.length)
        raised = (build or chart.start).raised
        legs = tuple(
            tuple(port._replace(goal=raised(port.goal)) for port in leg)
            for leg in chart.legs[first : first + chart.length]
        )
        return cls(chart.boat, legs, first, tuple(port.id for port in made[first:]))


class RouteMap(Widget):
    """The map of a voyage: its ports in one or two rows, with the next ringed, and the player's boat."""

    stretch: Stretch
    sailed: Callable[[float], float] = lambda time: 0
    """Gives how far, from 0 to 1, the boat has come at a moment on its way from the last port made."""
    heading: str = ""
    """The id of the port that the boat sails to."""

    @property
    def is_at_top(self) -> bool:
        """Whether the map is at the top of the screen, so that a confirmation dialog can go over it."""
        return self.area.top < _ROW_HEIGHT

    @property
    def question_area(self) -> Sequence[float]:
        """The rectangle, centred on the map, in which to show a confirmation dialog."""
        return tuple(centred(self.area, _QUESTION_WIDTH, self.area.h - 2 * TIGHT))

    def content_height(self, width: float) -> float:
        return _ROW_HEIGHT * ceil(len(self.stretch.legs) / _ports_across(self.stretch, width))

    def paint(self, canvas: Canvas) -> None:
        ahead = [port for leg in self.stretch.legs[len(self.stretch.made) :] for port in leg]
        with canvas.spoken(lambda: map(port_ahead, ahead), Said.ASKED):
            canvas.group(draw_route, self.stretch, self.area)

    def paint_over(self, canvas: Canvas) -> None:
        canvas.group(draw_boat_on_route, self.stretch, self.heading, self.sailed(canvas.time), self.area)


class _Spot(NamedTuple):
    """A port on the map, and the rectangles of its parts. A port at a fork has no room for ``rule``."""

    port: Port
    picture: Area
    mark: Area
    name: Area
    rule: Area | None


def draw_route(canvas: Canvas, stretch: Stretch, area: Area) -> None:
    """Draw each port on the map with its picture and name, and a tick if won or else its goal."""
    theme = canvas.theme
    spots = _spots(stretch, area)
    made = len(stretch.made)
    for index, legs in enumerate(pairwise(spots)):
        for start, end in product(*legs):
            if start.mark.x < end.mark.x:
                is_sailed = stretch.made[index : index + 2] == (start.port.id, end.port.id)
                _draw_dots(canvas, start.mark, end.mark, theme.mint if is_sailed else faded(theme.muted, 0.6))
    for index, leg in enumerate(spots):
        for spot in leg:
            if index >= made:
                _draw_ahead(canvas, spot, index == made)
            else:
                _draw_behind(canvas, spot, stretch.made[index] == spot.port.id)


def draw_boat_on_route(canvas: Canvas, stretch: Stretch, heading: str, way: float, area: Area) -> None:
    """Draw the player's boat just left of the last port made, or a fraction of the way to the next."""
    spots = _spots(stretch, area)
    behind = max(0, len(stretch.made) - 1)
    start = _centre_of(spots[behind], stretch.made[-1] if stretch.made else "")
    end = _centre_of(spots[min(behind + 1, len(spots) - 1)], heading)
    x, y = (lerp(here, there, way) for here, there in zip(start, end, strict=True))
    centre = x - _BOAT_SHORT_OF_PORT, y - _BOAT * 0.42 - 3 * arc(way) * sin(way * 14)
    draw_boat(canvas, stretch.boat, around(centre, _BOAT, _BOAT), angle=-2 * round(2 * arc(way)))


def _centre_of(leg: Sequence[_Spot], port_id: str) -> Point:
    return next((spot for spot in leg if spot.port.id == port_id), leg[0]).mark.center


def _draw_behind(canvas: Canvas, spot: _Spot, is_made: bool) -> None:
    """Draw a port that the voyage has made, or has passed by at a fork."""
    draw_port(canvas, spot.port, spot.picture, 0.6 if is_made else 0.2)
    canvas.panel(spot.mark, canvas.theme.mint if is_made else canvas.theme.panel, spot.mark.h / 2)
    if is_made:
        canvas.art(icons.tick, centred(spot.mark, spot.mark.h / 2), icons.NAVY)
        canvas.text(port_name(spot.port), spot.name, NOTE, canvas.theme.muted, CENTRE)


def _draw_ahead(canvas: Canvas, spot: _Spot, is_next: bool) -> None:
    """Draw a port to come: its goal, a coin if it is rich, and its weather or its creature's rule."""
    theme = canvas.theme
    port, picture, mark, name, rule = spot
    draw_port(canvas, port, picture)
    canvas.panel(mark, theme.red if port.has_creature else theme.button, mark.h / 2)
    canvas.ring(mark, theme.gold if is_next else theme.outline, mark.h / 2, 2.5 if is_next else 1)
    canvas.figure(str(port.goal), inset(mark, SLIM), LABEL, theme.text)
    canvas.text(port_name(port), name, NOTE, theme.text, CENTRE)
    if port.is_rich:
        canvas.art(items.coin, around((picture.left - TIGHT, picture.centery), ICON + TIGHT, ICON + TIGHT))
    if port.weather and not port.has_creature:
        draw_charm(canvas, port.weather, around((picture.right + TIGHT, picture.centery), _WEATHER, _WEATHER))
    if port.weather and rule:
        title, effect = rows(rule, TAG.line, FILL)
        canvas.text(charm_name(port.weather), title, TAG, theme.coral, CENTRE)
        canvas.paragraph(
            charm_line(port.weather), inset(effect, SLIM), NOTE.tight_leading(), theme.coral, CENTRE
        )


def _draw_dots(canvas: Canvas, start: Area, end: Area, colour: Colour) -> None:
    """Draw the dotted line from one port's goal to the next's."""
    count = floor(dist(start.midright, end.midleft) / _DOT_PITCH)
    for dot in range(1, count):
        x, y = (
            lerp(here, there, dot / count) for here, there in zip(start.midright, end.midleft, strict=True)
        )
        canvas.panel(around((x, y), 4, 4), colour, 2)


def _ports_across(stretch: Stretch, width: float) -> int:
    return len(stretch.legs) if width >= _ONE_ROW_WIDTH else _PORTS_IN_A_SHORT_ROW


def _spots(stretch: Stretch, area: Area) -> list[list[_Spot]]:
    """Lay out the ports of each leg, row by row."""
    across = _ports_across(stretch, area.w)
    bands = rows(area, *[_ROW_HEIGHT] * ceil(len(stretch.legs) / across))
    places = (place for band in bands for place in even_columns(band, across))
    return [list(_spots_in(place, leg)) for leg, place in zip(stretch.legs, places, strict=False)]


def _spots_in(place: Area, leg: Leg) -> Iterator[_Spot]:
    if len(leg) == 1:
        picture, mark, name, rule = rows(place, _PORT_HEIGHT, _MARK_HEIGHT + 2 * SLIM, NOTE.line, FILL)
        yield _Spot(leg[0], centred(picture, _PORT_WIDTH, picture.h), _mark_in(mark), name, rule)
        return
    for port, half in zip(leg, even_rows(place, len(leg)), strict=True):
        picture, mark, name = rows(half, FILL, _MARK_HEIGHT + 2, NOTE.line + 2)
        yield _Spot(
            port, centred(picture, (picture.h - 2) / PORT_SHAPE, picture.h), _mark_in(mark), name, None
        )


def _mark_in(row: Area) -> Area:
    return centred(row, _MARK_WIDTH, _MARK_HEIGHT)
