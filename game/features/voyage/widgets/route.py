"""The map: every port with its goal and its weather, and the boat on its way."""

from math import floor, sin

from game.features.voyage.model.chart import Chart
from game.features.voyage.text.voyage import port_ahead, port_name
from game.features.voyage.widgets.pictures import draw_boat, draw_charm, draw_port
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import arc, lerp
from game.platform.drawing.styles import LABEL, NOTE, TAG
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, Area, Point, Viewport, around
from game.session.text.charms import charm_line, charm_name
from game.ui.layout import FILL, SLIM, centred, inset, rows
from game.ui.old.frame import grid

ROW = 206
"""The height of a row of ports. A compact screen has them in two."""
_PORT, _WATERLINE, _MARK, _BOAT, _WEATHER, _DOTS = 124, 88, (66, 28), 56, 40, 6
_BOAT_AHEAD = 72
_ACROSS = 4


def route_height(screen: Viewport) -> float:
    return ROW * (2 if screen.compact else 1)


def _places(chart: Chart, area: Area) -> list[Area]:
    return grid(area, _ACROSS if area.h >= 2 * ROW else len(chart.ports), len(chart.ports), ROW, gap=0)


def _mark(place: Area) -> Point:
    return place.centerx, place.y + _WATERLINE + _MARK[1] / 2 + SLIM


def draw_route(canvas: Canvas, chart: Chart, made: int, area: Area) -> None:
    """``made`` is how many ports lie behind. The next is ringed."""
    with canvas.spoken(lambda: map(port_ahead, chart.ports[made:]), Said.ASKED):
        _draw_ports(canvas, chart, made, area)


def _draw_ports(canvas: Canvas, chart: Chart, made: int, area: Area) -> None:
    theme = canvas.theme
    for index, (port, column) in enumerate(zip(chart.ports, _places(chart, area), strict=True)):
        picture, _mark_row, name, weather, effect = rows(
            column, _WATERLINE, _MARK[1] + 2 * SLIM, NOTE.line, TAG.line, FILL
        )
        (x, y), is_made = _mark(column), index < made
        if column.x > area.x + 1:
            for dot in range(_DOTS):
                along = lerp(x - column.w + _MARK[0] / 2, x - _MARK[0] / 2, (dot + 1) / (_DOTS + 1))
                canvas.panel(
                    around((along, y), 6, 3), theme.mint if is_made else faded(theme.muted, 0.6), 1.5
                )
        draw_port(canvas, port, centred(picture, _PORT, picture.h), 0.55 if index < made - 1 else 1)
        mark = around((x, y), *_MARK)
        canvas.panel(mark, theme.mint if is_made else theme.button, mark.h / 2)
        canvas.ring(
            mark, theme.gold if index == made else theme.outline, mark.h / 2, 2.5 if index == made else 1
        )
        if is_made:
            canvas.art(icons.tick, centred(mark, mark.h / 2), icons.NAVY)
        else:
            canvas.figure(str(port.goal), inset(mark, SLIM), LABEL, theme.text)
        canvas.text(port_name(port), name, NOTE, theme.muted if is_made else theme.text, CENTRE)
        if port.weather and not is_made:
            draw_charm(
                canvas,
                port.weather,
                around((x + _PORT * 0.42, column.y + _WEATHER * 0.7), _WEATHER, _WEATHER),
            )
            canvas.text(charm_name(port.weather), weather, TAG, theme.coral, CENTRE)
            canvas.paragraph(
                charm_line(port.weather), inset(effect, SLIM), NOTE.close_set(), theme.coral, CENTRE
            )


def draw_boat_on_route(canvas: Canvas, chart: Chart, at: float, area: Area) -> None:
    """``at`` counts the ports from 0, and has a fraction between them. She lies just short of a port."""
    behind, way = floor(at), at % 1
    start, end = (_mark(_places(chart, area)[min(i, len(chart.ports) - 1)]) for i in (behind, behind + 1))
    x, y = (lerp(here, there, way) for here, there in zip(start, end, strict=True))
    centre = x - _BOAT_AHEAD, y - _BOAT * 0.42 - 3 * arc(way) * sin(way * 14)
    draw_boat(canvas, chart.boat, around(centre, _BOAT, _BOAT), angle=-2 * round(2 * arc(way)))
