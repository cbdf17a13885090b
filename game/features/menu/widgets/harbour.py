"""The picture on the menu: the title, five dice, and a boat under the moon."""

from math import sin

from game import TITLE
from game.platform.drawing import cube, icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import SMALL_DIE, draw_die, draw_shadow
from game.platform.drawing.motion import arc
from game.platform.drawing.shapes import pool_of_light
from game.platform.drawing.styles import LOGO
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, Area, around
from game.ui.backdrop import draw_sea

MIDDLE = 336
MOON = (530, 462)
_DICE = ((8, 6), (-6, -4), (0, 2), (-6, -8), (8, 4))
"""Each die's yaw, and its offset down the screen."""
_STARS = ((70, 96), (612, 70), (96, 452), (624, 372), (178, 396), (470, 44))
HOP_EVERY = 3.2
_AFLOAT = 40


def draw_still(canvas: Canvas, picture: Area, is_covered: bool) -> None:
    """A compact screen has room for a small title over the boat, or over whatever covers her."""
    theme = canvas.theme
    if canvas.screen.compact:
        style = LOGO._replace(size=picture.w * (0.26 if is_covered else 0.33))
        canvas.text(TITLE, picture.move_to(h=style.line), style, theme.gold, CENTRE)
        return
    moon = theme.text
    canvas.fill(around(MOON, 230, 230), pool_of_light, (0.5, 0.5), faded(moon, 0.24), faded(moon, 0), 0.5)
    canvas.panel(around(MOON, 70, 70), moon, 35)
    canvas.text(TITLE, around((MIDDLE, 134), 600, LOGO.line), LOGO, theme.gold, CENTRE)


def draw_alive(canvas: Canvas, picture: Area, time: float, energy: float) -> None:
    """``time`` runs only while the menu is in use, and ``energy`` falls to 0 as it comes to rest."""
    if canvas.screen.compact:
        width = picture.w * 0.75
        _draw_boat(
            canvas, around((picture.centerx, picture.bottom - _AFLOAT - width / 2), width, width * 1.08), time
        )
        draw_sea(canvas, drift=time)
        return
    for index, at in enumerate(_STARS):
        glint = 0.45 + 0.4 * sin(time * 1.3 + index * 2.1)
        canvas.art(icons.star, around(at, 11, 11), canvas.theme.text, opacity=round(glint, 1))
    for index, (yaw, drop) in enumerate(_DICE):
        height = 20 * energy * arc((time % HOP_EVERY - 0.5 - index * 0.09) / 0.42)
        x, y = MIDDLE + (index - 2) * 102, 292 + drop
        draw_shadow(canvas, (x, y), SMALL_DIE, height)
        draw_die(canvas, (x, y - height), SMALL_DIE, cube.resting(yaw), cube.showing(5))
    _draw_boat(canvas, around((300, 502), 240, 260), time)
    draw_sea(canvas, 116, time)
    for row, width in enumerate((74, 48, 60, 30)):
        gleam = around((MOON[0] + 7 * sin(time * 1.2 + row * 1.9), 630 + 17 * row), width, 4)
        canvas.panel(gleam, faded(canvas.theme.text, 0.2 - 0.035 * row), 2)


def _draw_boat(canvas: Canvas, hull: Area, time: float) -> None:
    canvas.art(icons.boat, hull.move(0, 4 * sin(time * 1.5)), angle=round(5 * sin(time * 1.1)) * 0.4)
