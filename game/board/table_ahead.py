"""Rendering a table in the spare time of the scene before it, so that it opens at once."""

from collections.abc import Iterator
from random import Random

from engine import Player, Rules, Sheet
from game.board.layout import TableLayout
from game.board.sheet import SheetView, draw_blank, draw_scores
from game.board.tray import Tray
from game.board.tray_view import draw_felt, tray_sprite
from game.platform.drawing import dice
from game.platform.drawing.canvas import Canvas


def prepare_table(canvas: Canvas, rules: Rules, players: tuple[Player, ...]) -> Iterator[None]:
    layout = TableLayout(rules, len(players), canvas.screen)
    tray_sprite(canvas, layout.tray)
    yield
    draw_felt(canvas, Tray(layout.tray, layout.die, Random()))
    yield
    draw_blank(canvas, layout.sheet)
    yield
    draw_scores(canvas, layout.sheet, SheetView(players, tuple(Sheet.blank(rules) for _ in players), 0))
    yield
    yield from dice.prepare(canvas, layout.die)
