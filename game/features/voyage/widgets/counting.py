"""A score as the steps by which it is counted up."""

from typing import NamedTuple, Protocol

from engine import Charm, Dice, Position, Tally
from engine.charms import Beat, Operation
from game.session.text.charms import formula, step


class Count(NamedTuple):
    """One step: the points so far, and what has just made them so."""

    points: int
    charm: Charm | None = None
    beat: Beat | None = None


def counts_of(tally: Tally, plain: int) -> list[Count]:
    """``plain`` is what the box gives for the dice as they lie. A score that is just that has no steps."""
    readers = [charm for charm in tally.readers if charm.rereads or tally.base != plain]
    steps = [Count(tally.base, charm) for charm in readers]
    steps += [Count(beat.points, beat.charm, beat) for beat in tally.beats]
    return [Count(plain), *steps] if steps and (plain or not readers) else steps


class DieTag(NamedTuple):
    counts_as: int | None = None
    """Another face, or 0 for nothing."""
    adds: str = ""


def die_tags(dice: Dice, read: Dice, beats: tuple[Beat, ...] = ()) -> tuple[DieTag, ...]:
    """Say for each die how it is read, and what the charms that pay for its face add."""

    def tag(shown: int, face: int) -> DieTag:
        adds = sum(beat.charm.adds for beat in beats if beat.charm and face and beat.charm.each == face)
        return DieTag(None if face == shown else face, step(Operation.ADD, adds) if adds else "")

    return tuple(map(tag, dice, read))


def blanks(position: Position) -> tuple[DieTag, ...]:
    blank = {charm.blank for charm in position.sheet.rules.bends}
    return die_tags(position.dice, tuple(0 if face in blank else face for face in position.dice))


class Counting(NamedTuple):
    """What the board shows of a score: the one that is being counted, or the one in question."""

    formula: str = ""
    lit: frozenset[str] = frozenset()
    """The ids of the charms at work."""
    tags: tuple[DieTag, ...] = ()

    @classmethod
    def of(cls, dice: Dice, tally: Tally) -> "Counting":
        lit = frozenset(
            charm.id for charm in (*tally.readers, *(beat.charm for beat in tally.beats)) if charm
        )
        return cls(formula(tally), lit, die_tags(dice, tally.read, tally.beats))


class Counter(Protocol):
    @property
    def holds_up_play(self) -> bool: ...

    def cut_short(self) -> None: ...

    def counting(self, time: float) -> Counting | None: ...
