"""The data for showing how a score is made up: its animation's steps, and each die's and charm's part."""

from typing import NamedTuple

from engine import Charm, Dice, Position, Tally
from engine.charms import Beat, Charms, Operation, hidden
from game.session.text.charms import formula, step


class Count(NamedTuple):
    """One step in the animation of a score: the points so far, and the charm or multiplier just applied."""

    points: int
    charm: Charm | None = None
    beat: Beat | None = None


def counts_of(tally: Tally, plain: int) -> list[Count]:
    """List the steps by which to animate a score: the box's plain points, then each charm and multiplier.

    ``plain`` is what the box scores with neither. The list is empty if no charm or multiplier applies.
    """
    readers = [charm for charm in tally.readers if charm.rereads or tally.base != plain]
    steps = [Count(tally.base, charm) for charm in readers]
    steps += [Count(beat.points, beat.charm, beat) for beat in tally.beats]
    return [Count(plain), *steps] if steps and (plain or not readers) else steps


class DieTag(NamedTuple):
    """The labels on one die: the face that a charm makes it count as, and any extra points, such as "+5"."""

    counts_as: int | None = None
    """The face that the die is read as, 0 if it is left out, or None if it is read as it lies."""
    adds: str = ""


def die_tags(dice: Dice, read: Dice, readers: Charms, beats: tuple[Beat, ...] = ()) -> tuple[DieTag, ...]:
    """Return a `DieTag` for each die: any other face that it counts as, and any points that charms add.

    Where a face spoils the whole box, only the dice of that face are crossed out.
    """
    if spoiling := {charm.spoils for charm in readers} & set(dice):
        return tuple(DieTag(0 if face in spoiling else None) for face in dice)

    def tag(shown: int, face: int) -> DieTag:
        adds = sum(beat.charm.adds for beat in beats if beat.charm and face and beat.charm.each == face)
        return DieTag(None if face == shown else face, step(Operation.ADD, adds) if adds else "")

    return tuple(map(tag, dice, read))


class Breakdown(NamedTuple):
    """The data that explains a score on screen: its formula, charms to highlight, and labels on the dice."""

    formula: str = ""
    lit: frozenset[str] = frozenset()
    """The ids of the charms at work."""
    tags: tuple[DieTag, ...] = ()
    gain: int = 0
    """The points that the score would add, if it is only a preview."""


def preview(position: Position, *box_ids: str | None) -> Breakdown:
    """Return a `Breakdown` that explains what the current dice would score in a box.

    The box is the first of ``box_ids`` that is still unfilled. If none is, the result has no formula, and
    only labels any dice that weather, a creature or a charm stops from counting.
    """
    dice = position.dice
    open_ids = [box.id for box in position.sheet.open_boxes]
    if box_id := next((each for each in box_ids if each in open_ids), None):
        tally = position.tally(box_id)
        lit = frozenset(
            charm.id for charm in (*tally.readers, *(beat.charm for beat in tally.beats)) if charm
        )
        return Breakdown(
            formula(tally), lit, die_tags(dice, tally.read, tally.readers, tally.beats), tally.points
        )
    return Breakdown(tags=die_tags(dice, *hidden(position.sheet.rules.bends, dice)))
