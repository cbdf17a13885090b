"""A shallow tray with the five dice in a row, for scenes that need the room beneath."""

from engine import PLACES, Dice
from game.board.tray import RIM
from game.board.tray_view import tray_sprite
from game.platform.drawing import cube
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import SMALL_DIE, draw_die, draw_shadow
from game.platform.drawing.units import Area
from game.ui.layout import MARGIN, PAD, SOFT, TIGHT, centred, even_columns, inset


def die_size(strip: Area) -> float:
    return min(SMALL_DIE, strip.h * 0.58)


def die_places(strip: Area) -> dict[int, Area]:
    row = centred(strip, (die_size(strip) + PAD) * len(PLACES), inset(strip, 0, RIM).h)
    return dict(zip(PLACES, even_columns(row, len(PLACES)), strict=True))


def draw_strip(canvas: Canvas, strip: Area, dice: Dice) -> None:
    canvas.shadow(strip.move(0, TIGHT), MARGIN, SOFT)
    canvas.put(tray_sprite(canvas, strip), *canvas.to_pixels(strip.topleft))
    for area, face in zip(die_places(strip).values(), dice, strict=True):
        draw_shadow(canvas, area.center, die_size(strip))
        draw_die(canvas, area.center, die_size(strip), cube.resting(0), cube.showing(face))
