"""A turn's way through the lattice of keeps, for many states at once.

The states are numpy's long axis, and each keep has a row. The keeps with so many low dice (1 to 3) and so
many high ones make a *block*, with an axis for each kind. One more die takes a slice of a block to a slice of
another, so no row is ever copied, and each call has enough work that threads seldom wait for Python's lock.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations, combinations_with_replacement, groupby, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ai.lattice import KEEPS, ROLLS, roll_index, throw
from ai.space import paying_stops
from engine import FACES, PLACES, Dice, Rules

Values = NDArray[np.floating[Any]]
Endings = Callable[[int, Values], object]
"""Is given a number of rolls left, and fills a row for each of `ROLL_ORDER` with the worth of stopping.

A row may have more cells than there are states.
"""
Step = Callable[[], object]

_CACHE_LINE = 64
_THROWS = len(FACES) ** len(PLACES)
_PARTIAL_SUMS = 14
"""The rolls are summed in so many groups, since one long sum in single precision loses a digit."""
_WIDTH_STEP = 256
"""A sweep's width is rounded up to a multiple of this, so that its steps can be used again."""
_LOW = (1, 2, 3)
_HIGH = (4, 5, 6)
_CUT_ALIKE = {(2, 3), (5, 6), *zip(FACES, FACES, strict=True)}
"""Pairs of faces whose `_links` have the same slices. Any six sides have such a pair."""


@cache
def _hands(faces: Dice, count: int) -> list[Dice]:
    return list(combinations_with_replacement(faces, count))


class _Block(NamedTuple):
    """The keeps with so many low dice and so many high ones."""

    lows: int
    highs: int

    @property
    def keeps(self) -> list[Dice]:
        return [low + high for low, high in product(_hands(_LOW, self.lows), _hands(_HIGH, self.highs))]

    @property
    def shape(self) -> tuple[int, int]:
        return len(_hands(_LOW, self.lows)), len(_hands(_HIGH, self.highs))


class _Link(NamedTuple):
    """Some of a block's keeps, and what one more die makes of them."""

    shorter: tuple[slice, ...]
    block: _Block
    longer: tuple[slice, ...]


_BLOCKS = [_Block(lows, size - lows) for size in range(len(PLACES) + 1) for lows in range(size + 1)]
_PART_KEEPS = [block for block in _BLOCKS if sum(block) < len(PLACES)]
"""The blocks that leave some dice to roll."""
_ORDER = [keep for block in _BLOCKS for keep in block.keeps]
_ROWS = {block: slice(_ORDER.index(block.keeps[0]), _ORDER.index(block.keeps[-1]) + 1) for block in _BLOCKS}

ROLL_ORDER = np.array([roll_index(roll) for roll in _ORDER[-len(ROLLS) :]])
"""The roll that each row stands for."""


@cache
def _links(block: _Block, face: int) -> list[_Link]:
    """Cut a block into the slices that stay whole when a die is added. For a 1 or a 4 there is only one."""
    is_high = face in _HIGH
    faces, count = (_HIGH, block.highs) if is_high else (_LOW, block.lows)
    longer = _hands(faces, count + 1)
    pairs = enumerate(longer.index(tuple(sorted((*hand, face)))) for hand in _hands(faces, count))
    runs = [list(run) for _, run in groupby(pairs, lambda pair: pair[1] - pair[0])]
    axis = (slice(None),) * is_high
    target = _Block(block.lows + (not is_high), block.highs + is_high)
    return [
        _Link((*axis, slice(run[0][0], run[-1][0] + 1)), target, (*axis, slice(run[0][1], run[-1][1] + 1)))
        for run in runs
    ]


class Buffer:
    """Memory for some rows of any width up to a limit, so that no batch has to ask for its own.

    Each row starts a cache line, where vector instructions are quickest, and so may have a few spare cells.
    """

    def __init__(self, rows: int, widest: int, dtype: DTypeLike) -> None:
        size = np.dtype(dtype).itemsize
        self._line = _CACHE_LINE // size
        memory = np.zeros(rows * (widest + self._line) + self._line, dtype)
        self._memory = memory[-memory.__array_interface__["data"][0] % _CACHE_LINE // size :]
        self._rows = rows

    def rows(self, least_width: int) -> Values:
        width = least_width + -least_width % self._line
        return self._memory[: self._rows * width].reshape(self._rows, width)


class Sweep:
    """Works out whole turns. Cells are compared whole, and averaged as ``parts``: a cell may hold two."""

    def __init__(self, rules: Rules, widest: int, cell: DTypeLike, parts: DTypeLike) -> None:
        self._rolls = rules.rolls
        self._stops = paying_stops(rules)
        self._parts = np.dtype(parts)
        first_two = min(combinations(sorted(rules.faces), 2), key=lambda two: two not in _CUT_ALIKE)
        self._sides = [*first_two, *(Counter(rules.faces) - Counter(first_two)).elements()]
        """The faces of a die. The first two cut a block alike, so that one call can add them."""
        self._widest = widest
        self._rerolls: dict[int, list[Step]] = {}
        """The steps of one more roll, for each width of row that has been used."""
        self._keeps = Buffer(len(KEEPS), widest, cell)
        self._early_stops = Buffer(len(ROLLS), widest, cell)
        chances = throw(np.eye(1, len(KEEPS))[0], rules.faces)[ROLL_ORDER]
        self._ways = np.rint(_THROWS * chances).astype(parts).reshape(_PARTIAL_SUMS, -1)
        """How many throws make each roll. Whole numbers are exact in any precision, and chances are not."""

    def turn_values(self, states: int, endings: Endings) -> Values:
        """Return what a whole turn is worth in each of so many states."""
        width = min(states + -states % _WIDTH_STEP, self._widest)
        keeps = self._keeps.rows(width)
        rolls = keeps[-len(ROLLS) :]
        if width not in self._rerolls:
            self._rerolls[width] = [*self._expect(_blocks(keeps.view(self._parts))), *_choose(_blocks(keeps))]
        endings(0, rolls)
        for left in range(1, self._rolls):
            for step in self._rerolls[width]:
                step()
            if left in self._stops:
                endings(left, stops := self._early_stops.rows(width))
                np.maximum(rolls, stops, out=rolls)
        # The @ operator would wake OpenBLAS, whose threads then spin on every other core for no gain.
        sums = np.einsum("gr,grs->gs", self._ways, rolls.view(self._parts).reshape(*self._ways.shape, -1))
        means: Values = (sums.sum(axis=0, dtype=np.float64) / _THROWS).astype(self._parts)
        return means.view(rolls.dtype)[:states]

    def _expect(self, blocks: dict[_Block, Values]) -> Iterator[Step]:
        """List the steps that value each keep as the mean of its six extensions by one die."""
        sides = np.array(len(FACES), self._parts)
        for block in reversed(_PART_KEEPS):
            keeps = blocks[block]
            for one, other in zip(*(_links(block, face) for face in self._sides[:2]), strict=True):
                yield partial(
                    np.add,
                    blocks[one.block][one.longer],
                    blocks[other.block][other.longer],
                    keeps[one.shorter],
                )
            for face in self._sides[2:]:
                for shorter, target, longer in _links(block, face):
                    some = keeps[shorter]
                    yield partial(np.add, some, blocks[target][longer], some)
            yield partial(np.divide, keeps, sides, keeps)


def _blocks(keeps: Values) -> dict[_Block, Values]:
    return {block: keeps[rows].reshape(*block.shape, -1) for block, rows in _ROWS.items()}


def _choose(blocks: dict[_Block, Values]) -> Iterator[Step]:
    """List the steps that value each roll as its best sub-keep, found one die at a time."""
    for block, face in product(_PART_KEEPS, FACES):
        for shorter, target, longer in _links(block, face):
            some = blocks[target][longer]
            yield partial(np.maximum, some, blocks[block][shorter], out=some)
