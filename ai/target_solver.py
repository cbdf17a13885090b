"""The best chance of a final total, from every sheet that one sheet can become.

A column is a state and the points still needed in it. The solver first marks the columns that play can come
to, and then works backward through those that are neither sure nor hopeless. A cell holds the chance of a
miss, negated: so the best move has the highest, and only a sure thing is 0.
"""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from ai.lattice import Floats, Ints
from ai.space import BARRED, entries_in, space_of
from ai.sweep import ROLL_ORDER, Sweep, Values
from engine import Sheet, YachtError

MOST_OPEN_BOXES = 7
MOST_CELLS = 40_000_000
_WIDTH = 512
"""Columns in one sweep, which is then a small part of a frame."""


class _Group(NamedTuple):
    """The states that have the same `Space.grid`, and where each of their entries leads."""

    turns_left: int
    grids: dict[int, Ints]
    states: Ints
    entries: Ints
    gains: Ints
    after: Ints


class _Columns(NamedTuple):
    group: _Group
    rows: Ints
    """Which of the group's states each column has."""
    needs: Ints


class Reach:
    """Nothing can be asked until `work` has run to its end."""

    def __init__(self, sheet: Sheet, target: int) -> None:
        if sheet.turns_left > MOST_OPEN_BOXES:
            raise YachtError(
                f"a target can be worked out with at most {MOST_OPEN_BOXES} boxes open,"
                f" and this sheet has {sheet.turns_left}",
                code="too-many-open",
                limit=MOST_OPEN_BOXES,
            )
        self.sheet, self.target, self.done = sheet, target, False
        self._steps = self._solve()

    def work(self) -> Iterator[None]:
        """Solve a little at a time. A caller may leave off, and another carry on."""
        for _ in self._steps:
            yield
        if not self.done:  # an error ended an earlier try
            self._steps = self._solve()
            yield from self.work()

    def covers(self, sheet: Sheet) -> bool:
        """Whether play can come to a sheet from the one that has been solved."""
        state, need = self._space.state_of(sheet), max(0, self.target - sheet.total)
        row = min(int(np.searchsorted(self._states, state)), len(self._states) - 1)
        return bool(self._states[row] == state and need < len(self._live[row]) and self._live[row, need])

    def chance(self, sheet: Sheet) -> float:
        """Return the best chance at the start of a turn."""
        return 1 + float(self._at(np.array(self._space.state_of(sheet)), np.array(self.target - sheet.total)))

    def entry_chances(self, sheet: Sheet) -> Floats:
        """Give the best chance after each way of ending a turn. That of a barred entry means nothing."""
        gains, after = self._space.advance(self._space.state_of(sheet))
        return 1 + self._at(after, self.target - sheet.total - gains).astype(np.float64)

    def _at(self, states: Ints, needs: Ints) -> Values:
        rows = np.searchsorted(self._states, states).clip(max=len(self._states) - 1)
        values: Values = self._table[rows, needs.clip(0, self._table.shape[1] - 1)]
        return values

    def _solve(self) -> Iterator[None]:
        rules = self.sheet.rules
        lines = range(len(rules.boxes) if rules.bends else 0)  # scoring charms is slow, and is remembered
        for line in lines:
            rules.most_unhalved(line)
            yield
        for line, left in product(lines, range(rules.rolls)):
            rules.points_by_roll(line, left)
            yield
        self._space = space_of(rules)
        if self._space.points.min() < 0:
            raise YachtError("a target cannot be worked out where a box can score below 0", code="below-zero")
        yield
        groups = list(self._groups())
        self._make_table(groups)
        yield
        columns = []
        for group in groups:
            columns.append(self._mark(group))
            yield
        yield from self._work_backward(columns)
        self.done = True

    def _groups(self) -> Iterator[_Group]:
        """Give them in the order of play, the full sheets last."""
        space, states = self._space, np.array([self._space.state_of(self.sheet)])
        for turns_left in reversed(range(self.sheet.turns_left + 1)):
            kinds, later = space.kinds(states), []
            for kind in sorted(set(kinds.tolist())):
                some, grids = states[kinds == kind], space.grids(kind)
                entries = entries_in(grids)
                gains, after = space.advance(some[:, None], entries)
                later.append(after.ravel())
                yield _Group(turns_left, grids, some, entries, gains, after)
            states = np.array(sorted(set(np.concatenate(later).tolist())))  # np.unique imports numpy.ma

    def _make_table(self, groups: list[_Group]) -> None:
        """Fill in what is sure and what is hopeless. The last column stands for any greater need."""
        self._states = np.sort(np.concatenate([group.states for group in groups]))
        self._least, self._most = np.zeros((2, len(self._states)), np.intp)
        for group in reversed(groups):
            if group.entries.size:
                here, later = (np.searchsorted(self._states, some) for some in (group.states, group.after))
                self._least[here] = (group.gains + self._least[later]).min(axis=1)
                self._most[here] = (group.gains + self._most[later]).max(axis=1)
        first, need = np.searchsorted(self._states, groups[0].states[0]), self.target - self.sheet.total
        width = min(max(need, 0), self._most[first] + 1) + 1
        if len(self._states) * width > MOST_CELLS:
            message = (
                "these boxes can add up to too many totals to work out a target; fill more of them first"
            )
            raise YachtError(message, code="too-many-totals")
        self._table = np.where(np.arange(width) <= self._least[:, None], np.float32(0), np.float32(-1))
        self._live = np.zeros(self._table.shape, bool)
        self._live[first, -1] = True

    def _mark(self, group: _Group) -> _Columns:
        """Mark where a group's columns lead, and return those of them that are in doubt."""
        here = np.searchsorted(self._states, group.states)
        rows, needs = np.nonzero(self._live[here])
        for start in range(0, len(rows), _WIDTH):
            some = slice(start, start + _WIDTH)
            self._live.ravel()[self._cells(_Columns(group, rows[some], needs[some]))] = True
        doubtful = (needs > self._least[here[rows]]) & (needs <= self._most[here[rows]])
        return _Columns(group, rows[doubtful], needs[doubtful])

    def _cells(self, columns: _Columns) -> Ints:
        """Give the cell that each entry (rows) leads to from each column."""
        group, rows, needs = columns
        starts = np.searchsorted(self._states, group.after.T) * self._table.shape[1]
        cells: Ints = starts[:, rows] + np.maximum(needs - group.gains.T[:, rows], 0)
        return cells

    def _work_backward(self, columns: list[_Columns]) -> Iterator[None]:
        sweep = Sweep(self._space.rules, _WIDTH, np.float32, np.float32)
        for _, layer in groupby(reversed(columns), lambda some: some.group.turns_left):
            for batch in _batches(layer):
                heres = [np.searchsorted(self._states, some.group.states[some.rows]) for some in batch]
                needs = np.concatenate([some.needs for some in batch])
                endings = partial(_best_boxes, [(some.group, self._entry_values(some)) for some in batch])
                self._table[np.concatenate(heres), needs] = sweep.turn_values(len(needs), endings).clip(-1, 0)
                yield

    def _entry_values(self, columns: _Columns) -> Values:
        values = np.empty((len(self._space.box), len(columns.needs)), np.float32)
        values[columns.group.entries], values[BARRED] = self._table.take(self._cells(columns)), -np.inf
        return values


def _best_boxes(batch: list[tuple[_Group, Values]], rolls_left: int, rolls: Values) -> None:
    """Fill in what each roll is worth in its best box, given each group's values of the entries."""
    start = 0
    for group, values in batch:
        grid = group.grids[rolls_left][ROLL_ORDER]
        stop = start + values.shape[1]
        values[grid.T[grid.any(axis=0)]].max(axis=0, out=rolls[:, start:stop])
        start = stop


def _batches(layer: Iterator[_Columns]) -> Iterator[list[_Columns]]:
    """Pack a layer's columns into full sweeps."""
    batch, room = [], _WIDTH
    for group, rows, needs in layer:
        while len(needs):
            batch.append(_Columns(group, rows[:room], needs[:room]))
            rows, needs, room = rows[room:], needs[room:], max(0, room - len(needs))
            if not room:
                yield batch
                batch, room = [], _WIDTH
    if batch:
        yield batch
