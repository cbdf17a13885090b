"""The night sky and the sea behind every screen. They fill the window, whatever its shape."""

from math import sin, tau
from random import Random

import pygame
from pygame import Surface

from game.platform.drawing import shapes
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import Colour, Theme, faded, mix
from game.platform.drawing.units import Size
from game.ui.layout import BAND

WAVELENGTH = 200
SWELL = 8
_DEPTH = 84
_VEIL_STRIP = 64


def _sky(size: Size, theme: Theme, scale: float) -> Surface:
    glow = shapes.radial_gradient(
        (shapes.RADIAL_GRADIENT_GRID,) * 2, (0.28, 0.08), theme.sky_glow, theme.sky, 0.95
    )
    sky = pygame.transform.smoothscale(glow.convert(), size)  # converting it afterwards would copy it all
    stars = Random(1938)
    for _ in range(90):
        at = stars.random() * size[0], stars.random() ** 1.3 * size[1] * 0.85
        colour = mix(tuple(sky.get_at((int(at[0]), int(at[1])))), theme.text, stars.uniform(0.08, 0.3))
        pygame.draw.aacircle(sky, colour, at, max(1, round(scale * stars.uniform(0.6, 1.3))))
    return sky


def sky_sprite(canvas: Canvas, theme: Theme) -> Surface:
    return canvas.cached(_sky, canvas.size, theme, canvas.scale)


def draw_sky(canvas: Canvas) -> None:
    canvas.put(sky_sprite(canvas, canvas.theme), 0, 0)
    canvas.settle()


def _wave(size: Size, length: int, swell: int, colour: Colour) -> Surface:
    large = shapes.blank((3 * length, 6 * swell + 3), faded(colour, 0))
    crest = [(x, 3 * swell * (1 + sin(tau * x / large.width))) for x in range(0, large.width + 1, 3)]
    pygame.draw.polygon(large, colour, [*crest, large.size, (0, large.height)])
    tile = pygame.transform.smoothscale(large, (length, 2 * swell + 1))
    wave = shapes.blank(size, colour)
    wave.fill((0, 0, 0, 0), (0, 0, size[0], tile.height))
    wave.blits((tile, (x, 0)) for x in range(0, size[0], length))
    return wave


def draw_sea(canvas: Canvas, depth: float | None = None, drift: float = 0) -> None:
    """Draw the waves at the foot of the window, where they stay as a page scrolls.

    ``drift`` is how many seconds the waves have been rolling.
    """
    theme = canvas.theme
    length = canvas.px(WAVELENGTH)
    level = canvas.viewport.area.h - (depth or (BAND + SWELL if canvas.viewport.compact else _DEPTH))
    for layer, speed in enumerate((9, -13, 17)):
        with canvas.scrolled(0):
            top = canvas.to_pixels((0, level + 33 * layer))[1]
        height = canvas.px(36 + 2 * SWELL) if layer < 2 else canvas.size[1] - top
        colour = mix(theme.sea, theme.sky, layer * 0.22)
        wave = canvas.cached(_wave, (canvas.size[0] + length, height), length, canvas.px(SWELL), colour)
        canvas.put(wave, canvas.px(drift * speed + 70 * layer) % length - length, top)


def draw_veil(canvas: Canvas, strength: float) -> None:
    """Dim everything drawn so far, as the background of a dialog."""
    strip = canvas.cached(shapes.blank, (canvas.size[0], _VEIL_STRIP), faded(canvas.theme.sky, strength))
    for top in range(0, canvas.size[1], _VEIL_STRIP):
        canvas.put(strip, 0, top)
    canvas.settle()
