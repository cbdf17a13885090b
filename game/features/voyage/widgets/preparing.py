"""Pre-rendering the pictures of a voyage's next screen between frames, so that it opens without a delay."""

from collections.abc import Iterator

from game.board.pages import board_areas
from game.board.preparing import prepare_tray
from game.features.voyage.model.chart import Port
from game.features.voyage.model.offers import free_finds
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.widgets.berths import prepare_berths, prepare_swaps
from game.features.voyage.widgets.cards import prepare_pictures
from game.features.voyage.widgets.goal_sheet import goal_sheet_width
from game.features.voyage.widgets.pictures import sky_over
from game.features.voyage.widgets.port import draw_landmark
from game.features.voyage.widgets.route import Stretch, draw_boat_on_route, draw_route
from game.platform.drawing.canvas import Canvas
from game.ui.backdrop import sky_sprite


def prepare_port(canvas: Canvas, port: Port) -> Iterator[None]:
    """Pre-render a port's background, picture, tray and dice into the cache, yielding between pieces."""
    areas = board_areas(canvas.viewport, goal_sheet_width(canvas.viewport))
    sky_sprite(canvas, sky_over(port, canvas.theme))
    yield
    draw_landmark(canvas, port, areas.header)
    yield
    yield from prepare_tray(canvas, areas.tray)


def prepare_finds(canvas: Canvas, stage: Stage) -> Iterator[None]:
    """Pre-render the map and pictures for the choice of finds after this port, yielding between pieces."""
    if stage.is_last:
        return
    chart = stage.chart
    area = canvas.viewport.area
    stretch = Stretch.of(chart, stage.route)
    for leg in stretch.legs:
        draw_route(canvas, stretch._replace(legs=(leg,), made=()), area)
        yield
    draw_boat_on_route(canvas, stretch, "", 0, area)
    yield
    build = stage.build.grown()
    yield from prepare_pictures(
        canvas, free_finds(chart, stage.seed, stage.at + 1, build, stage.port.is_rich)
    )
    yield from prepare_berths(canvas, build.things)


def prepare_market(canvas: Canvas, stage: Stage) -> Iterator[None]:
    """Pre-render the pictures of any market that the choice of a free find can lead to."""
    if stage.phase is not Phase.CHOOSING:
        return
    yield from prepare_swaps(canvas, stage.build.things)
    yield from prepare_berths(canvas, [find.what for find in stage.offer])
    for move in stage.moves_ashore():
        yield from prepare_pictures(canvas, stage.after(move).wares)
