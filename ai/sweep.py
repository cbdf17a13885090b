"""A turn's way through the lattice of keeps, for many states at once.

The states are numpy's long axis, and each keep has a row. The work is the same for every batch of states, so
it is listed once, as operations on views of one buffer. Keeps that lie side by side, and stay so when a die
is added, share an operation.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ai.lattice import FIRST_ROLL, KEEP_INDEX, KEEPS, throw
from engine import FACES, PLACES

Values = NDArray[np.floating[Any]]
Step = tuple[np.ufunc, Values, Values, Values]
"""An operation, its two arguments, and where its result goes."""

_CACHE_LINE = 64


def _runs(size: int, face: int) -> list[tuple[slice, slice]]:
    """Pair the keeps of a size with those that have one more die, of this face."""
    pairs = [(KEEP_INDEX[k], KEEP_INDEX[tuple(sorted((*k, face)))]) for k in KEEPS if len(k) == size]
    runs = [list(run) for _, run in groupby(pairs, key=lambda pair: pair[1] - pair[0])]
    return [(slice(run[0][0], run[-1][0] + 1), slice(run[0][1], run[-1][1] + 1)) for run in runs]


_RUNS = [[_runs(size, face) for face in FACES] for size in range(len(PLACES))]
_THROWS = len(FACES) ** len(PLACES)
_WAYS = np.rint(_THROWS * throw(np.eye(1, len(KEEPS))[0]))
"""How many throws make each roll. Whole numbers are exact in any precision, and their chances are not."""


def aligned_rows(count: int, width: int, dtype: DTypeLike) -> Values:
    """Vector instructions are quicker on rows that start with a cache line."""
    size = np.dtype(dtype).itemsize
    memory = np.zeros(count * width + _CACHE_LINE // size, dtype)
    start = -memory.__array_interface__["data"][0] % _CACHE_LINE // size
    return memory[start : start + count * width].reshape(count, width)


def run(steps: list[Step]) -> None:
    for operation, one, other, out in steps:
        operation(one, other, out=out)


class Sweep:
    """``keeps`` has a row for each keep. Fill the rolls' rows with their worth as final dice.

    Cells are compared whole, and averaged as ``parts``, of which a cell may hold several.
    """

    def __init__(self, keeps: Values, rolls: int, parts: DTypeLike) -> None:
        self.keeps, self._parts, self._ways = keeps, keeps.view(parts), _WAYS.astype(parts)
        self._steps = [*self._expect(), *self._choose()] * (rolls - 1)

    def turn_values(self, states: int) -> Values:
        """Return what a whole turn is worth in the first so many states."""
        run(self._steps)
        values: Values = self._ways @ self.keeps[FIRST_ROLL:, :states].view(self._parts.dtype) / _THROWS
        return values.view(self.keeps.dtype)

    def _expect(self) -> Iterator[Step]:
        """A keep is worth the mean of its six extensions by one die."""
        rows, sides = self._parts, np.array(len(FACES), self._parts.dtype)
        for ((level, with_a_one),), with_a_two, *others in reversed(_RUNS):
            shift = with_a_one.start - level.start
            for less, more in with_a_two:
                yield np.add, rows[less.start + shift : less.stop + shift], rows[more], rows[less]
            for less, more in (pair for runs in others for pair in runs):
                yield np.add, (view := rows[less]), rows[more], view
            yield np.divide, (view := rows[level]), sides, view

    def _choose(self) -> Iterator[Step]:
        """A roll is worth its best sub-keep, found one die at a time."""
        for less, more in (pair for level in _RUNS for runs in level for pair in runs):
            yield np.maximum, (view := self.keeps[more]), self.keeps[less], view
