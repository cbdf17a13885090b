"""The geometry of a die: the poses that have sprites, and where the pips fall in each.

The axes are x to the right, y up the table and z up from it. A blank die looks the same after any rotation
that maps a cube onto itself, so a short loop of sprites can tumble for ever. Which face is where is stored
separately, as one of those 24 rotations: the die's *facing*.
"""

from functools import cache, lru_cache
from math import atan2, cos, degrees, hypot, radians, sin
from typing import NamedTuple

Vector = tuple[float, ...]
Matrix = tuple[Vector, ...]

CORNER = 0.3
"""The radius of a die's rounded edges, in units in which its side is 2 long."""
REACH = 1.56
"""Half the width of a die's sprite, in units in which its side is 2 long."""
PIP = 0.185
"""The radius of a pip, in units in which a die's side is 2 long."""

PIP_SPACING = 0.495

PIPS: dict[int, tuple[tuple[int, int], ...]] = {1: ((0, 0),), 2: ((-1, -1), (1, 1))}
PIPS[3] = PIPS[1] + PIPS[2]
PIPS[4] = (*PIPS[2], (-1, 1), (1, -1))
PIPS[5] = PIPS[1] + PIPS[4]
PIPS[6] = (*PIPS[4], (-1, 0), (1, 0))

NORMALS = {1: (0, 0, 1), 6: (0, 0, -1), 2: (0, -1, 0), 5: (0, 1, 0), 3: (1, 0, 0), 4: (-1, 0, 0)}
"""The direction in which each face points, in the die's own axes."""


def rotation(axis: Vector, angle: float) -> Matrix:
    """Return the matrix of a rotation about an axis, by an angle in degrees."""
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
    """Return a vector multiplied by a rotation matrix."""
    x, y, z = vector
    return tuple([a * x + b * y + c * z for a, b, c in matrix])


def after(second: Matrix, first: Matrix) -> Matrix:
    """Return the matrix that applies the rotation ``first``, and then ``second``."""
    return tuple(zip(*(turned(second, column) for column in zip(*first, strict=True)), strict=True))


class Spin(NamedTuple):
    """One loop of a die's tumbling animation: an axis, an angle in degrees and a number of frames.

    The rotation leaves a blank die looking as it did. Played forward, it rolls the die to the right.
    """

    axis: Vector
    angle: int
    frames: int


TOPPLE = Spin((0, 1, 0), 90, 15)
CORNER_SPINS = tuple(Spin((x, 1, z), 120, 12) for x in (-1, 1) for z in (-1, 1))
EDGE_SPINS = tuple(Spin((x, 1, 0), 180, 16) for x in (-1, 1))
SPINS = (TOPPLE, *CORNER_SPINS, *EDGE_SPINS)
YAWS = range(-12, 13, 2)
"""The angles, in degrees about the vertical, at which a die can come to rest."""


class Pose(NamedTuple):
    """The orientation of a blank die, as an axis and an angle in degrees. Each pose in use has a sprite."""

    axis: Vector
    angle: float

    @property
    def name(self) -> str:
        """The stem of the file name of this pose's sprite."""
        return f"die_{''.join('nop'[int(part) + 1] for part in self.axis)}_{self.angle % 360:03.0f}"

    @property
    def view(self) -> Matrix:
        """The rotation matrix from the die's coordinates to the camera's, tilted 17° from overhead."""
        return after(rotation((1, 0, 0), -17), rotation(*self))


def resting(yaw: float) -> Pose:
    """Return the pose of a die that lies flat, turned by the even number of degrees nearest to ``yaw``."""
    return Pose((0, 0, 1), 2 * round(yaw / 2))


def tumbling(spin: Spin, frame: int) -> Pose:
    """Return a die's `Pose` (its orientation) at one frame of a `Spin`, a loop of the tumbling animation."""
    return Pose(spin.axis, spin.angle * frame / spin.frames) if frame else resting(0)


def every_pose() -> list[Pose]:
    """List every orientation of a die that has a sprite: the resting ones, and each frame of tumbling."""
    return [
        *map(resting, YAWS),
        *(tumbling(spin, frame) for spin in SPINS for frame in range(1, spin.frames)),
    ]


@cache
def spun(facing: Matrix, spin: Spin, times: int) -> Matrix:
    """Return the rotation matrix that says which face of a die is where, after ``times`` loops of a `Spin`.

    ``facing`` is that matrix before the die tumbles.
    """
    turn = after(rotation(spin.axis, spin.angle * times), facing)
    return tuple(tuple(map(round, row)) for row in turn)


@cache
def showing(face: int, quarter_turns: int = 0) -> Matrix:
    """Return the rotation matrix (the facing) of a die that has the number ``face`` on top."""
    x, y, z = NORMALS[face]
    tilt = rotation((1, 0, 0), 90 - 90 * z) if z else rotation((y, -x, 0), 90)
    return spun(tilt, Spin((0, 0, 1), 90, 0), quarter_turns)


def on_top(facing: Matrix) -> int:
    """Return the number, 1 to 6, on top of a die that has this rotation matrix (its facing)."""
    return next(face for face, normal in NORMALS.items() if normal == facing[2])


class Side(NamedTuple):
    """A visible face of a die. Its pips are discs, foreshortened by the factor ``squash`` along ``angle``."""

    face: int
    squash: float
    angle: int
    pips: tuple[tuple[float, float], ...]


@lru_cache(maxsize=256)
def _view(pose: Pose) -> Matrix:
    return pose.view


@lru_cache(maxsize=256)
def sides(pose: Pose, facing: Matrix) -> list[Side]:
    """List the visible faces of a die, with each pip's offset from the die's centre; y is down the screen."""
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
