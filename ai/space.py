"""The states between turns, and the entries that lead from one to the next.

A state is (filled boxes, upper total, whether it is *armed*), packed in one integer. It is armed if the Yacht
box holds more than 0, in rules where that matters. Of the upper total, only what can still earn a bonus is
kept. An entry is one way to end a turn: a box, its points, and whether the dice were five alike. All scores
come from `engine`.
"""

from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.lattice import ROLLS, Ints, roll_index
from engine import Joker, Order, Rules, Sheet
from engine.scoring import YACHTS
from engine.typed import check_order

BARRED = 0
"""The entry that stands for a box which may not be used."""

YACHT_ROWS = [roll_index(dice) for dice in YACHTS]

Flags = NDArray[np.bool_]


class Column(NamedTuple):
    """A box as it scores. One that needs a yacht has a second column, for while it is locked."""

    line: int
    is_locked: bool = False


class Space:
    """The states and entries of one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        lines = range(len(rules.boxes))
        self._lockable = [line for line in lines if rules.boxes[line].needs_a_yacht]
        self._top = rules.upper_steps[-1].target if rules.upper_steps else rules.upper_target
        self.shape = (2 ** len(lines), self._top + 1, 2 if rules.yacht_bonus or self._lockable else 1)
        self.size = prod(self.shape)
        self.columns = [*map(Column, lines), *(Column(line, True) for line in self._lockable)]
        self.plains: dict[int, Ints] = {}
        """The entry that each roll makes in each column, for each number of rolls left that pays more."""
        self.jokers: dict[int, Ints] = {}
        """The same for each five alike, as a joker."""
        entries = {(Column(-1), 0, False): BARRED}
        for left in paying_stops(rules):
            self.plains[left], self.jokers[left] = self._number_entries(entries, left)
        self.plain = self.plains[0]
        rows = [(*column, points, is_five) for column, points, is_five in entries]
        self.box, self._is_locked, self.points, self.five_alike = np.array(rows, np.intp).T
        self.box[BARRED] = 0
        self._upper_points = self.points * np.isin(self.box, rules.upper_lines)
        self.arms = (self.box == rules.yacht_index) & (self.points > 0) & (self.shape[2] > 1)
        self._bonus = np.array([rules.bonus_at(total) for total in range(self._top + 1)])
        """By the upper total: the bonus that it earns."""
        self._step_below = np.searchsorted(self._bonus, self._bonus)
        """By the upper total: the lowest one that earns as much."""
        self._to_come = np.zeros(self.shape[0], np.intp)
        """By the filled boxes: the most that the open ones can add to the upper total."""
        for line in rules.upper_lines:
            self._to_come += rules.most(line) * (~np.arange(self.shape[0]) >> line & 1)

    def _number_entries(self, entries: dict[tuple[Column, int, bool], int], left: int) -> tuple[Ints, Ints]:
        """Give the entries of all rolls and of jokers, with so many rolls left, and add any new ones."""
        rules = self.rules

        def number(column: Column, points: int, is_five: bool) -> int:
            return entries.setdefault((column, points, is_five), len(entries))

        fives = [dice in YACHTS for dice in ROLLS]
        plain = []
        jokers = []
        for column in self.columns:
            line, is_locked = column
            scores = zip(rules.points_by_roll(line, left, not is_locked), fives, strict=True)
            plain.append([number(column, points, is_five) for points, is_five in scores])
            is_joker = rules.joker is not Joker.NONE
            wild = (rules.points(line, dice, is_joker, left, not is_locked) for dice in YACHTS)
            jokers.append([number(column, points, True) for points in wild])
        return np.array(plain).T, np.array(jokers).T

    def state_of(self, sheet: Sheet) -> int:
        check_order(sheet)
        upper = sheet.upper_total if sheet.next_step else self._step_below[min(sheet.upper_total, self._top)]
        return self._pack(sheet.filled, int(upper), sheet.has_yacht and self.shape[2] > 1)

    def _pack(self, filled: int, upper: int, armed: int) -> int:
        return (filled * self.shape[1] + upper) * self.shape[2] + armed

    def filled(self, states: Ints) -> Ints:
        return states // (self.shape[1] * self.shape[2])

    def armed(self, states: Ints) -> Ints:
        return states % self.shape[2]

    def kinds(self, states: Ints) -> Ints:
        """Give each state a stand-in, which it shares with all states that have the same `grid`."""
        return self.filled(states) * self.shape[1] * self.shape[2] + self.armed(states) * bool(self._lockable)

    def halves(self) -> tuple[Ints, Ints]:
        """List the states with only upper boxes filled, and only lower ones. Any other is a sum of two."""
        rules = self.rules
        totals = {0: {0}}
        masks = [0]
        grows = slice(-1 if rules.order is Order.DOWN else 0, None)  # in order, only the fullest half does
        for line in range(len(rules.boxes)):
            if line in rules.upper_lines:
                scores = set(self.points[1:][self.box[1:] == line].tolist())
                for mask, known in list(totals.items())[grows]:
                    totals[mask | 1 << line] = {min(a + b, self._top) for a in known for b in scores}
            else:
                masks += [mask | 1 << line for mask in masks[grows]]
        uppers = {
            self._pack(mask, total, 0)
            for mask, known in totals.items()
            for total in self._what_matters(np.array(list(known)), mask).tolist()
        }
        yacht = 1 << rules.yacht_index if self.shape[2] > 1 and rules.yacht_index is not None else 0
        lowers = [self._pack(mask, 0, armed) for mask in masks for armed in range(2 if mask & yacht else 1)]
        return np.array(sorted(uppers)), np.array(lowers)

    def _what_matters(self, totals: Ints, filled: Ints | int) -> Ints:
        """Round each upper total that can earn no higher bonus down to the step that it has reached."""
        can_rise = self._bonus[np.minimum(totals + self._to_come[filled], self._top)] > self._bonus[totals]
        return np.where(can_rise, totals, self._step_below[totals])

    def reachable(self) -> Ints:
        """List every state that a game can reach, in rising order."""
        states = np.sort(np.add.outer(*self.halves()), axis=None)
        filled = self.filled(states)
        return states[filled & (filled + 1) == 0] if self.rules.order is Order.DOWN else states

    def barred_by(self, halves: Ints, lines: list[int], entries: Ints) -> Flags:
        """Say whether each entry (rows) is barred by each half (columns) of a state, jokers aside.

        ``lines`` are the boxes that such a half tells of.
        """
        filled = self.filled(halves)
        box = self.box[entries, None]
        barred: Flags = filled >> box & 1 == 1
        if self.rules.order is Order.DOWN:
            barred |= ~filled & sum(1 << line for line in lines) & (1 << box) - 1 != 0
        if self.rules.yacht_index in lines:
            barred |= np.isin(box, self._lockable) & (self._is_locked[entries, None] == self.armed(halves))
        return barred

    def grids(self, state: int) -> dict[int, Ints]:
        """Give the `grid` for each number of rolls left that pays more."""
        return {left: self.grid(state, left) for left in self.plains}

    def entries(self, state: int) -> Ints:
        """List the ways that a turn can end."""
        return entries_in(self.grids(state))

    def grid(self, state: int, rolls_left: int = 0) -> Ints:
        """Give the entry that each roll (rows) makes in each box (columns)."""
        rules = self.rules
        filled = int(self.filled(np.asarray(state)))
        columns = np.arange(len(rules.boxes))
        if not state % self.shape[2]:
            columns[self._lockable] = range(len(rules.boxes), len(self.columns))
        grid: Ints = np.full((len(ROLLS), len(columns)), BARRED)
        lines = rules.next_lines(filled)
        grid[:, lines] = self.plains[rolls_left][:, columns[lines]]
        for dice, row, entries in zip(YACHTS, YACHT_ROWS, self.jokers[rolls_left], strict=True):
            if rules.is_joker(filled, dice):
                legal = rules.legal_boxes(filled, dice)
                grid[row] = BARRED
                grid[row, legal] = entries[columns[legal]]
        return grid

    def wins_bonus(self, states: Ints | int, entries: Ints | slice = slice(None)) -> Flags:
        """Say whether an entry wins the upper bonus, or its first step. The arguments broadcast."""
        short = self.rules.upper_target - states // self.shape[2] % self.shape[1]
        wins: Flags = (self._upper_points[entries] >= short) & (short > 0) & (self.rules.upper_bonus > 0)
        return wins

    def yacht_bonuses(self, states: Ints | int, entries: Ints | slice | int = slice(None)) -> Ints:
        """Return the Yacht bonus that an entry earns. The arguments broadcast."""
        bonuses: Ints = self.rules.yacht_bonus * self.five_alike[entries] * (states % self.shape[2])
        return bonuses

    def advance(self, states: Ints | int, entries: Ints | slice | int = slice(None)) -> tuple[Ints, Ints]:
        """Return the points gained, bonuses included, and the next state. The arguments broadcast."""
        rest, armed = np.divmod(states, self.shape[2])
        filled, upper = np.divmod(rest, self.shape[1])
        filled = filled | 1 << self.box[entries]
        reached = np.minimum(upper + self._upper_points[entries], self._top)
        bonuses = self._bonus[reached] - self._bonus[upper] + self.yacht_bonuses(states, entries)
        upper = self._what_matters(reached, filled)
        after = (filled * self.shape[1] + upper) * self.shape[2] + (armed | self.arms[entries])
        return self.points[entries] + bonuses, after


def entries_in(grids: dict[int, Ints]) -> Ints:
    """List the entries that some grids have, but for `BARRED`."""
    return np.flatnonzero(np.bincount(np.ravel(list(grids.values())))[1:]) + 1


def paying_stops(rules: Rules) -> list[int]:
    """List the numbers of rolls left with which some dice score more than with one fewer, and 0."""
    if rules.pays_unused_rolls:
        return list(range(rules.rolls))
    return [0, rules.rolls - 1] if rules.rolls > 1 and rules.pays_first_rolls else [0]


space_of = lru_cache(maxsize=16)(Space)
