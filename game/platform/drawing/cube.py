"""The geometry of a die: the poses that have sprites, and where the pips fall in each.

The axes are x to the right, y up the table and z up from it. A bare die looks the same after any turn that
maps a cube onto itself, so a short loop of sprites can tumble for ever. Which face is where is kept apart,
as one of those 24 turns: the die's *facing*.
"""

from functools import cache, lru_cache
from math import atan2, cos, degrees, hypot, radians, sin
from typing import NamedTuple

Vector = tuple[float, ...]
Matrix = tuple[Vector, ...]

CORNER = 0.3
"""The radius of the edges, where a side is 2 long."""
REACH = 1.56
"""Half the width of a sprite, in the same measure."""
PIP = 0.185
PIP_SPACING = 0.495

PIPS: dict[int, tuple[tuple[int, int], ...]] = {1: ((0, 0),), 2: ((-1, -1), (1, 1))}
PIPS[3] = PIPS[1] + PIPS[2]
PIPS[4] = (*PIPS[2], (-1, 1), (1, -1))
PIPS[5] = PIPS[1] + PIPS[4]
PIPS[6] = (*PIPS[4], (-1, 0), (1, 0))

NORMALS = {1: (0, 0, 1), 6: (0, 0, -1), 2: (0, -1, 0), 5: (0, 1, 0), 3: (1, 0, 0), 4: (-1, 0, 0)}


def rotation(axis: Vector, angle: float) -> Matrix:
    x, y, z = (part / hypot(*axis) for part in axis)
    c = cos(radians(angle))
    s = sin(radians(angle))
    t = 1 - c
    return (
        (t * x * x + c, t * x * y - s * z, t * x * z + s * y),
        (t * x * y + s * z, t * y * y + c, t * y * z - s * x),
        (t * x * z - s * y, t * y * z + s * x, t * z * z + c),
    )


def turned(matrix: Matrix, vector: Vector) -> Vector:
    x, y, z = vector
    return tuple([a * x + b * y + c * z for a, b, c in matrix])


def after(second: Matrix, first: Matrix) -> Matrix:
    return tuple(zip(*(turned(second, column) for column in zip(*first, strict=True)), strict=True))


class Spin(NamedTuple):
    """A turn about an axis that leaves a bare die looking as it did. Forward, it rolls to the right."""

    axis: Vector
    angle: int
    frames: int


TOPPLE = Spin((0, 1, 0), 90, 15)
CORNER_SPINS = tuple(Spin((x, 1, z), 120, 12) for x in (-1, 1) for z in (-1, 1))
EDGE_SPINS = tuple(Spin((x, 1, 0), 180, 16) for x in (-1, 1))
SPINS = (TOPPLE, *CORNER_SPINS, *EDGE_SPINS)
YAWS = range(-12, 13, 2)


class Pose(NamedTuple):
    axis: Vector
    angle: float

    @property
    def name(self) -> str:
        return f"die_{''.join('nop'[int(part) + 1] for part in self.axis)}_{self.angle % 360:03.0f}"

    @property
    def view(self) -> Matrix:
        """The turn from the die's own axes to the viewer's, who leans over the table from the front."""
        return after(rotation((1, 0, 0), -17), rotation(*self))


def resting(yaw: float) -> Pose:
    return Pose((0, 0, 1), 2 * round(yaw / 2))


def tumbling(spin: Spin, frame: int) -> Pose:
    return Pose(spin.axis, spin.angle * frame / spin.frames) if frame else resting(0)


def every_pose() -> list[Pose]:
    return [
        *map(resting, YAWS),
        *(tumbling(spin, frame) for spin in SPINS for frame in range(1, spin.frames)),
    ]


@cache
def spun(facing: Matrix, spin: Spin, times: int) -> Matrix:
    turn = after(rotation(spin.axis, spin.angle * times), facing)
    return tuple(tuple(map(round, row)) for row in turn)


@cache
def showing(face: int, quarter_turns: int = 0) -> Matrix:
    """Return a facing with ``face`` on top."""
    x, y, z = NORMALS[face]
    tip = rotation((1, 0, 0), 90 - 90 * z) if z else rotation((y, -x, 0), 90)
    return spun(tip, Spin((0, 0, 1), 90, 0), quarter_turns)


def on_top(facing: Matrix) -> int:
    return next(face for face, normal in NORMALS.items() if normal == facing[2])


class Side(NamedTuple):
    """A face as the viewer sees it. Its pips are discs, squashed to ``squash`` along ``angle``."""

    face: int
    squash: float
    angle: int
    pips: tuple[tuple[float, float], ...]


@lru_cache(maxsize=256)
def _view(pose: Pose) -> Matrix:
    return pose.view


@lru_cache(maxsize=256)
def sides(pose: Pose, facing: Matrix) -> list[Side]:
    """List the faces in view, with their pips' places from the centre; y is down the screen."""
    axes = [turned(_view(pose), column) for column in zip(*facing, strict=True)]
    found = []
    for face, normal in NORMALS.items():
        along = 0 if normal[0] else 1 if normal[1] else 2
        x, y, z = (part * normal[along] for part in axes[along])
        if z > 0.14:
            ux, uy, _ = axes[along - 2]
            vx, vy, _ = axes[along - 1]
            pips = tuple(
                (x + PIP_SPACING * (u * ux + v * vx), -y - PIP_SPACING * (u * uy + v * vy))
                for u, v in PIPS[face]
            )
            found.append(Side(face, round(z * 20) / 20, round(degrees(atan2(y, x)) / 6) * 6 % 180, pips))
    return found
