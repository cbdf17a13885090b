"""The felt tray and the five dice in it."""

from collections.abc import Collection, Sequence
from math import sin
from random import Random

from pygame import Surface

from engine import PLACES, Dice
from game.audio import Audio, Sound
from game.gfx import cube, shapes
from game.gfx.canvas import Canvas
from game.gfx.dice import draw_die, draw_shadow
from game.gfx.fonts import heading
from game.gfx.motion import Glide, arc, clamp, lerp
from game.gfx.theme import WHITE, Theme, faded
from game.gfx.units import CENTRE, WIDTH, Area, Point, Size, around
from game.widgets import throw
from game.widgets.throw import Flight, Placing

THROW_SECONDS = 0.72
LIFT_SECONDS = 0.16
RIM = 12
_BRASS = [[(240, 212, 144), (208, 166, 84), (168, 122, 44)], [(172, 126, 48), (214, 172, 88), (136, 96, 28)]]


def _tray(size: Size, rim: int, radius: int, theme: Theme) -> Surface:
    inside = size[0] - 2 * rim, size[1] - 2 * rim
    felt = shapes.pool_of_light(inside, (0.46, 0.42), theme.felt, theme.felt_deep, 0.95)
    for depth in range(1, 15):
        felt.blit(shapes.ring(inside, radius - rim, (0, 10, 12, 9), max(1, depth * depth * rim // 110)))
    tray = shapes.gradient(size, _BRASS)
    tray.blit(shapes.round_off(felt, radius - rim), (rim, rim))
    return shapes.round_off(tray, radius)


class Tray:
    def __init__(self, area: Area, size: float, audio: Audio, rng: Random) -> None:
        self.area, self.size, self._audio, self._rng = area, size, audio, rng
        self.shelf, self.lane = area.y + 102, area.y + 250
        """How far down the screen the held dice and the loose ones lie."""
        self._pitch = (area.w - 70) / len(PLACES)
        self._flights: dict[int, Flight] = {}
        self._bounces: list[tuple[float, float, float]] = []
        self._thrown, self._seconds, self._parade = 0.0, 1.0, (0.0, 0.0)
        self._gentle = False
        self.lay(PLACES)

    def x(self, place: int) -> float:
        return self.area.centerx + (place - 3) * self._pitch

    def column(self, place: int) -> Area:
        """A die answers to the whole of its column, so a second click finds it after it has moved."""
        return around((self.x(place), self.area.centery), self._pitch, self.area.h - 2 * RIM)

    @property
    def tumbling(self) -> bool:
        return bool(self._flights)

    def lay(self, dice: Dice, held: frozenset[int] = frozenset()) -> None:
        """Put the dice in their places at once."""
        self.settle()
        self.held, self._lifts = held, {place: Glide(place in held) for place in PLACES}
        self._rests = {
            place: Placing(
                (self.x(place), self.lane), 0, cube.resting((6, -4, 2, -8, 4)[place - 1]), cube.showing(face)
            )
            for place, face in zip(PLACES, dice, strict=True)
        }

    def hold(self, held: frozenset[int], now: float, tempo: float) -> None:
        self.held, self._parade = held, (0, 0)
        for place, lift in self._lifts.items():
            lift.go(place in held, now - 0.01, LIFT_SECONDS * tempo)

    def throw(self, dice: Dice, held: frozenset[int], now: float, tempo: float, gentle: bool) -> None:
        """``gentle`` is for reduced motion: the new faces fade in where the dice lie."""
        loose = [place for place in PLACES if place not in held]
        starts = [self._placing(place, now) for place in loose]
        homes = [(self.x(place), self.lane) for place in loose]
        lane = around((self.area.centerx, self.lane), self.area.w - self.size * 0.9, 36)
        if not held:  # the whole tray is free
            lane.top, lane.h = self.shelf + 10, lane.bottom - self.shelf - 10
        flights = throw.plan(starts, homes, [dice[place - 1] for place in loose], lane, self._rng)
        self._flights, self._parade = dict(zip(loose, flights, strict=True)), (0, 0)
        self._rests |= {place: flight.rest for place, flight in self._flights.items()}
        self.held, self._lifts = held, {place: Glide(place in held) for place in PLACES}
        self._thrown, self._gentle = now, gentle
        self._seconds = THROW_SECONDS * tempo * (0.45 if gentle else 1)
        self._bounces = sorted(
            (now + share * self._seconds, force, flight.at(share).at[0] / WIDTH)
            for flight in flights
            for share, force in flight.bounces[: 1 if gentle else None]
        )
        self._audio.play(Sound.RATTLE, 0.5 + 0.1 * len(loose))

    def parade(self, now: float, seconds: float, dancing: bool) -> None:
        """Line all five up on the shelf for a moment."""
        self._parade, self._gentle = (now, now + seconds), not dancing
        for lift in self._lifts.values():
            lift.go(1, now, 0.22)

    def end_parade(self, now: float) -> None:
        self.hold(self.held, now, 1.5)

    def settle(self) -> None:
        self._flights, self._bounces = {}, []

    def update(self, now: float) -> bool:
        """Sound the bounces that are due, and say whether the dice have just come to rest."""
        while self._bounces and self._bounces[0][0] <= now:
            _, force, pan = self._bounces.pop(0)
            self._audio.play(Sound.CLACK, force * self._rng.uniform(0.7, 1), clamp(pan * 1.6))
        if 0 < self._parade[1] <= now:
            self.end_parade(now)
        landed = self.tumbling and now >= self._thrown + self._seconds
        if landed:
            self.settle()
        return landed

    def draw_felt(self, canvas: Canvas) -> None:
        canvas.shadow(self.area.move(0, 8), 40, 20)
        canvas.fill(self.area, _tray, canvas.px(RIM), canvas.px(42), canvas.theme)
        for place in PLACES:
            canvas.panel(self.outline((self.x(place), self.shelf)).inflate(-12, -12), (0, 16, 20, 30), 24)

    def centre(self, place: int, time: float) -> Point:
        (x, y), height, *_ = self._placing(place, time)
        return x, y - height

    def outline(self, centre: Point) -> Area:
        return around(centre, self.size + 16, self.size * 1.16 + 16)

    def draw_dice(self, canvas: Canvas, faint: bool, raised: Sequence[int], tagged: Collection[int]) -> None:
        """``raised`` dice glow, and ``tagged`` ones have a label of the scene's in place of their own."""
        theme, placings = canvas.theme, {place: self._placing(place, canvas.time) for place in PLACES}
        for at, height, *_ in placings.values():
            draw_shadow(canvas, at, self.size, height, 0.5 if faint else 1)
        for place in self.held if not self._parade[1] else ():
            x, y = self.centre(place, canvas.time)
            shown = self._lifts[place].at(canvas.time) ** 2
            canvas.ring(self.outline((x, y)), theme.gold, self.size * 0.15 + 10, 4, shown)
            label, below = "" if place in tagged else "HELD", (x, y + self.size * 0.58 + 24)
            canvas.text(label, below, heading(16), theme.gold, CENTRE, opacity=shown)
        for place in sorted(PLACES, key=lambda place: (placings[place].height, place)):
            (x, y), height, pose, facing = placings[place]
            opacity = self._share(canvas.time) if self._gentle and place in self._flights else 1
            if place in raised:
                canvas.shadow(self.outline((x, y)).inflate(-10, -10), 24, 14, faded(WHITE, 0.5))
            draw_die(canvas, (x, y - height), self.size, pose, facing, opacity * (0.72 if faint else 1))

    def _share(self, time: float) -> float:
        return clamp((time - self._thrown + 0.015) / self._seconds)

    def _placing(self, place: int, time: float) -> Placing:
        if place in self._flights and not self._gentle:
            return self._flights[place].at(self._share(time))
        (x, y), _, pose, facing = self._rests[place]
        lift, (since, until) = self._lifts[place].at(time), self._parade
        height = 10 * arc(lift)
        if time < until and not self._gentle:
            height += (
                20
                * max(0, sin((time - since) * 11 - place * 0.9))
                * clamp(3 * min(time - since, until - time))
            )
        at = lerp(x, self.x(place), lift), lerp(y, self.shelf, lift)
        return Placing(at, height, cube.resting(pose.angle * (1 - lift)), facing)
