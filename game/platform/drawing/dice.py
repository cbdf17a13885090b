"""Drawing a die: the sprite of its body at the window's size, and its pips on top."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGB_SUB, Surface

import assets
from game.platform.drawing import cube, pen, shapes
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.cube import Matrix, Pose, Side
from game.platform.drawing.pips import PipLook, look_of
from game.platform.drawing.theme import BLACK, WHITE, Colour, DieStyle, mix
from game.platform.drawing.units import Area, Point, around

LARGE_DIE = 104
SMALL_DIE = 84

RED = DieStyle().ace
_DARKEST = 127
"""The grey level of the deepest shade in a die's sprite."""

_GLOSS = 246
"""The grey level at which the highlight in a die's sprite begins."""


@lru_cache(maxsize=2)
def _bodies(width: int, style: DieStyle) -> dict[Pose, tuple[Surface, int, int]]:
    """Return the cache of blank dice for one size and style.

    It is separate from the canvas's cache, so that no sprite is dropped between throws.
    """
    return {}


def _body(pose: Pose, width: int, style: DieStyle) -> tuple[Surface, int, int]:
    """Return the cached sprite of a die without pips at one orientation, as (sprite, x, y).

    x and y are the offset in pixels from the die's centre to the sprite's top left corner.
    """
    bodies = _bodies(width, style)
    if pose not in bodies:
        sprite = _scaled_body(pose, width, style)
        used = sprite.get_bounding_rect()
        half = sprite.width // 2
        bodies[pose] = sprite.subsurface(used).copy(), used.x - half, used.y - half
    return bodies[pose]


def _scaled_body(pose: Pose, width: int, style: DieStyle) -> Surface:
    half = max(1, round(width * cube.REACH / 2))
    source = pygame.image.load(assets.path(f"sprites/{pose.name}.png")).convert_alpha()
    sprite = pygame.transform.smoothscale(source, (2 * half, 2 * half))
    return _recoloured(sprite, *style.body) if style.body else sprite


def _recoloured(ivory: Surface, shade: Colour, light: Colour) -> Surface:
    """Return an ivory die's sprite recoloured, with ``shade`` in its dark parts and ``light`` in the bright.

    The glossy highlight stays white.
    """
    body = pygame.transform.grayscale(ivory)
    gloss = _brightness_above(body, _GLOSS, 3)
    body = _brightness_above(body, _DARKEST, 1)
    body.blit(_solid(body, [b - a for a, b in zip(shade, light, strict=True)]), special_flags=BLEND_RGB_MULT)
    body.blit(_solid(body, shade), special_flags=BLEND_RGB_ADD)
    body.blit(gloss, special_flags=BLEND_RGB_ADD)
    return body


def _brightness_above(grey: Surface, level: int, doublings: int) -> Surface:
    """Copy a grey image, with each pixel set to ``(value - level) * 2**doublings``, in 0 to 255."""
    excess = grey.copy()
    excess.blit(_solid(grey, [level] * 3), special_flags=BLEND_RGB_SUB)
    for _ in range(doublings):
        excess.blit(excess.copy(), special_flags=BLEND_RGB_ADD)
    return excess


def _solid(like: Surface, colour: Sequence[int]) -> Surface:
    """Return a surface of one colour, the size of another. Blending with it is quicker than with a fill."""
    return shapes.blank(like.size, tuple(colour))


def _draw_pip(die_pen: pen.Pen, look: PipLook) -> None:
    """Draw a pip as a shaded hollow."""
    colour = look.colour
    sheen = WHITE if min(colour) > 100 else (255, 150, 120) if colour == RED else (150, 170, 220)
    look.draw(die_pen, mix(colour, BLACK, 0.4), 50, 50, 50)
    for step in range(1, 7):
        drop = step * (1 if look.corners else 3)
        look.draw(die_pen, mix(colour, sheen, step / 24), 50 + step, 50 + drop, 46 - 5 * step)


@lru_cache(maxsize=8)
def _flat_pip(width: int, look: PipLook) -> Surface:
    return pen.render(_draw_pip, (width, width), 0, look)


def _pip(width: int, look: PipLook, squash: float, angle: int) -> Surface:
    """Render a pip, foreshortened by the factor ``squash`` along an angle."""
    large = _flat_pip(2 * width, look)
    if squash > 0.9:
        return pygame.transform.smoothscale(large, (width, width))
    if look.corners:  # so that it is upright again when it has been turned
        large = pygame.transform.rotate(large, -angle)
    large = pygame.transform.smoothscale(large, (max(1, round(large.width * squash)), large.height))
    return pygame.transform.smoothscale_by(pygame.transform.rotate(large, angle), 0.5)


def _pip_on(canvas: Canvas, side: Side, width: int, style: DieStyle) -> Surface:
    """Return the cached sprite of one pip, sized, coloured and foreshortened for a visible face of a die."""
    look = look_of(side.face, style)
    return canvas.cached(_pip, max(2, round(width * cube.PIP * look.size)), look, side.squash, side.angle)


def draw_die(
    canvas: Canvas, centre: Point, size: float, pose: Pose, facing: Matrix, opacity: float = 1
) -> None:
    width = canvas.px(size)
    x, y = canvas.to_pixels(centre)
    body, left, top = _body(pose, width, canvas.theme.die)
    canvas.put(body, x + left, y + top, opacity)
    _draw_pips(canvas, centre, width, cube.sides(pose, facing), canvas.theme.die, opacity)


def draw_sample_die(canvas: Canvas, centre: Point, size: float, face: int, style: DieStyle) -> None:
    """Draw a die at rest in any style, without evicting the cached sprites of the dice in play."""
    width = canvas.px(size)
    pose = cube.resting(0)
    canvas.place(canvas.cached(_scaled_body, pose, width, style), centre)
    _draw_pips(canvas, centre, width, cube.sides(pose, cube.showing(face)), style, 1)


def _draw_pips(
    canvas: Canvas, centre: Point, width: int, sides: Sequence[Side], style: DieStyle, opacity: float
) -> None:
    x, y = canvas.to_pixels(centre)
    for side in sides:
        pip = _pip_on(canvas, side, width, style)
        strength = opacity * min(1, 0.1 + 1.5 * side.squash)
        left = x - pip.width // 2
        top = y - pip.height // 2
        for across, down in side.pips:
            canvas.put(pip, left + round(across * width / 2), top + round(down * width / 2), strength)


def draw_shadow(canvas: Canvas, centre: Point, size: float, height: float = 0, opacity: float = 1) -> None:
    """Draw a die's shadow, which moves aside and fades as the die rises."""
    at = centre[0] + size * 0.05 + height * 0.35, centre[1] + size * 0.17
    area = around(at, size, size * 0.98)
    canvas.shadow(area, size * 0.3, size * 0.2, (0, 8, 14, 150), opacity * max(0.3, 1 - height / 90))


def prepare(canvas: Canvas, size: float) -> Iterator[None]:
    """Fill the caches with every die sprite that a throw can need, so that the animation is smooth.

    This is a generator that yields between steps, so that the work can be spread over frames.
    """
    width = canvas.px(size)
    style = canvas.theme.die
    for pose in cube.every_pose():
        _body(pose, width, style)
        for face in cube.NORMALS:
            for side in cube.sides(pose, cube.showing(face)):
                _pip_on(canvas, side, width, style)
        yield
    for face, quarter_turns in product(cube.NORMALS, range(4)):
        for spin, times in product(cube.SPINS, range(-2, 3)):
            cube.spun(cube.showing(face, quarter_turns), spin, times)
        yield


def draw_flat_die(canvas: Canvas, area: Area, face: int, angle: float = 0, opacity: float = 1) -> None:
    """Draw a small die seen from above, centred in an area and as wide as it."""
    look = look_of(face, DieStyle(has_colours=canvas.theme.die.has_colours))  # its body is always ivory
    place = around(area.center, area.w, area.w * 1.06)
    canvas.art(_flat_die, place, face, look, angle=angle, opacity=opacity)


def _flat_die(die_pen: pen.Pen, face: int, look: PipLook) -> None:
    """Draw a die seen from above, in a picture 100 units wide and 106 tall."""
    die_pen.box((184, 164, 122), 0, 0, 100, 106, 22)
    die_pen.box((255, 251, 238), 3, 3, 94, 92, 20)
    for across, up in cube.PIPS[face]:
        look.draw(die_pen, look.colour, 50 + 24 * across, 49 - 24 * up, 9.5 * look.size)
