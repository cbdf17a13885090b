"""The exact solver: the points still to come from every state, under best play.

It works backward by the number of filled boxes. A state is an upper half plus a lower half, and a box moves
only its own half on, so a batch of states is some upper halves crossed with some lower ones. Batches with
equally many boxes filled do not depend on each other, and are shared among the cores.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import accumulate, pairwise, starmap
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ai.best_box import BestBox
from ai.halves import Halves
from ai.lattice import Ints
from ai.space import YACHT_ROWS, Flags, Space, space_of
from ai.sweep import ROLL_ORDER, Buffer, Sweep, Values
from engine import FACES, Joker, Rules
from engine.built_in import as_rules

Table = Values
Watch = Callable[[float], object]
"""Is told the share of the work that is done. It may raise, to stop the work."""

_BATCH_BYTES = 8192
"""The longest row of a batch. Longer ones leave the cache, and with shorter ones the threads queue."""
_SWEEP_BYTES = 49152
"""The same for a sweep, which has fewer rows and more calls."""
_MOST_BYTES = 64 * 2**20
"""Charms can make thousands of entries. Batches shrink so that all their rows hold no more than this."""
_UFUNC_BUFFER = 256
"""numpy copies any sliced rows that are shorter than its buffer, which ours are too long to gain by."""
_MOST_THREADS = 8
_STATES_FOR_A_THREAD = 20_000
_SINGLE_PRECISION_UP_TO = 2048
_YACHT_ROWS = np.argsort(ROLL_ORDER)[YACHT_ROWS]


def solve(rules: Rules | str, watch: Watch | None = None, tilt: float = 0) -> Table:
    """Return the expected points to come, indexed by state. Ignore any that no game can reach.

    With a ``tilt``, what is played for and returned is the mean of ``(exp(tilt * points) - 1) / tilt``.
    """
    rules = as_rules(rules)
    return Solver(space_of(rules), precision(rules), tilt).run(watch)


@lru_cache(maxsize=16)
def ceiling(rules: Rules) -> int:
    """Return a total that no game passes by much."""
    upper_bonus = max((step.bonus for step in rules.bonus_steps), default=0)
    extra = upper_bonus + rules.yacht_bonus * (len(rules.boxes) - 1)
    return sum(map(rules.most, range(len(rules.boxes)))) + extra


def precision(rules: Rules) -> np.dtype[np.float32] | np.dtype[np.float64]:
    """Single precision is twice as quick, and good to a thousandth of a point where the scores are small."""
    return np.dtype(np.float32) if ceiling(rules) <= _SINGLE_PRECISION_UP_TO else np.dtype(np.float64)


def threads_for(states: int) -> int:
    """Return how many threads a solve uses: one for each core that it may run on, if it has work for all."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_THREADS, 1 + states // _STATES_FOR_A_THREAD)


class _Batch(NamedTuple):
    """Some upper halves crossed with some lower ones, by their numbers."""

    uppers: slice
    lowers: slice

    @property
    def shape(self) -> tuple[int, int]:
        return self.uppers.stop - self.uppers.start, self.lowers.stop - self.lowers.start

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1]


class _Stop(NamedTuple):
    """How to value writing the dice with some number of rolls left."""

    upper_rows: Ints
    """The rows of the upper halves' tables whose entries it can make."""
    lower_runs: list[slice]
    """Its lower entries, in runs that differ only in their points."""
    lower_nexts: Ints
    """The half that each run (rows) leads to from each lower half."""
    best_box: BestBox


class _Workspace(NamedTuple):
    """The memory in which one thread works out its batches."""

    entries: Buffer
    spare: Buffer
    sweep: Sweep


class Solver:
    """One solve. A subclass may keep more than the points in a cell."""

    barred_cell: float = -np.inf
    """The value of a move that may not be made."""

    def __init__(self, space: Space, cell: DTypeLike, tilt: float = 0) -> None:
        rules = space.rules
        self.space = space
        self._tilt = tilt
        self._cell = np.dtype(cell)
        self._parts = self._cell
        """What the cells are averaged as."""
        self._lower_lines = [line for line in range(len(rules.boxes)) if line not in rules.upper_lines]
        uppers, lowers = space.halves()
        self._uppers = Halves(space, uppers, list(rules.upper_lines))
        self._lowers = Halves(space, lowers, self._lower_lines)
        self._values = np.full((len(self._uppers.examples) + 1, len(self._lowers.examples) + 1), 0, cell)
        """By the numbers of a state's halves. The last row and column are where barred entries lead."""
        self._values[-1] = self._values[:, -1] = self.barred_cell
        self._stops = {left: self._plan(left) for left in space.plains}
        self._workspaces: SimpleQueue[_Workspace] = SimpleQueue()

    def _plan(self, rolls_left: int) -> _Stop:
        space = self.space
        is_made = np.zeros(len(space.box), bool)
        is_made[space.plains[rolls_left]] = is_made[space.jokers[rolls_left]] = True
        entries = self._lowers.entries[is_made[self._lowers.entries]]
        nexts = self._lowers.nexts[is_made[self._lowers.entries]]
        is_new = (np.diff(entries, prepend=-1) > 1) | np.diff(nexts, axis=0, prepend=-1).any(axis=1)
        runs = [slice(run[0], run[-1] + 1) for run in np.split(entries, np.flatnonzero(is_new))[1:]]
        return _Stop(
            np.flatnonzero(is_made[self._uppers.entries]),
            runs,
            nexts[is_new],
            BestBox(space.plains[rolls_left][ROLL_ORDER], len(space.box)),
        )

    def run(self, watch: Watch | None) -> Table:
        threads = threads_for(len(self._uppers.examples) * len(self._lowers.examples))
        rows = max(stop.best_box.rows for stop in self._stops.values())
        most = min(_BATCH_BYTES, _MOST_BYTES // (threads * rows)) // self._cell.itemsize
        rounds = [
            _bundles(batches, _SWEEP_BYTES // self._cell.itemsize, threads) for batches in self._rounds(most)
        ]
        sizes = [sum(batch.size for batch in bundle) for bundles in rounds for bundle in bundles]
        for _ in range(threads):
            entries = Buffer(rows, most, self._cell)
            spare = Buffer(max(stop.best_box.spare_rows for stop in self._stops.values()), most, self._cell)
            sweep = Sweep(self.space.rules, max(sizes), self._cell, self._parts)
            self._workspaces.put(_Workspace(entries, spare, sweep))
        done = 0
        pool = ThreadPoolExecutor(threads, "solver")
        try:
            for bundles in rounds:
                for size in (pool.map if threads > 1 else map)(self._fill_in, bundles):
                    done += size
                    if watch:
                        watch(done / sum(sizes))
        finally:
            pool.shutdown(cancel_futures=True)
        return self._table()

    def _rounds(self, most: int) -> Iterator[list[_Batch]]:
        """List the batches with one box open, then those with two, and so on."""
        for open_boxes in range(1, len(self.space.rules.boxes) + 1):
            yield [
                _Batch(uppers, lowers)
                for open_uppers, upper_layer in enumerate(self._uppers.layers)
                for open_lowers, lower_layer in enumerate(self._lowers.layers)
                if open_uppers + open_lowers == open_boxes
                for lowers in _pieces(lower_layer, most)
                for uppers in _pieces(upper_layer, most // (lowers.stop - lowers.start))
            ]

    def _table(self) -> Table:
        """Spread the values out over all the states."""
        uppers = self._uppers
        lowers = self._lowers
        table = np.zeros(self.space.size, self._cell)
        by_lower = self._values.T[lowers.numbers]
        for lower, values in zip(lowers.states, by_lower, strict=True):
            table[lower + uppers.states] = values[uppers.numbers]
        return table

    def _fill_in(self, bundle: list[_Batch]) -> int:
        """Work out the values of some batches in one sweep, and return how many they are."""
        cuts = list(accumulate((batch.size for batch in bundle), initial=0))
        places = list(zip(bundle, starmap(slice, pairwise(cuts)), strict=True))
        workspace = self._workspaces.get()

        def endings(rolls_left: int, rolls: Values) -> None:
            for batch, place in places:
                self._value_rolls(workspace, batch, rolls_left, rolls[:, place])

        try:
            with np.errstate():  # which puts the buffer's size back
                np.setbufsize(_UFUNC_BUFFER)
                values = workspace.sweep.turn_values(cuts[-1], endings)
        finally:
            self._workspaces.put(workspace)
        for batch, place in places:
            self._values[batch] = values[place].reshape(batch.shape)
        return cuts[-1]

    def _value_entries(self, rows: Values, batch: _Batch, stop: _Stop) -> None:
        """Value each of a stop's entries, by upper and lower half, leaving out the Yacht bonus."""
        uppers = self._uppers
        lowers = self._lowers
        cells = stop.upper_rows, batch.uppers
        later = self._values[uppers.nexts[cells], batch.lowers]
        self._note_bonus(later, uppers.wins[cells][..., None])
        rows[uppers.entries[stop.upper_rows]] = self._plus(later, uppers.gains[cells][..., None], later)
        later = self._values[batch.uppers].take(stop.lower_nexts[:, batch.lowers], axis=1)
        for index, run in enumerate(stop.lower_runs):
            self._plus(later[:, index], self.space.points[run, None, None], rows[run])
        for side, bars in (
            (uppers, uppers.bars[:, batch.uppers, None]),
            (lowers, lowers.bars[:, None, batch.lowers]),
        ):
            if bars.any():
                rows[side.other_entries] = np.where(bars, self.barred_cell, rows[side.other_entries])

    def _value_rolls(self, workspace: _Workspace, batch: _Batch, rolls_left: int, rolls: Values) -> None:
        """Fill in what each roll is worth in its best box. Five alike may be a joker, or earn a bonus."""
        rules = self.space.rules
        stop = self._stops[rolls_left]
        rows = workspace.entries.rows(batch.size)
        self._value_entries(rows[:, : batch.size].reshape(-1, *batch.shape, copy=False), batch, stop)
        stop.best_box.find(rows, workspace.spare.rows(batch.size), rolls)
        if rules.yacht_index is None or (rules.joker is Joker.NONE and not rules.yacht_bonus):
            return
        lowers = self._lowers.examples[batch.lowers]
        yachts = rolls[_YACHT_ROWS]
        if rules.joker is not Joker.NONE:
            is_joker = np.tile(self.space.filled(lowers) >> rules.yacht_index & 1 == 1, batch.shape[0])
            jokers = rows[self.space.jokers[rolls_left], : batch.size]
            yachts = np.where(is_joker, self._as_jokers(jokers, yachts), yachts)
        bonuses = rules.yacht_bonus * self.space.armed(lowers)
        rolls[_YACHT_ROWS] = self._plus(yachts, np.tile(bonuses, batch.shape[0]), yachts)

    def _as_jokers(self, jokers: Values, yachts: Values) -> Values:
        """Value each five alike as a joker, given its value in each column and its best as no joker."""
        rules = self.space.rules
        faces = np.array([rules.boxes[column.line].face for column in self.space.columns])

        def best(columns: Flags) -> Values:
            values: Values = jokers.max(axis=1, where=columns[..., None], initial=self.barred_cell)
            return values

        own = best(faces == np.array(FACES)[:, None])
        lower = best(faces == 0)
        upper = best(faces > 0)
        if rules.joker is Joker.FREE:
            return np.where(own > self.barred_cell, yachts, np.maximum(lower, upper))
        return np.where(own > self.barred_cell, own, np.where(lower > self.barred_cell, lower, upper))

    def _note_bonus(self, later: Values, won: Flags) -> None:
        """Is told which entries win the upper bonus, whose points are counted apart from this."""

    def _plus(self, later: Values, points: Ints, out: Values) -> Values:
        """Fill ``out`` with some points now and what is to come, and return it."""
        if self._tilt:
            growth = np.expm1(self._tilt * points)
            np.multiply(later, (1 + growth).astype(self._cell), out=out)
            out += (growth / self._tilt).astype(self._cell)
        else:
            np.add(later, points.astype(self._cell), out=out)
        return out


def _pieces(numbers: range, most: int) -> list[slice]:
    """Cut a range into the fewest even pieces that are no longer than ``most``."""
    count = -(-len(numbers) // most)
    cuts = [numbers.start + len(numbers) * piece // count for piece in range(count + 1)]
    return [slice(start, stop) for start, stop in pairwise(cuts)]


def _bundles(batches: list[_Batch], most: int, threads: int) -> list[list[_Batch]]:
    """Deal batches into even bundles of about ``most`` states at most, equally many for each thread."""
    count = threads * -(-sum(batch.size for batch in batches) // (most * threads))
    bundles: list[list[_Batch]] = [[] for _ in range(min(count, len(batches)))]
    sizes = [0] * len(bundles)
    for batch in sorted(batches, key=lambda batch: -batch.size):
        smallest = sizes.index(min(sizes))
        bundles[smallest].append(batch)
        sizes[smallest] += batch.size
    return bundles
