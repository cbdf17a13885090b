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
from engine import Box, Family, Joker, Position, Sheet

_WORTH_A_WORD = 0.25
"""A second part is mentioned if it is at least this share of the one that decides."""
_EXPLAINS = 0.5
"""A box is named for a part if it makes at least this share of the difference there."""
_LEAST_SHIFT = 1.2
"""And if its chance is this many times the other move's."""
_BY_FACES = {Family.STRAIGHT, Family.FACES, Family.COLOUR}
_BY_COUNT = {Family.ALIKE, Family.HOUSE, Family.YACHT}
_HARD = {Family.STRAIGHT, Family.FACES, Family.COLOUR, Family.HOUSE, Family.YACHT}
"""To make one of these is a success, and is never spoken of as using it up."""


class Part(StrEnum):
    NOW = "now"
    BONUS = "bonus"
    LATER = "later"


class Side(NamedTuple):
    choice: Choice
    parts: Parts


class Way(StrEnum):
    """What the better move does more often than the other."""

    SCORES = "scores"
    YACHT_BONUS = "yacht-bonus"
    JOKER = "joker"
    SAVES = "saves"
    FILLS = "fills"
    """It uses a box that is worth little later."""
    ARMS = "arms"
    """It scores a first yacht, after which the next ones earn the Yacht bonus."""


class Cause(NamedTuple):
    """What lies behind the part that decides, where a move rolls on."""

    way: Way
    box: Box
    chances: tuple[float, float]
    """That the turn ends so: after the better move, and after the other."""


class Comparison(NamedTuple):
    """``move`` may be the better of the two or the worse."""

    move: Side
    other: Side
    written: int
    upper_bonus: int
    cause: Cause | None = None
    has_steps: bool = False
    """Whether a higher step of the upper bonus can still be reached. Its points count in ``later``."""
    steps_won: int = 0
    """What higher steps have added to the upper bonus already. This too counts in ``later``."""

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
        """A large part that speaks against the better move, or else another that speaks for it."""
        (_, most), (helper, help_), (opponent, against) = self._by_weight()
        if -against >= _WORTH_A_WORD * most:
            return opponent
        return helper if help_ >= _WORTH_A_WORD * most else None

    def best_first(self) -> "Comparison":
        return self if self.lead >= 0 else self._replace(move=self.other, other=self.move)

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
    bonus = sheet.rules.upper_bonus
    steps_won = max(0, sheet.upper_bonus - bonus)
    has_steps = any(step in sheet.rules.upper_steps for step in sheet.steps_in_reach)
    found = Comparison(*sides, written(sheet), bonus, None, has_steps, steps_won)
    if (move.option and other.option) or (decider := found.decider) in (None, Part.BONUS):
        return found
    if decider is Part.LATER and found.has_steps:  # a box's worth can't be told from that of the steps
        return found
    if found.lead < 0:
        ours, theirs = theirs, ours
    find = _scored if decider is Part.NOW else _left_open
    return found._replace(cause=find(sheet, ours, theirs, found.best_first()))


def _by_box(sheet: Sheet, values: Floats) -> Floats:
    return np.asarray(np.bincount(space_of(sheet.rules).box, values, len(sheet.rules.boxes)), np.float64)


def _scored(sheet: Sheet, ours: Floats, theirs: Floats, found: Comparison) -> Cause | None:
    """Find the pattern that the better keep makes more often. Keeps of one shape differ only in faces."""
    if found.move.choice.option:
        return None
    rules, space = sheet.rules, space_of(sheet.rules)
    keeps = found.move.choice.keep, found.other.choice.keep
    gains = (ours - theirs) * endings(rules, space.state_of(sheet)).now / found.leads[Part.NOW]
    one, other = (sorted(Counter(keep).values()) for keep in keeps)
    families = _BY_FACES if one == other else _BY_FACES | _BY_COUNT
    again = rules.yacht_box if rules.yacht_box not in sheet.open_boxes else None
    is_special = again is not None and (sheet.earns_yacht_bonus or rules.joker is not Joker.NONE)
    plain = (space.points > 0) & ~((space.five_alike > 0) & is_special)
    aims = [
        (Way.SCORES, box, plain & (space.box == line))
        for line, box in enumerate(rules.boxes)
        # A keep that has a box already may still go on to a better one, so its chance there would mislead.
        if box.family in families and box.pattern and not any(box.pattern(keep) for keep in keeps)
    ]
    if again and is_special and one != other:
        aims.append((Way.YACHT_BONUS if sheet.earns_yacht_bonus else Way.JOKER, again, space.five_alike > 0))
    if not aims:
        return None
    way, box, entries = max(aims, key=lambda aim: float(gains @ aim[2]))
    chances = float(ours @ entries), float(theirs @ entries)
    explains = gains @ entries >= _EXPLAINS and chances[0] >= _LEAST_SHIFT * chances[1]
    return Cause(way, box, chances) if explains else None


def _left_open(sheet: Sheet, ours: Floats, theirs: Floats, found: Comparison) -> Cause | None:
    """Find the box whose being left open, or being filled, does most for the better move."""
    rules, space, either = sheet.rules, space_of(sheet.rules), (ours + theirs) / 2
    later = later_at(rules, endings(rules, space.state_of(sheet)).after)
    mine, yours, used = (_by_box(sheet, chances) for chances in (ours, theirs, either))
    spread = used * (1 - used)
    worths = _by_box(sheet, either * (either @ later - later)) / np.where(spread > 0, spread, 1)
    is_hard = np.array([box.family in _HARD for box in rules.boxes])
    is_success = is_hard & (2 * _by_box(sheet, theirs * (space.points > 0)) > yours)
    differs = np.maximum(mine, yours) >= _LEAST_SHIFT * np.minimum(mine, yours)
    better = found.move.choice
    # A keep fills the box of another face only when it fails, which would not read as a reason for it.
    is_stray = np.array([not better.option and box.face not in (0, *better.keep) for box in rules.boxes])
    shares = (yours - mine) * worths * differs * ~np.where(worths > 0, is_success, is_stray)
    line = int(shares.argmax())
    box, chances = rules.boxes[line], (float(mine[line]), float(yours[line]))
    if shares[line] <= 0:
        return None
    if worths[line] > 0:
        return Cause(Way.SAVES, box, (1 - chances[0], 1 - chances[1]))
    arms = line == rules.yacht_index and either @ space.arms > 0.99 * used[line]
    if arms and not rules.yacht_bonus:  # it unlocks a box, and no bonus
        return None
    return Cause(Way.ARMS if arms else Way.FILLS, box, chances)
