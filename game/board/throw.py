"""The animation of thrown dice: scooped to one side of the tray, flung back, and bouncing to rest."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.platform.drawing import cube
from game.platform.drawing.cube import Matrix, Pose, Spin
from game.platform.drawing.motion import arc, clamp, ease, ease_out, lerp
from game.platform.drawing.units import Area, Point

HAND_HEIGHT = 20


class Placing(NamedTuple):
    """A die at one moment: the point on the felt beneath it, its height, and its orientation."""

    at: Point
    height: float
    pose: Pose
    facing: Matrix


class Leg(NamedTuple):
    """One hop of a thrown die, between two touches of the felt. Its times are fractions of the throw."""

    start: float
    end: float
    spin: Spin
    times: int
    rise: float
    facing: Matrix


class Flight:
    """The path of one thrown die, from where it lay to where it comes to rest with ``face`` on top."""

    def __init__(
        self, start: Placing, hand: Point, end: Point, face: int, direction: int, rng: Random
    ) -> None:
        self._start = start.at
        self._hand = hand
        self._end = end
        self._swerve = rng.uniform(-16, 16)
        self._yaw = rng.choice(cube.YAWS[1:-1])
        self._stops_at = rng.uniform(0.88, 1)
        touches = [
            0,
            0.18,
            *(self._stops_at * (share + rng.uniform(-0.03, 0.03)) for share in (0.48, 0.7, 0.87)),
        ]
        rises = (0, rng.uniform(10, 20), rng.uniform(16, 26), rng.uniform(7, 11))
        while True:  # one chain of spins in six ends on the right face
            fling = rng.choice(cube.SPINS[1:])
            spins = (rng.choice(cube.CORNER_SPINS), fling, rng.choice(cube.CORNER_SPINS), cube.TOPPLE)
            turns = (-direction, direction * rng.choice((1, 2)), direction, direction)
            self._legs = []
            facing = start.facing
            for index, (spin, times) in enumerate(zip(spins, turns, strict=True)):
                self._legs.append(Leg(touches[index], touches[index + 1], spin, times, rises[index], facing))
                facing = cube.spun(facing, spin, times)
            if cube.on_top(facing) == face:
                break
        self.rest = Placing(end, 0, cube.resting(self._yaw), facing)

    @property
    def bounces(self) -> list[tuple[float, float]]:
        """A (time, force) pair for each time that the die hits the felt. Times run from 0 to 1."""
        return [(leg.end, force) for leg, force in zip(self._legs[1:], (1, 0.6, 0.3), strict=True)]

    def at(self, share: float) -> Placing:
        """Return the die's position and orientation when a fraction of the throw, 0 to 1, has passed."""
        scoop = self._legs[0]
        last = self._legs[-1]
        if share < scoop.end:
            pull = ease(share / scoop.end)
            at = lerp(self._start[0], self._hand[0], pull), lerp(self._start[1], self._hand[1], pull)
        else:
            along = clamp((share - scoop.end) / (self._stops_at - scoop.end))
            travelled = 1 - (1 - along) ** 1.9
            at = (
                lerp(self._hand[0], self._end[0], travelled),
                lerp(self._hand[1], self._end[1], ease(along)) + self._swerve * arc(travelled),
            )
        if share >= last.end:
            yaw = self._yaw * ease_out((share - last.end) / (self._stops_at - last.end))
            return Placing(at, 0, cube.resting(yaw), self.rest.facing)
        leg = next(leg for leg in self._legs if share < leg.end)
        part = clamp((share - leg.start) / (leg.end - leg.start))
        loops, frame = divmod(round(part * leg.times * leg.spin.frames), leg.spin.frames)
        lift = ease(part) if leg is scoop else 1 - part if leg is self._legs[1] else 0
        height = HAND_HEIGHT * lift + leg.rise * arc(part)
        return Placing(at, height, cube.tumbling(leg.spin, frame), cube.spun(leg.facing, leg.spin, loops))


def plan(
    starts: Sequence[Placing], homes: Sequence[Point], faces: Sequence[int], lane: Area, rng: Random
) -> list[Flight]:
    """Return a random animation path, a `Flight`, for each die that is thrown.

    Each die lands near its point in ``homes``, which is in order from the left. The dice are thrown from the
    left or right edge of the area ``lane``, usually the edge that is farther from those points.
    """
    middle = sum(x for x, _ in homes) / len(homes) + rng.uniform(-70, 70)
    direction = 1 if middle > lane.centerx else -1
    flip = rng.randrange(2)
    flights = []
    for index, (start, (x, y), face) in enumerate(zip(starts, homes, faces, strict=True)):
        order = index if direction > 0 else len(homes) - 1 - index
        hand_x = (lane.left if direction > 0 else lane.right) + direction * order * lane.w / 11
        hand = hand_x, lane.centery + (-1) ** (index + flip) * rng.uniform(0.3, 0.5) * lane.h
        end = x + rng.uniform(-3, 3), y + rng.uniform(-9, 9)
        flights.append(Flight(start, hand, end, face, direction, rng))
    return flights
