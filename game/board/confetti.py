"""Confetti for celebrations. The position of each piece is a function of time."""

from functools import lru_cache
from math import exp, sin
from random import Random

from pygame import Surface

from game.platform.drawing import pen
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import Area

COLOURS = ((255, 216, 112), (255, 128, 106), (104, 222, 204), (251, 245, 227), (176, 152, 255))
TURNS = 8
"""The number of angles at which a piece of confetti is rendered."""


def _draw_piece(piece_pen: pen.Pen, colour: Colour) -> None:
    piece_pen.box(colour, 0, 0, 100, 55, 18)


@lru_cache(maxsize=1)
def sprites(scale: float) -> dict[Colour, list[Surface]]:
    """Return a mapping from each confetti colour to images of one piece, rotated to each angle."""
    size = round(14 * scale), round(8 * scale)
    angles = [turn * 180 / TURNS for turn in range(TURNS)]
    return {colour: [pen.render(_draw_piece, size, angle, colour) for angle in angles] for colour in COLOURS}


class Confetti:
    """A burst of confetti that flies up and out from an area, then drifts down and fades."""

    def __init__(self, count: int, power: float, now: float, rng: Random) -> None:
        self._started_at = now
        self.until = now + 1.1 + power / 500
        self._pieces = [
            (
                rng.random(),
                rng.random(),
                power * rng.uniform(-0.5, 0.5),
                power * rng.uniform(-0.75, 0.1),
                rng.uniform(9, 24),
                rng.choice(COLOURS),
            )
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas, source: Area) -> None:
        """Draw the pieces where they are now, given the area that they burst from."""
        age = canvas.time - self._started_at
        opacity = (self.until - canvas.time) / 0.4
        if age >= 0 and opacity > 0:
            turns = sprites(canvas.scale)
            spread = 1 - exp(-4 * age)
            fall = age * age / (age + 0.6)
            for x, y, across, down, spin_rate, colour in self._pieces:
                at = (
                    source.x + source.w * x + across * spread + 8 * sin(age * spin_rate / 3),
                    source.y + source.h * y + down * spread + (110 + 5 * spin_rate) * fall,
                )
                canvas.place(turns[colour][int(age * spin_rate + spin_rate) % TURNS], at, opacity)
