"""A score taken apart: the steps by which it is counted up, and what each die and charm does for it."""

from typing import NamedTuple

from engine import Charm, Dice, Position, Tally
from engine.charms import Beat, Operation
from game.session.text.charms import formula, step


class Count(NamedTuple):
    """One step of a count-up: the points so far, and the charm or multiplier that has just changed them."""

    points: int
    charm: Charm | None = None
    beat: Beat | None = None


def counts_of(tally: Tally, plain: int) -> list[Count]:
    """List the steps of a score, given what its box pays for the dice as they lie.

    A score that is no more than that has no steps.
    """
    readers = [charm for charm in tally.readers if charm.rereads or tally.base != plain]
    steps = [Count(tally.base, charm) for charm in readers]
    steps += [Count(beat.points, beat.charm, beat) for beat in tally.beats]
    return [Count(plain), *steps] if steps and (plain or not readers) else steps


class DieTag(NamedTuple):
    """What the charms make of one die."""

    counts_as: int | None = None
    """The face that the die is read as, 0 if it is left out, or None if it is read as it lies."""
    adds: str = ""


def die_tags(dice: Dice, read: Dice, beats: tuple[Beat, ...] = ()) -> tuple[DieTag, ...]:
    """Return a tag for each die: how it is read, and what the charms that pay for its face add."""

    def tag(shown: int, face: int) -> DieTag:
        adds = sum(beat.charm.adds for beat in beats if beat.charm and face and beat.charm.each == face)
        return DieTag(None if face == shown else face, step(Operation.ADD, adds) if adds else "")

    return tuple(map(tag, dice, read))


class Breakdown(NamedTuple):
    """How the board explains a score: by its sum, the charms at work and the tags on the dice."""

    formula: str = ""
    lit: frozenset[str] = frozenset()
    """The ids of the charms at work."""
    tags: tuple[DieTag, ...] = ()
    gain: int = 0
    """The points that the score would add, if it is only a preview."""


def preview(position: Position, *box_ids: str | None) -> Breakdown:
    """Return the breakdown of the first open box among some. With none, it only tags left-out dice."""
    dice = position.dice
    open_ids = [box.id for box in position.sheet.open_boxes]
    if box_id := next((each for each in box_ids if each in open_ids), None):
        tally = position.tally(box_id)
        lit = frozenset(
            charm.id for charm in (*tally.readers, *(beat.charm for beat in tally.beats)) if charm
        )
        return Breakdown(formula(tally), lit, die_tags(dice, tally.read, tally.beats), tally.points)
    left_out = {charm.blank for charm in position.sheet.rules.bends}
    return Breakdown(tags=die_tags(dice, tuple(0 if face in left_out else face for face in dice)))
