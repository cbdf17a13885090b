"""A turn's way through the lattice of keeps, for many states at once.

The states are numpy's long axis, and each keep has a row. The work is the same for every batch of states, so
it is listed once, as operations on views of one buffer. Keeps that lie side by side, and stay so when a die
is added, share an operation.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ai.lattice import FIRST_ROLL, KEEP_INDEX, KEEPS, throw
from engine import FACES, PLACES, Rules

Values = NDArray[np.floating[Any]]
Step = tuple[np.ufunc, Values, Values, Values]
"""An operation, its two arguments, and where its result goes."""

_CACHE_LINE = 64


@cache
def _runs(size: int, *faces: int) -> list[tuple[slice, ...]]:
    """Match the keeps of a size with those that have one more die, of each of these faces."""
    rows = [
        (KEEP_INDEX[keep], *(KEEP_INDEX[tuple(sorted((*keep, face)))] for face in faces))
        for keep in KEEPS
        if len(keep) == size
    ]
    runs = [list(run) for _, run in groupby(rows, key=lambda row: [index - row[0] for index in row])]
    return [
        tuple(slice(first, last + 1) for first, last in zip(run[0], run[-1], strict=True)) for run in runs
    ]


_THROWS = len(FACES) ** len(PLACES)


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

    Cells are compared whole, and averaged as ``parts``, of which a cell may hold several. Where unused rolls
    pay, ``stops`` has more rows to fill: what each roll is worth if written with one roll left, with two, and
    so on.
    """

    def __init__(self, keeps: Values, rules: Rules, parts: DTypeLike, stops: Sequence[Values] = ()) -> None:
        self.keeps, self._parts, self._sides = keeps, keeps.view(parts), sorted(rules.faces)
        self._ways = np.rint(_THROWS * throw(np.eye(1, len(KEEPS))[0], rules.faces)).astype(parts)
        """How many throws make each roll. Whole numbers are exact in any precision, and chances are not."""
        reroll, rolls = [*self._expect(), *self._choose()], keeps[FIRST_ROLL:]
        with_stops = [step for stop in stops for step in (*reroll, (np.maximum, rolls, stop, rolls))]
        self._steps = with_stops or reroll * (rules.rolls - 1)

    def turn_values(self, states: int) -> Values:
        """Return what a whole turn is worth in the first so many states."""
        run(self._steps)
        values: Values = self._ways @ self.keeps[FIRST_ROLL:, :states].view(self._parts.dtype) / _THROWS
        return values.view(self.keeps.dtype)

    def _expect(self) -> Iterator[Step]:
        """A keep is worth the mean of its six extensions by one die."""
        rows, sides = self._parts, np.array(len(FACES), self._parts.dtype)
        for size in reversed(range(len(PLACES))):
            for less, one, other in _runs(size, *self._sides[:2]):
                yield np.add, rows[one], rows[other], rows[less]
            for less, more in (pair for face in self._sides[2:] for pair in _runs(size, face)):
                yield np.add, (view := rows[less]), rows[more], view
            ((level,),) = _runs(size)
            yield np.divide, (view := rows[level]), sides, view

    def _choose(self) -> Iterator[Step]:
        """A roll is worth its best sub-keep, found one die at a time."""
        for size, face in product(range(len(PLACES)), FACES):
            for less, more in _runs(size, face):
                yield np.maximum, (view := self.keeps[more]), self.keeps[less], view
