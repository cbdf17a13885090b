"""The map of a voyage: every port with its goal and its weather, and the boat on its way."""

from collections.abc import Callable, Sequence
from math import ceil, floor, sin

from game.features.voyage.model.chart import Chart, Port
from game.features.voyage.text.voyage import port_ahead, port_name
from game.features.voyage.widgets.pictures import draw_boat, draw_charm, draw_port
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import arc, lerp
from game.platform.drawing.styles import LABEL, NOTE, TAG
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import CENTRE, Area, Point, around
from game.session.text.charms import charm_line, charm_name
from game.ui.layout import FILL, SLIM, TIGHT, centred, even_columns, inset, rows
from game.ui.widget import Widget

_ROW_HEIGHT = 206
_ONE_ROW_WIDTH = 1180
"""The width from which all the ports lie in one row."""
_PORTS_IN_A_SHORT_ROW = 4
_PORT_WIDTH = 124
_PORT_HEIGHT = 88
_MARK_WIDTH = 66
_MARK_HEIGHT = 28
_WEATHER = 40
_DASHES = 6
_BOAT = 56
_BOAT_SHORT_OF_PORT = 72
_QUESTION_WIDTH = 640


class RouteMap(Widget):
    """The map of a voyage: its ports in one or two rows, with the next one ringed, and the player's boat."""

    chart: Chart
    made: int
    """How many ports lie behind."""
    boat_at: Callable[[float], float] = lambda time: 0
    """Gives the boat's position at a moment: a port's index, with a fraction between ports."""

    @property
    def is_at_top(self) -> bool:
        """Whether the map is at the top of the screen, so that a confirmation dialog can go over it."""
        return self.area.top < _ROW_HEIGHT

    @property
    def question_area(self) -> Sequence[float]:
        """The rectangle, centred on the map, in which to show a confirmation dialog."""
        return tuple(centred(self.area, _QUESTION_WIDTH, self.area.h - 2 * TIGHT))

    def content_height(self, width: float) -> float:
        return _ROW_HEIGHT * ceil(len(self.chart.ports) / _ports_across(self.chart, width))

    def paint(self, canvas: Canvas) -> None:
        with canvas.spoken(lambda: map(port_ahead, self.chart.ports[self.made :]), Said.ASKED):
            canvas.group(draw_route, self.chart, self.made, self.area)

    def paint_over(self, canvas: Canvas) -> None:
        canvas.group(draw_boat_on_route, self.chart, self.boat_at(canvas.time), self.area)


def draw_route(canvas: Canvas, chart: Chart, made: int, area: Area) -> None:
    """Draw each port on the map with its picture and name, and a tick if won or else its goal and weather."""
    theme = canvas.theme
    for index, (port, place) in enumerate(zip(chart.ports, _places(chart, area), strict=False)):
        picture, _mark, name, weather = rows(place, _PORT_HEIGHT, _MARK_HEIGHT + 2 * SLIM, NOTE.line, FILL)
        is_made = index < made
        is_next = index == made
        if place.x > area.x + 1:
            _draw_dashes(canvas, place, theme.mint if is_made else faded(theme.muted, 0.6))
        draw_port(canvas, port, centred(picture, _PORT_WIDTH, picture.h), 0.55 if index < made - 1 else 1)
        mark = around(_mark_centre(place), _MARK_WIDTH, _MARK_HEIGHT)
        canvas.panel(mark, theme.mint if is_made else theme.button, mark.h / 2)
        canvas.ring(mark, theme.gold if is_next else theme.outline, mark.h / 2, 2.5 if is_next else 1)
        canvas.text(port_name(port), name, NOTE, theme.muted if is_made else theme.text, CENTRE)
        if is_made:
            canvas.art(icons.tick, centred(mark, mark.h / 2), icons.NAVY)
        else:
            canvas.figure(str(port.goal), inset(mark, SLIM), LABEL, theme.text)
            _draw_weather(canvas, port, picture, weather)


def draw_boat_on_route(canvas: Canvas, chart: Chart, at: float, area: Area) -> None:
    """Draw the player's boat on the map, just left of port ``at``; 1.5 is halfway from port 1 to port 2."""
    places = _places(chart, area)
    behind = floor(at)
    way = at % 1
    start, end = (_mark_centre(places[min(index, len(chart.ports) - 1)]) for index in (behind, behind + 1))
    x, y = (lerp(here, there, way) for here, there in zip(start, end, strict=True))
    centre = x - _BOAT_SHORT_OF_PORT, y - _BOAT * 0.42 - 3 * arc(way) * sin(way * 14)
    draw_boat(canvas, chart.boat, around(centre, _BOAT, _BOAT), angle=-2 * round(2 * arc(way)))


def _draw_dashes(canvas: Canvas, place: Area, colour: Colour) -> None:
    """Draw the dashed line that leads to a port from the one at its left."""
    x, y = _mark_centre(place)
    for dash in range(_DASHES):
        along = lerp(x - place.w + _MARK_WIDTH / 2, x - _MARK_WIDTH / 2, (dash + 1) / (_DASHES + 1))
        canvas.panel(around((along, y), 6, 3), colour, 1.5)


def _draw_weather(canvas: Canvas, port: Port, picture: Area, words: Area) -> None:
    """Draw any weather of a port on the map: an icon on the port's picture, and its name and effect."""
    if weather := port.weather:
        colour = canvas.theme.coral
        corner = picture.centerx + _PORT_WIDTH * 0.42, picture.y + _WEATHER * 0.7
        draw_charm(canvas, weather, around(corner, _WEATHER, _WEATHER))
        name, effect = rows(words, TAG.line, FILL)
        canvas.text(charm_name(weather), name, TAG, colour, CENTRE)
        canvas.paragraph(charm_line(weather), inset(effect, SLIM), NOTE.tight_leading(), colour, CENTRE)


def _ports_across(chart: Chart, width: float) -> int:
    return len(chart.ports) if width >= _ONE_ROW_WIDTH else _PORTS_IN_A_SHORT_ROW


def _places(chart: Chart, area: Area) -> list[Area]:
    """Return a rectangle on the map for each port, row by row. The last row may have unused ones."""
    across = _ports_across(chart, area.w)
    bands = rows(area, *[_ROW_HEIGHT] * ceil(len(chart.ports) / across))
    return [place for band in bands for place in even_columns(band, across)]


def _mark_centre(place: Area) -> Point:
    """Return the centre point of the label with a port's goal, given the port's rectangle on the map."""
    return place.centerx, place.y + _PORT_HEIGHT + _MARK_HEIGHT / 2 + SLIM
