"""Charms and weather: data that bends how dice fall and what they score.

A box is scored in steps. The dice are read in the way that scores most, blank faces are dropped, and the box
gives its own points. Charms add to those, or pay for a zero. Then come the multipliers, a halving, and last
any limits.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.dice import FACES, Dice
from engine.scoring import ROLLS, Pattern

Scorer = Callable[[Dice], int]
"""What dice score in a box, before its multiplier."""


class Charm(NamedTuple):
    """The fields are a charm's keys in a rule file. At most one of `KINDS` is set."""

    name: str
    id: str
    more_rolls: int = 0
    loaded: Dice = ()
    """What each of the faces 1 to 6 becomes as it lands."""
    shift: int = 0
    """One die may count this much higher."""
    flip: bool = False
    """One die may count as its opposite face."""
    wild: int = 0
    """One die of this face may count as any."""
    blank: int = 0
    each: int = 0
    """It adds once for each die of this face."""
    unused_rolls: bool = False
    """It adds once for each roll that is left."""
    alike: tuple[int, ...] = ()
    run: int = 0
    only: Dice = ()
    zero: int = 0
    """What a box counts in place of 0."""
    halves_best: bool = False
    adds: int = 0
    times: int = 1
    spoils: int = 0
    """If a die has this face, every die is blank."""
    drops_highest: bool = False
    """The highest die is blank."""
    least: int = 0
    """A box that comes to less than this counts 0."""
    cap: int = 0
    """No box counts more than this."""

    @property
    def effect(self) -> dict[str, object]:
        """The fields that bear on play, and are not at their defaults."""
        defaults = self._field_defaults
        return {key: value for key, value in self._asdict().items() if value != defaults.get(key, value)}

    @property
    def rereads(self) -> bool:
        return bool(self.shift or self.flip or self.wild)

    @property
    def hides(self) -> bool:
        """Whether it can make a die blank."""
        return bool(self.blank or self.spoils or self.drops_highest)

    @property
    def on_dice_alone(self) -> "Charm":
        """A copy that changes what the dice count as in the same way, but does nothing to the points."""
        return self._replace(zero=0, halves_best=False, adds=0, times=1, least=0, cap=0)

    def hiding(self, dice: Dice) -> Dice:
        """Return the dice with 0 in place of each that it makes blank."""
        if self.spoils and self.spoils in dice:
            return (0,) * len(dice)
        left = [0 if face == self.blank else face for face in dice]
        if self.drops_highest and left:
            left[left.index(max(left))] = 0
        return tuple(left)

    def limiting(self, points: int) -> int:
        """Return what some points count as under its ``least`` and its ``cap``."""
        return 0 if points < self.least else min(points, self.cap or points)

    def faces_for(self, face: int) -> Dice:
        """List what else a die that shows this face may count as."""
        if self.shift:
            return (face + self.shift,) if face + self.shift in FACES else ()
        if self.flip:
            return (len(FACES) + 1 - face,)
        return tuple(other for other in FACES if other != face) if face == self.wild else ()

    def firings(self, dice: Dice, rolls_left: int) -> int:
        """Count how often it adds or multiplies for the dice that count."""
        if self.each or self.unused_rolls:
            return dice.count(self.each) if self.each else rolls_left
        if self.alike or self.run:
            return Pattern(alike=self.alike, run=self.run, scores=1)(dice)
        return int(not self.only or (bool(dice) and set(dice) <= set(self.only)))


Charms = tuple[Charm, ...]
KINDS = Charm._fields[Charm._fields.index("loaded") : Charm._fields.index("adds")]


class Operation(StrEnum):
    ADD = "add"
    MULTIPLY = "multiply"
    HALVE = "halve"
    LIMIT = "limit"
    """The points become the step's amount."""


class Beat(NamedTuple):
    """One step from a box's own points to what is written. With no charm, it is the box's multiplier."""

    charm: Charm | None
    operation: Operation
    amount: int
    points: int
    """So far, with this step."""


class Tally(NamedTuple):
    """How some dice came to their points."""

    read: Dice
    """What each die counts as, by its place; 0 for a blank."""
    readers: Charms
    """The charms that made them so."""
    base: int
    beats: tuple[Beat, ...]

    @property
    def points(self) -> int:
        return self.beats[-1].points if self.beats else self.base


class Scoring(NamedTuple):
    """One box under some charms."""

    score: Scorer
    times: int
    charms: Charms
    halved: bool = False

    def as_read(self, dice: Dice, rolls_left: int) -> Tally:
        """Score the dice as they are."""
        read, blanks = hidden(self.charms, dice)
        counted = tuple(filter(None, read))
        base = self.score(counted)
        return Tally(read, blanks, base, tuple(self._beats(base, counted, rolls_left)))

    def as_joker(self, base: int, dice: Dice, rolls_left: int) -> Tally:
        """A joker is not read again, and none of its dice is blank."""
        return Tally(dice, (), base, tuple(self._beats(base, dice, rolls_left)))

    def best(self, dice: Dice, rolls_left: int) -> Tally:
        """Of readings that score alike, take the one that uses the fewest charms."""
        ways: dict[Dice, Charms] = {dice: ()}
        for charm in _readers(self.charms):
            for before, used in list(ways.items()):
                for after in _changes(charm, before):
                    if after not in ways or len(ways[after]) > len(used) + 1:
                        ways[after] = (*used, charm)
        worth = {way: self.as_read(way, rolls_left).points for way in {tuple(sorted(way)) for way in ways}}
        read = max(ways, key=lambda way: (worth[tuple(sorted(way))], -len(ways[way])))
        tally = self.as_read(read, rolls_left)
        return tally._replace(readers=ways[read] + tally.readers)

    def _beats(self, points: int, dice: Dice, rolls_left: int) -> Iterator[Beat]:
        scored = points > 0
        for charm in self.charms:
            if amount := charm.adds * charm.firings(dice, rolls_left) if scored else charm.zero:
                yield Beat(charm, Operation.ADD, amount, points := points + amount)
        if not points:
            return
        if self.times > 1:
            yield Beat(None, Operation.MULTIPLY, self.times, points := points * self.times)
        for charm in self.charms:
            if charm.times > 1 and charm.firings(dice, rolls_left):
                yield Beat(charm, Operation.MULTIPLY, charm.times, points := points * charm.times)
        if self.halved:
            charm = next(charm for charm in self.charms if charm.halves_best)
            yield Beat(charm, Operation.HALVE, 2, points := points // 2)
        for charm in self.charms:
            if (limited := charm.limiting(points)) != points:
                yield Beat(charm, Operation.LIMIT, limited, points := limited)


@lru_cache(maxsize=512)
def points_by_roll(scoring: Scoring, rolls_left: int) -> dict[Dice, int]:
    """Give what each roll, in rising order, scores when it is read at its best.

    This comes to the same points as `Scoring.best`, but shares the charms' part among all the boxes.
    """
    charms = scoring.charms
    counted, added, factors = _effects(charms, rolls_left)
    for_zero = sum(charm.zero for charm in charms)
    divisor = 2 if scoring.halved else 1
    worth = [
        (base + adds if base > 0 else base + for_zero) * scoring.times * factor // divisor
        for base, adds, factor in zip(_bases(scoring.score, counted), added, factors, strict=True)
    ]
    for charm in charms:
        if charm.least or charm.cap:
            worth = list(map(charm.limiting, worth))
    if readers := _readers(charms):
        worth = [max(map(worth.__getitem__, ways)) for ways in _reading_rows(readers)]
    return dict(zip(ROLLS, worth, strict=True))


@lru_cache(maxsize=64)
def _effects(charms: Charms, rolls_left: int) -> tuple[tuple[Dice, ...], list[int], list[int]]:
    """Give three lists by roll: the dice that count, what the charms add, and what they multiply by."""
    counted = _counted(tuple(charm for charm in charms if charm.hides))
    added, factors = [0] * len(ROLLS), [1] * len(ROLLS)
    for charm in charms:
        if charm.adds or charm.times > 1:
            for row, count in enumerate(_firings(charm._replace(adds=0), counted, rolls_left)):
                added[row] += charm.adds * count
                factors[row] *= charm.times if count else 1
    return counted, added, factors


@lru_cache(maxsize=32)
def _counted(hiders: Charms) -> tuple[Dice, ...]:
    return tuple(tuple(filter(None, hidden(hiders, dice)[0])) for dice in ROLLS)


@lru_cache(maxsize=256)
def _firings(charm: Charm, rolls: tuple[Dice, ...], rolls_left: int) -> list[int]:
    return [charm.firings(dice, rolls_left) for dice in rolls]


@lru_cache(maxsize=256)
def _bases(score: Scorer, rolls: tuple[Dice, ...]) -> list[int]:
    return list(map(score, rolls))


def hidden(charms: Charms, dice: Dice) -> tuple[Dice, Charms]:
    """Return the dice with 0 for each blank, and the charms that made one."""
    hiders: Charms = ()
    for charm in charms:
        if charm.hides and (after := charm.hiding(dice)) != dice:
            dice, hiders = after, (*hiders, charm)
    return dice, hiders


@lru_cache(maxsize=4096)
def best_tally(scoring: Scoring, dice: Dice, rolls_left: int) -> Tally:
    """Score one roll without making the whole table."""
    return scoring.best(dice, rolls_left)


def loaded_faces(charms: Charms) -> Dice:
    """Give the face that lands for each of the dice formula's."""
    faces: Dice = FACES
    for charm in charms:
        faces = tuple(charm.loaded[face - 1] for face in faces) if charm.loaded else faces
    return faces


def _readers(charms: Charms) -> Charms:
    """Wild faces come last, so that another charm can make one."""
    return tuple(sorted((c for c in charms if c.rereads), key=lambda charm: (bool(charm.wild), charm.flip)))


def _changes(charm: Charm, dice: Dice) -> Iterator[Dice]:
    for index, face in enumerate(dice):
        for other in charm.faces_for(face):
            yield (*dice[:index], other, *dice[index + 1 :])


@lru_cache(maxsize=64)
def _reading_rows(readers: Charms) -> list[list[int]]:
    """List for each roll the indexes, in `ROLLS`, of the ways to read it."""
    rows = {dice: row for row, dice in enumerate(ROLLS)}
    return [[rows[way] for way in ways] for ways in _readings(readers).values()]


@lru_cache(maxsize=64)
def _readings(readers: Charms) -> dict[Dice, set[Dice]]:
    if not readers:
        return {dice: {dice} for dice in ROLLS}
    later = _readings(readers[1:])
    return {
        dice: later[dice].union(*(later[tuple(sorted(way))] for way in _changes(readers[0], dice)))
        for dice in ROLLS
    }
