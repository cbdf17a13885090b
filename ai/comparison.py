"""One move against another: the part of their values that decides between them, and the box behind that."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ai.advice import Choice
from ai.arguments import as_position
from ai.lattice import Floats
from ai.parts import Parts, check_choice, endings, entry_chances, later_at, split, written
from ai.space import space_of
from ai.turn import EQUAL
from engine import Box, Family, Position, Sheet

_WORTH_A_WORD = 0.25
"""A second part is mentioned if it is at least this share of the one that decides."""
_EXPLAINS = 0.5
"""A box is named for a part if it makes at least this share of the difference there."""
_LEAST_SHIFT = 0.02
"""And if its chance differs by this much."""
_BY_FACES, _BY_COUNT = {Family.STRAIGHT, Family.FACES}, {Family.ALIKE, Family.HOUSE, Family.YACHT}


class Part(StrEnum):
    NOW = "now"
    BONUS = "bonus"
    LATER = "later"


class Side(NamedTuple):
    choice: Choice
    parts: Parts


class Cause(NamedTuple):
    """The box behind the part that decides between two keeps, with a chance for each."""

    box: Box
    chances: tuple[float, float]
    """For `Part.NOW`, that the turn scores in it. For `Part.LATER`, that the turn leaves it open."""
    worth: float = 0
    """For `Part.LATER`: how much more comes later if the turn leaves it open. Below 0, it is best filled."""
    arms: bool = False
    """Whether filling it means a yacht, after which the next ones earn the Yacht bonus."""


class Comparison(NamedTuple):
    """``move`` is the one that is explained. It may be the better of the two or the worse."""

    move: Side
    other: Side
    written: int
    upper_bonus: int
    cause: Cause | None = None

    @property
    def lead(self) -> float:
        """How far the move is ahead, in expected points."""
        return self.move.choice.expected - self.other.choice.expected

    @property
    def leads(self) -> dict[Part, float]:
        """The same in each part."""
        now, chance, later = (
            ours - theirs for ours, theirs in zip(self.move.parts, self.other.parts, strict=True)
        )
        return {Part.NOW: now, Part.BONUS: self.upper_bonus * chance, Part.LATER: later}

    @property
    def decider(self) -> Part | None:
        """The part that does most for the better move, unless they are equal."""
        return self._by_weight()[0][0] if abs(self.lead) > EQUAL else None

    @property
    def second(self) -> Part | None:
        """The part that the decider outweighs; or, if it takes two to outweigh that, the other of the two."""
        (_, most), (helper, help_), (opponent, against) = self._by_weight()
        if -against >= most:
            return helper
        if -against >= _WORTH_A_WORD * most:
            return opponent
        return helper if help_ >= _WORTH_A_WORD * most else None

    def _by_weight(self) -> list[tuple[Part, float]]:
        sign = 1 if self.lead > 0 else -1
        return sorted(((part, sign * lead) for part, lead in self.leads.items()), key=lambda pair: -pair[1])


def compare(position: Position, move: Choice, other: Choice) -> Comparison:
    """Set two of the choices that `rank` lists side by side."""
    position = as_position(position)
    check_choice(position, move, "move")
    check_choice(position, other, "other")
    sheet, ours, theirs = position.sheet, entry_chances(position, move), entry_chances(position, other)
    sides = Side(move, split(sheet, move, ours)), Side(other, split(sheet, other, theirs))
    found = Comparison(*sides, written(sheet), sheet.rules.upper_bonus)
    if move.option or other.option or (decider := found.decider) in (None, Part.BONUS):
        return found
    find = _scored if decider is Part.NOW else _left_open
    return found._replace(cause=find(sheet, ours, theirs, found))


def _by_box(sheet: Sheet, values: Floats) -> Floats:
    return np.asarray(np.bincount(space_of(sheet.rules).box, values, len(sheet.rules.boxes)), np.float64)


def _scored(sheet: Sheet, ours: Floats, theirs: Floats, found: Comparison) -> Cause | None:
    """Find the pattern that the better keep makes more often. Keeps of one shape differ only in faces."""
    space, boxes, lead = space_of(sheet.rules), sheet.rules.boxes, found.leads[Part.NOW]
    one, other = (sorted(Counter(side.choice.keep).values()) for side in (found.move, found.other))
    aims = _BY_FACES if one == other else _BY_FACES | _BY_COUNT
    now = endings(sheet.rules, space.state_of(sheet)).now
    is_aim = np.array([box.family in aims and not _is_made(box, found) for box in boxes])
    shares = _by_box(sheet, (ours - theirs) * now) / lead * is_aim
    line = int(shares.argmax())
    mine, yours = (float(_by_box(sheet, chances * (space.points > 0))[line]) for chances in (ours, theirs))
    explains = shares[line] >= _EXPLAINS and (mine - yours) * np.sign(lead) >= _LEAST_SHIFT
    return Cause(boxes[line], (mine, yours)) if explains else None


def _is_made(box: Box, found: Comparison) -> bool:
    """A keep that has a box already may still go on to a better one, so its chance there would mislead."""
    return any(box.pattern and box.pattern(side.choice.keep) for side in (found.move, found.other))


def _left_open(sheet: Sheet, ours: Floats, theirs: Floats, found: Comparison) -> Cause | None:
    """Find the box whose being left open, or being filled, does most for the better keep."""
    rules, space, either = sheet.rules, space_of(sheet.rules), (ours + theirs) / 2
    later = later_at(rules, endings(rules, space.state_of(sheet)).after)
    used, shifts = _by_box(sheet, either), _by_box(sheet, theirs - ours)
    spread = used * (1 - used)
    worths = _by_box(sheet, either * (either @ later - later)) / np.where(spread > 0, spread, 1)
    shares = shifts * worths / found.leads[Part.LATER] * (abs(shifts) >= _LEAST_SHIFT)
    line = int(shares.argmax())
    opens = 1 - float(used[line] - shifts[line] / 2), 1 - float(used[line] + shifts[line] / 2)
    arms = bool(either @ space.arms > 0.99 * used[line]) and line == rules.yacht_index
    return Cause(rules.boxes[line], opens, float(worths[line]), arms) if shares[line] > 0 else None
