"""The positions of the five dice at any moment: at rest, held, in flight, or lined up to celebrate."""

from math import sin
from random import Random
from typing import NamedTuple

from engine import PLACES, Dice
from game.board import throw
from game.board.throw import Flight, Placing
from game.platform.drawing import cube
from game.platform.drawing.dice import LARGE_DIE, SMALL_DIE
from game.platform.drawing.motion import Glide, arc, clamp, lerp
from game.platform.drawing.units import WIDTH, Area, Point, around

THROW_SECONDS = 0.72
LIFT_SECONDS = 0.16
SLOW_DIE = 2.6
"""How many times longer than the others a slow die tumbles."""
RIM = 12
_USUAL_WIDTH = 720
_USUAL_HEIGHT = 356
_SHELF = 97
_LANE = 238
_SIDES = 35
_LANE_WIDTH = 36
_SHALLOW = 300
"""The height below which a tray is shallow, so that the rows of held and loose dice overlap."""
_SHALLOW_SHELF = 32
"""The room above the held dice in a shallow tray."""
_SHALLOW_FOOT = 40
"""The room below the loose dice in a shallow tray."""
_RESTING_YAWS = (6, -4, 2, -8, 4)


class Bounce(NamedTuple):
    """One strike of a thrown die on the felt, for which a sound is played."""

    time: float
    force: float
    across: float
    """The strike's position on the screen, from 0 at the left to 1 at the right."""


class Tray:
    """The animation state of the five dice, which gives each die's position at any time.

    Held dice sit in an upper row, the *shelf*, and the others in a lower row, the *lane*.
    """

    def __init__(self, rng: Random, has_shelf: bool = True) -> None:
        """Without a shelf, as where no die is ever held, the lane runs along the middle."""
        self.rng = rng
        self._has_shelf = has_shelf
        self._flights: dict[int, Flight] = {}
        self._bounces: list[Bounce] = []
        self._thrown = 0.0
        self._seconds = 1.0
        self._gentle = False
        self._slow: int | None = None
        self._faces: Dice = PLACES
        self.area = Area(0, 0, 0, 0)
        self.fit(Area(0, 0, _USUAL_WIDTH, _USUAL_HEIGHT))
        self.lay(PLACES)

    def fit(self, area: Area) -> None:
        """Set the tray's rectangle. If it has changed, recompute the dice's size and resting positions."""
        if area == self.area:
            return
        self.area = area
        self.is_shallow = area.h < _SHALLOW or not self._has_shelf
        if not self._has_shelf:
            self.size = min(area.w / len(PLACES) * 0.7, area.h * 0.48)
            self.shelf = area.centery - area.h * 0.14
            """The y coordinate of the row of held dice."""
            self.lane = area.centery
            """The y coordinate of the row of loose dice."""
        elif self.is_shallow:
            self.size = min(area.w / len(PLACES) * 0.7, area.h * 0.38)
            self.shelf = area.y + _SHALLOW_SHELF + self.size / 2
            self.lane = area.bottom - _SHALLOW_FOOT - self.size * 0.58
        else:
            self.size = min(LARGE_DIE, area.h * 0.29) if area.w >= _USUAL_WIDTH - 20 else SMALL_DIE
            self.shelf = area.y + _SHELF * area.h / _USUAL_HEIGHT
            self.lane = area.y + _LANE * area.h / _USUAL_HEIGHT
        self._pitch = (area.w - 2 * (RIM if self.is_shallow else _SIDES)) / len(PLACES)
        self._rest_in_a_row()

    def _rest_in_a_row(self) -> None:
        self._rests = {
            place: Placing((self.x(place), self.lane), 0, cube.resting(yaw), cube.showing(face))
            for place, yaw, face in zip(PLACES, _RESTING_YAWS, self._faces, strict=True)
        }

    def x(self, place: int) -> float:
        """Return the x coordinate of the centre of a die, given its number from the left, 1 to 5."""
        return self.area.centerx + (place - 3) * self._pitch

    def column(self, place: int) -> Area:
        """Return a die's clickable rectangle: the tray's full height, covering it whether held or not."""
        return around((self.x(place), self.area.centery), self._pitch, self.area.h - 2 * RIM)

    @property
    def tumbling(self) -> bool:
        return bool(self._flights)

    @property
    def parading(self) -> bool:
        return self._parade[1] > 0

    def has_landed(self, now: float) -> bool:
        """Return whether a throw's animation has just finished, so that `settle` should now be called."""
        return self.tumbling and now >= self._thrown + self._seconds_for(self._slow)

    def lay(self, dice: Dice, held: frozenset[int] = frozenset()) -> None:
        """Show the given faces at rest with no animation, with the held dice in the upper row."""
        self.settle()
        self.held = held
        self._faces = dice
        self._parade = 0.0, 0.0
        self._lifts = {place: Glide(place in held) for place in PLACES}
        self._rest_in_a_row()

    def hold(self, held: frozenset[int], now: float, tempo: float) -> None:
        """Start sliding the held dice to the tray's upper row, and the others to its lower row."""
        self.held = held
        self._parade = (0, 0)
        for place, lift in self._lifts.items():
            lift.go(place in held, now - 0.01, LIFT_SECONDS * tempo)

    def throw(
        self,
        dice: Dice,
        held: frozenset[int],
        now: float,
        tempo: float,
        gentle: bool,
        slow: int | None = None,
    ) -> None:
        """Start the animation of throwing the dice that are not held.

        With ``gentle``, for reduced motion, the new faces fade in where the dice lie. The die in the place
        ``slow`` lands well after the rest.
        """
        self._faces = dice
        loose = [place for place in PLACES if place not in held]
        starts = [self.placing(place, now) for place in loose]
        homes = [(self.x(place), self.lane) for place in loose]
        lane = around(
            (self.area.centerx, self.lane),
            self.area.w - self.size * 0.9,
            RIM if self.is_shallow else _LANE_WIDTH,
        )
        if not held:  # the whole tray is free
            lane.union_ip(lane.move_to(top=self.shelf + RIM))
        flights = throw.plan(starts, homes, [dice[place - 1] for place in loose], lane, self.rng)
        self._flights = dict(zip(loose, flights, strict=True))
        self._parade = (0, 0)
        self._rests |= {place: flight.rest for place, flight in self._flights.items()}
        self.held = held
        self._lifts = {place: Glide(place in held) for place in PLACES}
        self._thrown = now
        self._gentle = gentle
        self._slow = slow
        self._seconds = THROW_SECONDS * tempo * (0.45 if gentle else 1)
        self._bounces = sorted(
            Bounce(now + share * self._seconds_for(place), force, flight.at(share).at[0] / WIDTH)
            for place, flight in self._flights.items()
            for share, force in flight.bounces[: 1 if gentle else None]
        )

    def parade(self, now: float, seconds: float, dancing: bool) -> None:
        """Start a celebration that lines up all five dice in the upper row, hopping if ``dancing``."""
        self._parade = (now, now + seconds)
        self._gentle = not dancing
        for lift in self._lifts.values():
            lift.go(1, now, 0.22)

    def end_parade(self, now: float) -> None:
        if self.parading:
            self.hold(self.held, now, 1.5)

    def settle(self) -> None:
        """End any throw, leaving the dice at rest."""
        self._flights = {}
        self._bounces = []

    def take_bounces(self, now: float) -> list[Bounce]:
        """Remove and return the dice's bounces that have happened by now, so that each is sounded once."""
        due = [bounce for bounce in self._bounces if bounce.time <= now]
        del self._bounces[: len(due)]
        return due

    def lift(self, place: int, time: float) -> float:
        """Return how far a die has slid from the row of loose dice (0) to the row of held dice (1)."""
        return self._lifts[place].at(time)

    def opacity(self, place: int, time: float) -> float:
        return self._share(place, time) if self._gentle and place in self._flights else 1

    def centre(self, place: int, time: float) -> Point:
        (x, y), height, *_ = self.placing(place, time)
        return x, y - height

    def placing(self, place: int, time: float) -> Placing:
        """Return a die's position and orientation at a moment."""
        if place in self._flights and not self._gentle:
            return self._flights[place].at(self._share(place, time))
        (x, y), _, pose, facing = self._rests[place]
        lift = self.lift(place, time)
        since, until = self._parade
        height = 10 * arc(lift)
        if time < until and not self._gentle:
            hop = max(0, sin((time - since) * 11 - place * 0.9))
            height += 20 * hop * clamp(3 * min(time - since, until - time))
        at = lerp(x, self.x(place), lift), lerp(y, self.shelf, lift)
        return Placing(at, height, cube.resting(pose.angle * (1 - lift)), facing)

    def _seconds_for(self, place: int | None) -> float:
        return self._seconds * (SLOW_DIE if place and place == self._slow else 1)

    def _share(self, place: int, time: float) -> float:
        """Return how much of a die's throw has passed at a moment, from 0 to 1."""
        return clamp((time - self._thrown + 0.015) / self._seconds_for(place))
