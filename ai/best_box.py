"""Finding the best box for each of the 252 rolls, in many states at once, with few comparisons.

Ones can score in only six ways, and Ones and Twos together in 21. So boxes are merged two at a time, the
fewest outcomes first, and only the last merges need a row for every roll.
"""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ai.lattice import ROLLS, Ints
from ai.sweep import Values

_WORTH_MERGING = len(ROLLS) * 2 // 3
"""A merge with more outcomes than this costs as much as it saves."""


class _Merge(NamedTuple):
    """New rows, from ``start`` on, each the better of two earlier ones."""

    start: int
    ones: Ints
    others: Ints


class BestBox:
    """The comparisons for one table of entries, which has a row for each roll and a column for each box."""

    def __init__(self, grid: Ints, entries: int) -> None:
        self.rows = entries
        """How many rows the work takes: one for each entry, and then those of the merges."""
        self._merges: list[_Merge] = []
        columns = dict(enumerate(grid.T))
        for pairs in _rounds_of_pairs(grid):
            start = self.rows
            outcomes: list[tuple[int, int]] = []
            for name, (a, b) in pairs.items():
                merged, known = _merged(columns.pop(a), columns.pop(b))
                columns[name] = start + len(outcomes) + merged
                outcomes += known
            self._merges.append(_Merge(start, *np.array(outcomes).T.copy()))
            self.rows += len(outcomes)
        self.spare_rows = max([2 * len(ROLLS), *(len(merge.ones) for merge in self._merges)])
        """How many more rows the work takes, for what it copies."""
        self._last = [np.ascontiguousarray(column) for column in columns.values()]

    def find(self, rows: Values, spare: Values, out: Values) -> None:
        """Fill ``out`` with each roll's best value, given the value of each entry in the first ``rows``."""
        for start, ones, others in self._merges:
            merged = _gather(rows[:start], ones, rows[start : start + len(ones)])
            np.maximum(merged, _gather(rows, others, spare[: len(others)]), out=merged)
        best, other = spare[: 2 * len(ROLLS)].reshape(2, len(ROLLS), -1)
        _gather(rows, self._last[0], best)
        for column in self._last[1:-1]:
            np.maximum(best, _gather(rows, column, other), out=best)
        width = out.shape[1]
        np.maximum(best[:, :width], _gather(rows, self._last[-1], other)[:, :width], out=out)


def _rounds_of_pairs(grid: Ints) -> list[dict[int, tuple[int, int]]]:
    """Choose the columns to merge, and number each result as a further column.

    The merges of one round need only earlier rounds, so they can share their numpy calls.
    """
    columns = dict(enumerate(grid.T))
    first_round = dict.fromkeys(columns, 0)
    rounds: defaultdict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    counts: dict[tuple[int, int], int] = {}
    while len(columns) > 2:
        pairs = list(combinations(columns, 2))
        for a, b in set(pairs) - counts.keys():
            counts[a, b] = len(set((columns[a] << 32 | columns[b]).tolist()))
        a, b = min(pairs, key=counts.__getitem__)
        if counts[a, b] > _WORTH_MERGING:
            break
        name = max(columns) + 1
        columns[name] = _merged(columns.pop(a), columns.pop(b))[0]
        number = max(first_round[a], first_round[b])
        rounds[number][name] = a, b
        first_round[name] = number + 1
    return list(rounds.values())


def _merged(one: Ints, other: Ints) -> tuple[Ints, list[tuple[int, int]]]:
    """Return the number of each roll's outcome in two columns, and the pairs of rows that those stand for."""
    outcomes: dict[tuple[int, int], int] = {}
    pairs = zip(one.tolist(), other.tolist(), strict=True)
    return np.array([outcomes.setdefault(pair, len(outcomes)) for pair in pairs]), list(outcomes)


def _gather(source: Values, rows: Ints, out: Values) -> Values:
    """Copy some rows into ``out``, and return that. Checking the rows would make numpy copy them twice."""
    return source.take(rows, 0, out, "clip")
