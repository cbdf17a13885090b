"""Rendering the table screen's images into the cache in advance, so that the screen opens at once."""

from collections.abc import Iterator
from random import Random

from engine import Player, Rules, Sheet
from game.board.pages import board_areas
from game.board.sheet import SheetView, draw_blank, draw_scores
from game.board.sheet_layout import SheetLayout, sheet_width, snug_width
from game.board.tray import Tray
from game.board.tray_view import draw_felt, tray_sprite
from game.platform.drawing import dice
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area


def prepare_tray(canvas: Canvas, area: Area) -> Iterator[None]:
    """Render the images of a tray and its dice into the cache, as a generator that yields between steps."""
    tray = Tray(Random())
    tray.fit(area)
    tray_sprite(canvas, area)
    yield
    draw_felt(canvas, tray)
    yield
    yield from dice.prepare(canvas, tray.size)


def prepare_table(canvas: Canvas, rules: Rules, players: tuple[Player, ...]) -> Iterator[None]:
    """Render a new game's tray, dice and sheet into the cache, as a generator that yields between steps."""
    viewport = canvas.viewport
    seats = len(players)
    areas = board_areas(viewport, snug_width(seats, viewport) if viewport.compact else sheet_width(seats))
    layout = SheetLayout(rules, seats, areas.sheet, viewport.compact)
    draw_blank(canvas, layout)
    yield
    draw_scores(canvas, layout, SheetView(players, tuple(Sheet.blank(rules) for _ in players), 0))
    yield
    yield from prepare_tray(canvas, areas.tray)
