"""Rendering smooth-edged panels, shadows and glows. Sizes are in pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import hypot

import pygame
from pygame import SRCALPHA, Surface
from pygame.transform import smoothscale

from game.platform.drawing.motion import ease
from game.platform.drawing.theme import WHITE, Colour, faded
from game.platform.drawing.units import Point, Size

RADIAL_GRADIENT_GRID = 21
"""The number of samples along each side of a `radial_gradient`, which is then stretched to size."""
_SUPERSAMPLING = 4


def blank(size: Size, colour: Colour = (0, 0, 0, 0)) -> Surface:
    """Return a surface of one colour, transparent by default and at least one pixel each way."""
    surface = Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)
    surface.fill(colour)
    return surface


def gradient(size: Size, rows: Sequence[Sequence[Colour]]) -> Surface:
    """Return a surface with a smooth gradient, made by scaling up a small grid of colours."""
    pixels = bytes(part for row in rows for colour in row for part in (*colour, 255)[:4])
    grid = pygame.image.frombytes(pixels, (len(rows[0]), len(rows)), "RGBA").convert_alpha()
    return smoothscale(grid, size)


@lru_cache(maxsize=48)
def _disc(radius: int) -> Surface:
    large = blank((2 * radius * _SUPERSAMPLING,) * 2, faded(WHITE, 0))
    pygame.draw.circle(large, WHITE, large.get_rect().center, radius * _SUPERSAMPLING)
    return smoothscale(large, (2 * radius, 2 * radius))


def round_corners(surface: Surface, radius: int) -> Surface:
    """Round a surface's corners in place, and return it."""
    width, height = surface.size
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (x * (width - radius), y * (height - radius))
            quarter = (x * radius, y * radius)
            surface.blit(_disc(radius), corner, (*quarter, radius, radius), pygame.BLEND_RGBA_MULT)
    return surface


def panel(size: Size, radius: int, top: Colour, bottom: Colour | None) -> Surface:
    """Render a rounded rectangle in one colour, or in a gradient from ``top`` to ``bottom``."""
    return round_corners(gradient(size, [[top] * 2, [bottom] * 2]) if bottom else blank(size, top), radius)


def ring(size: Size, radius: int, colour: Colour, width: int) -> Surface:
    """Render the outline of a rounded rectangle."""
    surface = panel(size, radius, colour, None)
    hole = panel((size[0] - 2 * width, size[1] - 2 * width), radius - width, (0, 0, 0, 255), None)
    surface.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


def shadow(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    """Render a blurred rounded rectangle, inset ``blur`` pixels from each side.

    The blurring is done at a small size, for speed.
    """
    shrink = max(1, blur / 5)
    margin = min(blur, 5)
    width, height = (round((length - 2 * blur) / shrink) for length in size)
    small = blank((width + 2 * margin, height + 2 * margin), faded(colour, 0))
    pygame.draw.rect(small, colour, (margin, margin, width, height), border_radius=round(radius / shrink))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 2)
    return smoothscale(small, size)


def draw_nine_slice_border(surface: Surface, square: Surface) -> None:
    """Draw a border on a surface from a square image, keeping its corners and stretching its sides."""
    half = square.width // 2
    across, down = (
        ((0, 0, half), (half, half, side - 2 * half), (half + 1, side - half, half)) for side in surface.size
    )
    for (left, x, w), (top, y, h) in product(across, down):
        if (left, top) != (half, half) and w > 0 and h > 0:
            piece = square.subsurface(left, top, 1 if left == half else half, 1 if top == half else half)
            surface.blit(pygame.transform.scale(piece, (w, h)), (x, y))


def polylines(size: Size, lines: Sequence[tuple[Colour, Sequence[Point]]], width: int) -> Surface:
    """Render antialiased lines, each given as a colour and its points."""
    # Clear pixels take the first colour, or the smooth edges would be mixed with black.
    surface = blank(size, faded(lines[0][0], 0))
    for colour, points in lines:
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, colour, start, end, width)
        for point in points if width > 4 else ():  # a thinner line has no gaps at its joints to fill
            pygame.draw.aacircle(surface, colour, point, width // 2)
    return surface


def split_polygon(size: Size, corners: Sequence[Point], level: int, above: Colour, below: Colour) -> Surface:
    """Render a polygon in one colour above the row ``level``, and in another from there down."""
    surface = blank(size)
    for colour, top, height in ((above, 0, level), (below, level, size[1] - level)):
        surface.set_clip((0, top, size[0], height))
        pygame.draw.polygon(surface, colour, corners)
    surface.set_clip(None)
    return surface


def radial_gradient(size: Size, centre: Point, inner: Colour, outer: Colour, reach: float) -> Surface:
    """Render a radial gradient from ``inner`` to ``outer``. Centre and reach are shares of the size."""
    channels = list(zip((*inner, 255)[:4], (*outer, 255)[:4], strict=True))
    shades = [tuple(round(a + (b - a) * ease(level / 63)) for a, b in channels) for level in range(64)]
    samples = [step / (RADIAL_GRADIENT_GRID - 1) for step in range(RADIAL_GRADIENT_GRID)]
    return gradient(
        size,
        [
            [shades[min(63, int(63 * hypot(x - centre[0], y - centre[1]) / reach))] for x in samples]
            for y in samples
        ],
    )
