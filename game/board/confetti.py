"""Confetti: each piece's flight is a function of time."""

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


def _piece(tip: pen.Pen, colour: Colour) -> None:
    tip.box(colour, 0, 0, 100, 55, 18)


@lru_cache(maxsize=1)
def sprites(scale: float) -> dict[Colour, list[Surface]]:
    size = round(14 * scale), round(8 * scale)
    angles = [turn * 180 / TURNS for turn in range(TURNS)]
    return {colour: [pen.render(_piece, size, angle, colour) for angle in angles] for colour in COLOURS}


class Confetti:
    """A burst upward and outward from an area, which drifts down and fades."""

    def __init__(self, source: Area, count: int, power: float, now: float, rng: Random) -> None:
        self._since, self.until = now, now + 1.1 + power / 500
        self._pieces = [
            (
                source.x + source.w * rng.random(),
                source.y + source.h * rng.random(),
                power * rng.uniform(-0.5, 0.5),
                power * rng.uniform(-0.75, 0.1),
                rng.uniform(9, 24),
                rng.choice(COLOURS),
            )
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        age, opacity = canvas.time - self._since, (self.until - canvas.time) / 0.4
        if age >= 0 and opacity > 0:
            turns = sprites(canvas.scale)
            spread, fall = 1 - exp(-4 * age), age * age / (age + 0.6)
            for x, y, across, down, twirl, colour in self._pieces:
                at = (
                    x + across * spread + 8 * sin(age * twirl / 3),
                    y + down * spread + (110 + 5 * twirl) * fall,
                )
                canvas.place(turns[colour][int(age * twirl + twirl) % TURNS], at, opacity)
