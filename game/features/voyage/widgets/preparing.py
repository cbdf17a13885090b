"""Rendering a voyage's next screen in the spare time of the one before it, so that it opens at once."""

from collections.abc import Iterator

from game.board.pages import board_areas
from game.board.preparing import prepare_tray
from game.features.voyage.model.chart import Port
from game.features.voyage.model.stage import Stage
from game.features.voyage.widgets.finds import prepare_pictures
from game.features.voyage.widgets.goal_sheet import goal_sheet_width
from game.features.voyage.widgets.pictures import sky_over
from game.features.voyage.widgets.port import draw_landmark
from game.features.voyage.widgets.route import draw_boat_on_route, draw_route
from game.platform.drawing.canvas import Canvas
from game.ui.backdrop import sky_sprite


def prepare_port(canvas: Canvas, port: Port) -> Iterator[None]:
    """Render a port's sky, landmark, tray and dice, yielding often."""
    areas = board_areas(canvas.viewport, goal_sheet_width(canvas.viewport))
    sky_sprite(canvas, sky_over(port, canvas.theme))
    yield
    draw_landmark(canvas, port, areas.header)
    yield
    yield from prepare_tray(canvas, areas.tray)


def prepare_finds(canvas: Canvas, stage: Stage) -> Iterator[None]:
    """Render the map and the pictures that follow a port that is made, yielding often."""
    if stage.is_last:
        return
    chart = stage.chart
    area = canvas.viewport.area
    for port in chart.ports:
        draw_route(canvas, chart._replace(ports=(port,)), 0, area)
        yield
    draw_boat_on_route(canvas, chart, 0, area)
    yield
    yield from prepare_pictures(canvas, chart.offer(stage.seed, stage.at + 1, stage.build), stage.build)
