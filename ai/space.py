"""The states between turns, and the entries that lead from one to the next.

A state is (filled boxes, upper total capped at the target, whether a Yacht bonus can be earned), packed
in one integer. Upper totals that can no longer reach the target all count as 0. An entry is one way to
end a turn: a box, its points, and whether the dice were five alike. All scores come from `engine`.
"""

from functools import lru_cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from ai.lattice import ROLLS, Ints, roll_index
from engine import Joker, Rules, Sheet
from engine.scoring import YACHTS

BARRED = 0
"""The entry that stands for a box which may not be used."""

YACHT_ROWS = [roll_index(dice) for dice in YACHTS]


class Space:
    """The states and entries of one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.shape = (2 ** len(rules.boxes), rules.upper_target + 1, 2 if rules.yacht_bonus else 1)
        self.size = prod(self.shape)
        entries = {(-1, 0, False): BARRED}

        def number(line: int, points: int, five: bool) -> int:
            return entries.setdefault((line, points, five), len(entries))

        lines, fives = range(len(rules.boxes)), [dice in YACHTS for dice in ROLLS]
        self.plains: list[Ints] = []
        """The entry that each roll makes in each box, by the rolls left, as far as those pay."""
        self.jokers: list[Ints] = []
        """The same for each five alike, as a joker."""
        for left in range(rules.rolls if rules.pays_unused_rolls else 1):
            rows = zip(fives, *(rules.points_by_roll(line, left) for line in lines), strict=True)
            self.plains.append(np.array([[number(i, row[i], five) for i in lines] for five, *row in rows]))
            if rules.joker is not Joker.NONE:
                wild = [
                    [number(i, rules.points(i, dice, True, left), True) for i in lines] for dice in YACHTS
                ]
                self.jokers.append(np.array(wild))
            else:
                self.jokers.append(self.plains[-1][YACHT_ROWS])
        self.plain = self.plains[0]
        self.box, self.points, self.five_alike = np.array(list(entries), np.intp).T
        self.box[BARRED] = 0
        self._upper_points = self.points * np.isin(self.box, rules.upper_lines)
        self.arms = (self.box == rules.yacht_index) & (self.points > 0) & bool(rules.yacht_bonus)
        self._floor = np.full(self.shape[0], rules.upper_target)
        """By the filled boxes: the least upper total that can still reach the target."""
        for line in rules.upper_lines:
            self._floor -= rules.most(line) * (~np.arange(self.shape[0]) >> line & 1)

    def state_of(self, sheet: Sheet) -> int:
        upper = min(sheet.upper_total, self.rules.upper_target) if sheet.upper_bonus_possible else 0
        return self._pack(sheet.filled, upper, sheet.earns_yacht_bonus)

    def _pack(self, filled: int, upper: int, armed: int) -> int:
        return (filled * self.shape[1] + upper) * self.shape[2] + armed

    def filled(self, states: Ints) -> Ints:
        return states // (self.shape[1] * self.shape[2])

    def halves(self) -> tuple[Ints, Ints]:
        """List the states with only upper boxes filled, and only lower ones. Any other is a sum of two."""
        rules, totals, masks = self.rules, {0: {0}}, [0]
        for line in range(len(rules.boxes)):
            if line in rules.upper_lines:
                scores = set(self.points[1:][self.box[1:] == line].tolist())
                for mask, known in list(totals.items()):
                    totals[mask | 1 << line] = {min(a + b, rules.upper_target) for a in known for b in scores}
            else:
                masks += [mask | 1 << line for mask in masks]
        uppers = {
            self._pack(mask, total if total >= self._floor[mask] else 0, 0)
            for mask, known in totals.items()
            for total in known
        }
        yacht = 1 << rules.yacht_index if rules.yacht_bonus and rules.yacht_index is not None else 0
        lowers = [self._pack(mask, 0, armed) for mask in masks for armed in range(2 if mask & yacht else 1)]
        return np.array(sorted(uppers)), np.array(lowers)

    def reachable(self) -> Ints:
        """List every state that a game can reach, in rising order."""
        return np.sort(np.add.outer(*self.halves()), axis=None)

    def grids(self, filled: int) -> list[Ints]:
        """Give the `grid` for each number of rolls left, as far as those make a difference."""
        return [self.grid(filled, left) for left in range(len(self.plains))]

    def entries(self, filled: int) -> Ints:
        """List the ways that a turn can end."""
        return np.flatnonzero(np.bincount(np.ravel(self.grids(filled)))[1:]) + 1

    def grid(self, filled: int, rolls_left: int = 0) -> Ints:
        """Give the entry that each roll (rows) makes in each box (columns)."""
        grid: Ints = np.where(filled >> np.arange(len(self.rules.boxes)) & 1, BARRED, self.plains[rolls_left])
        for dice, row, entries in zip(YACHTS, YACHT_ROWS, self.jokers[rolls_left], strict=True):
            if self.rules.is_joker(filled, dice):
                legal = self.rules.legal_boxes(filled, dice)
                grid[row] = BARRED
                grid[row, legal] = entries[legal]
        return grid

    def wins_bonus(self, state: int) -> NDArray[np.bool_]:
        """Say for each entry whether it wins the upper bonus from a state."""
        short = self.rules.upper_target - state // self.shape[2] % self.shape[1]
        wins: NDArray[np.bool_] = (self._upper_points >= short) & (short > 0 and self.rules.upper_bonus > 0)
        return wins

    def advance(self, states: Ints | int, entries: Ints | slice | int = slice(None)) -> tuple[Ints, Ints]:
        """Return the points gained, bonuses included, and the next state. The arguments broadcast."""
        rules = self.rules
        rest, armed = np.divmod(states, self.shape[2])
        filled, upper = np.divmod(rest, self.shape[1])
        filled = filled | 1 << self.box[entries]
        reached = np.minimum(upper + self._upper_points[entries], rules.upper_target)
        gain = (
            self.points[entries]
            + rules.upper_bonus * ((reached == rules.upper_target) & (upper < reached))
            + rules.yacht_bonus * self.five_alike[entries] * armed
        )
        reached = reached * (reached >= self._floor[filled])
        return gain, (filled * self.shape[1] + reached) * self.shape[2] + (armed | self.arms[entries])


space_of = lru_cache(maxsize=16)(Space)
