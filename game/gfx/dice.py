"""Drawing a die: the sprite of its body at the window's size, and its pips on top."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface

import assets
from game.gfx import cube, pen
from game.gfx.canvas import Canvas
from game.gfx.cube import Matrix, Pose, Side
from game.gfx.theme import Colour, mix
from game.gfx.units import Area, Point, around

LARGE_DIE, SMALL_DIE = 104, 84

INK: Colour = (16, 26, 52)
RED: Colour = (214, 58, 42)
ACE = 1.4
"""The single pip is this much larger than the others."""


@lru_cache(maxsize=2)
def _bodies(width: int) -> dict[Pose, tuple[Surface, int, int]]:
    """Hold one size's bodies apart from the canvas's cache, so that none is dropped between throws."""
    return {}


def _body(pose: Pose, width: int) -> tuple[Surface, int, int]:
    """Return a pose's sprite for a die so many pixels wide, and its corner's offset from the centre."""
    bodies = _bodies(width)
    if pose not in bodies:
        half = max(1, round(width * cube.REACH / 2))
        source = pygame.image.load(assets.path(f"sprites/{pose.name}.png")).convert_alpha()
        sprite = pygame.transform.smoothscale(source, (2 * half, 2 * half))
        used = sprite.get_bounding_rect()
        bodies[pose] = sprite.subsurface(used).copy(), used.x - half, used.y - half
    return bodies[pose]


def _hollow(tip: pen.Pen, colour: Colour) -> None:
    tip.circle(mix(colour, (0, 0, 0), 0.4), 50, 50, 50)
    for step in range(1, 7):
        tip.circle(
            mix(colour, (150, 170, 220) if colour == INK else (255, 150, 120), step / 24),
            50 + step,
            50 + 3 * step,
            46 - 5 * step,
        )


@lru_cache(maxsize=8)
def _round_pip(width: int, colour: Colour) -> Surface:
    return pen.render(_hollow, (width, width), 0, colour)


def _pip(width: int, colour: Colour, squash: float, angle: int) -> Surface:
    large = _round_pip(2 * width, colour)
    if squash > 0.9:
        return pygame.transform.smoothscale(large, (width, width))
    large = pygame.transform.smoothscale(large, (max(1, round(2 * width * squash)), 2 * width))
    return pygame.transform.smoothscale_by(pygame.transform.rotate(large, angle), 0.5)


def _pip_on(canvas: Canvas, side: Side, width: int) -> Surface:
    size = max(2, round(width * cube.PIP * (ACE if side.face == 1 else 1)))
    return canvas.cached(_pip, size, RED if side.face == 1 else INK, side.squash, side.angle)


def draw_die(
    canvas: Canvas, centre: Point, size: float, pose: Pose, facing: Matrix, opacity: float = 1
) -> None:
    width, (x, y) = canvas.px(size), canvas.to_pixels(centre)
    body, left, top = _body(pose, width)
    canvas.put(body, x + left, y + top, opacity)
    for side in cube.sides(pose, facing):
        pip, strength = _pip_on(canvas, side, width), opacity * min(1, 0.1 + 1.5 * side.squash)
        left, top = x - pip.width // 2, y - pip.height // 2
        for across, down in side.pips:
            canvas.put(pip, left + round(across * width / 2), top + round(down * width / 2), strength)


def draw_shadow(canvas: Canvas, centre: Point, size: float, height: float = 0, opacity: float = 1) -> None:
    """The higher the die, the farther off and the fainter its shadow."""
    at = centre[0] + size * 0.05 + height * 0.35, centre[1] + size * 0.17
    area = around(at, size, size * 0.98)
    canvas.shadow(area, size * 0.3, size * 0.2, (0, 8, 14, 150), opacity * max(0.3, 1 - height / 90))


def prepare(canvas: Canvas, size: float) -> Iterator[None]:
    """Scale the sprites for a throw ahead of it, pausing after each."""
    width = canvas.px(size)
    for pose in cube.every_pose():
        _body(pose, width)
        for face in cube.NORMALS:
            for side in cube.sides(pose, cube.showing(face)):
                _pip_on(canvas, side, width)
        yield
    for face, quarter_turns in product(cube.NORMALS, range(4)):
        for spin, times in product(cube.SPINS, range(-2, 3)):
            cube.spun(cube.showing(face, quarter_turns), spin, times)
        yield


def draw_flat_die(canvas: Canvas, area: Area, face: int, angle: float = 0, opacity: float = 1) -> None:
    """Draw a small die as wide as an area, in its middle."""
    canvas.art(_flat_die, around(area.center, area.w, area.w * 1.06), face, angle=angle, opacity=opacity)


def _flat_die(tip: pen.Pen, face: int) -> None:
    """A die seen from above, for small sizes. It is 100 by 106."""
    tip.box((184, 164, 122), 0, 0, 100, 106, 22)
    tip.box((255, 251, 238), 3, 3, 94, 92, 20)
    for across, up in cube.PIPS[face]:
        tip.circle(RED if face == 1 else INK, 50 + 24 * across, 49 - 24 * up, 9.5 * (ACE if face == 1 else 1))
