"""Rendering the next scene of a voyage in the spare time of this one, so that it opens at once."""

from collections.abc import Iterator

from game.gfx import dice
from game.gfx.canvas import Canvas
from game.play.voyage.chart import Chart, Port
from game.play.voyage.stage import Stage
from game.ui.backdrop import sky_sprite
from game.widgets.tray_view import tray_sprite
from game.widgets.voyage.pictures import draw_port, sky_over
from game.widgets.voyage.port_layout import PortLayout
from game.widgets.voyage.route import draw_boat_on_route, draw_route


def prepare_port(canvas: Canvas, stage: Stage, port: Port) -> Iterator[None]:
    layout = PortLayout(stage.game.rules, canvas.screen)
    sky_sprite(canvas, sky_over(port, canvas.theme))
    yield
    if layout.landmark:
        draw_port(canvas, port, layout.landmark)
    yield
    tray_sprite(canvas, layout.tray)
    yield
    yield from dice.prepare(canvas, layout.die)


def prepare_route(canvas: Canvas, chart: Chart) -> Iterator[None]:
    area = canvas.screen.area
    for port in chart.ports:
        draw_route(canvas, chart._replace(ports=(port,)), 0, area)
        yield
    draw_boat_on_route(canvas, chart, 0, area)
