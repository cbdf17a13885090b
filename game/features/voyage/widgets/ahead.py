"""Rendering the next scene of a voyage in the spare time of this one, so that it opens at once."""

from collections.abc import Iterator

from game.board.tray_view import tray_sprite
from game.features.voyage.model.chart import Chart, Port
from game.features.voyage.model.stage import Stage
from game.features.voyage.widgets.pictures import draw_port, sky_over
from game.features.voyage.widgets.port_layout import PortLayout
from game.features.voyage.widgets.route import draw_boat_on_route, draw_route
from game.platform.drawing import dice
from game.platform.drawing.canvas import Canvas
from game.ui.backdrop import sky_sprite


def prepare_port(canvas: Canvas, stage: Stage, port: Port) -> Iterator[None]:
    layout = PortLayout(stage.game.rules, canvas.viewport)
    sky_sprite(canvas, sky_over(port, canvas.theme))
    yield
    if layout.landmark:
        draw_port(canvas, port, layout.landmark)
    yield
    tray_sprite(canvas, layout.tray)
    yield
    yield from dice.prepare(canvas, layout.die)


def prepare_route(canvas: Canvas, chart: Chart) -> Iterator[None]:
    area = canvas.viewport.area
    for port in chart.ports:
        draw_route(canvas, chart._replace(ports=(port,)), 0, area)
        yield
    draw_boat_on_route(canvas, chart, 0, area)
