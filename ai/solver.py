"""The exact solver: the points still to come from every state, under best play.

It works backward by the number of filled boxes. A state is an upper half plus a lower half, and a box moves
only its own half on, so a batch of states is some upper halves crossed with some lower ones.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ai.lattice import FIRST_ROLL, KEEP_INDEX, KEEPS, Ints, roll_index
from ai.space import YACHT_ROWS, Space, space_of
from ai.sweep import Step, Sweep, Values, aligned_rows, run
from engine import FACES, PLACES, Joker, Rules
from engine.built_in import as_rules

Table = Values
Flags = NDArray[np.bool_]
Watch = Callable[[float], object]
"""Is told the share of the work that is done. It may raise, to stop the work."""

BATCH, _GRAIN = 8192, 512
"""The most states in a batch, and what their number is rounded up to, so that batches share their steps."""
_MOST_CELLS = 1024 * BATCH
"""Charms can make thousands of entries. Batches shrink so that their rows hold no more than this."""
_SINGLE_PRECISION_UP_TO = 2048


def solve(rules: Rules | str, watch: Watch | None = None, tilt: float = 0) -> Table:
    """Return the expected points to come, indexed by state. Unreachable states hold 0.

    With a ``tilt``, what is played for and returned is the mean of ``(exp(tilt * points) - 1) / tilt``.
    """
    rules = as_rules(rules)
    return Solver(space_of(rules), precision(rules), tilt).run(watch)


@lru_cache(maxsize=16)
def ceiling(rules: Rules) -> int:
    """Return a total that no game passes by much."""
    extra = rules.upper_bonus + rules.yacht_bonus * (len(rules.boxes) - 1)
    return sum(map(rules.most, range(len(rules.boxes)))) + extra


def precision(rules: Rules) -> np.dtype[np.float32] | np.dtype[np.float64]:
    """Single precision is twice as quick, and good to a thousandth of a point where the scores are small."""
    return np.dtype(np.float32) if ceiling(rules) <= _SINGLE_PRECISION_UP_TO else np.dtype(np.float64)


def _batches(space: Space, most: int) -> Iterator[tuple[Ints, Ints]]:
    """Give the upper and lower halves of each batch, after all the batches that it leads to."""

    def layers(halves: Ints) -> list[Ints]:
        turns = np.bitwise_count(space.filled(halves))
        return [halves[turns == turn] for turn in reversed(range(turns.max() + 1))]

    _full_sheets, *blocks = product(*map(layers, space.halves()))
    for uppers, lowers in blocks:
        for some in np.array_split(lowers, -(-len(lowers) // most)):
            for others in np.array_split(uppers, -(-len(uppers) // (most // len(some)))):
                yield others, some


class _Bench(NamedTuple):
    """The rows for batches of one width: one for each entry, and the steps from those to the rolls."""

    entries: Values
    endings: list[tuple[Values, list[Step]]]
    """By the rolls left, as far as those pay: rows for the keeps, and the steps to their best boxes."""
    sweep: Sweep


class Solver:
    def __init__(self, space: Space, cell: DTypeLike, tilt: float = 0) -> None:
        self.space, self._tilt, rules = space, tilt, space.rules
        self.table: Table = np.zeros(space.size, cell)
        self._parts = self.table.dtype
        """What the cells are averaged as."""
        self._batch = min(BATCH, max(1, _MOST_CELLS // len(space.box) // _GRAIN) * _GRAIN)
        self._rows = len(space.box) + len(KEEPS) * len(space.plains)
        self._memory = aligned_rows(self._rows, self._batch, self.table.dtype).ravel()
        self._benches: dict[int, _Bench] = {}
        self._lowers = [line for line in range(len(rules.boxes)) if line not in rules.upper_lines]
        self._by_count = {
            (box.face, count): int(space.plain[roll_index(_showing(box.face, count)), line])
            for line, box in enumerate(rules.boxes)
            for count in (range(len(PLACES) + 1) if box.face and not rules.bends else ())
        }
        """The entry for so many dice of a face, unless charms make more than the count matter."""
        self._listed = list(range(len(rules.boxes))) if rules.bends else self._lowers
        """The lines that are looked up roll by roll."""
        in_uppers = [entry for entry in range(1, len(space.box)) if space.box[entry] in rules.upper_lines]
        self._upper_entries = in_uppers if rules.bends else list(self._by_count.values())
        self._upper_zeros = [entry for (_, count), entry in self._by_count.items() if not count]
        self._twins = self._lower_twins()
        # More points in a box are never worse, so one row can stand for every way to write a zero.
        zeros = {
            int(space.box[entry]): entry for entry in space.plain[space.points[space.plain] == 0].tolist()
        }
        self._listed_zeros = [
            e for line, e in zeros.items() if line in self._listed and self._never_negative(line)
        ]

    def _never_negative(self, line: int) -> bool:
        return bool(self.space.points[self.space.plain[:, line]].min() >= 0)

    def _lower_twins(self) -> list[list[int]]:
        """Group the entries of the lower boxes by the state that they lead to."""
        space = self.space

        def effect(entry: int) -> tuple[int, bool]:
            return int(space.box[entry]), bool(space.arms[entry])

        entries = [entry for entry in range(1, len(space.box)) if space.box[entry] in self._lowers]
        return [list(twins) for _, twins in groupby(sorted(entries, key=effect), effect)]

    def run(self, watch: Watch | None) -> Table:
        batches, done = list(_batches(self.space, self._batch)), 0
        total = sum(len(uppers) * len(lowers) for uppers, lowers in batches)
        for uppers, lowers in batches:
            self._fill_in(uppers, lowers)
            done += len(uppers) * len(lowers)
            if watch:
                watch(done / total)
        return self.table

    def _fill_in(self, uppers: Ints, lowers: Ints) -> None:
        states = np.add.outer(uppers, lowers).ravel()
        entries, endings, sweep = self._bench(-(-len(states) // _GRAIN) * _GRAIN)
        self._value_entries(entries[:, : len(states)], uppers, lowers)
        for (keeps, steps), jokers in zip(endings, self.space.jokers, strict=True):
            keeps[0] = entries[self._upper_zeros + self._listed_zeros].max(axis=0, initial=-np.inf)
            run(steps)
            self._value_yachts(keeps[FIRST_ROLL:, : len(states)], entries[:, : len(states)], states, jokers)
        self.table[states] = sweep.turn_values(len(states))

    def _value_entries(self, rows: Values, uppers: Ints, lowers: Ints) -> None:
        """Leave out the Yacht bonus, which is the same in every box."""
        space = self.space
        if ups := self._upper_entries:
            gains, after = space.advance(uppers, np.array(ups)[:, None])
            later = self.table.take(after[:, :, None] + lowers)
            self._bar(later, self._is_filled(uppers, ups)[:, :, None])
            self._note_bonus(later, (gains > space.points[ups, None])[:, :, None])
            rows[ups] = self._plus(later, gains[:, :, None]).reshape(len(ups), -1)
        if firsts := [twins[0] for twins in self._twins]:
            _, after = space.advance(lowers, np.array(firsts)[:, None])
            later = self.table.take(after[:, None, :] + uppers[:, None])
            self._bar(later, self._is_filled(lowers, firsts)[:, None, :])
            for twins, row in zip(self._twins, later.reshape(len(firsts), -1), strict=True):
                rows[twins] = self._plus(row, space.points[twins, None])

    def _is_filled(self, halves: Ints, entries: list[int]) -> Flags:
        """Say for each entry (rows) whether its box is filled in a half (columns)."""
        filled: Flags = self.space.filled(halves) >> self.space.box[entries, None] & 1 == 1
        return filled

    def _bar(self, later: Values, barred: Flags) -> None:
        later += np.where(barred, -np.inf, 0).astype(later.dtype)

    def _is_open(self, values: Values) -> Flags:
        """Whether they have not been barred."""
        return values > -np.inf

    def _note_bonus(self, later: Values, won: Flags) -> None:
        """Is told which entries win the upper bonus, whose points are counted apart from this."""

    def _plus(self, later: Values, points: Ints) -> Values:
        """Value some points now, and then what is to come."""
        dtype, tilt = self.table.dtype, self._tilt
        if not tilt:
            return later + points.astype(dtype)
        growth = np.expm1(tilt * points)
        tilted: Values = later * (1 + growth).astype(dtype) + (growth / tilt).astype(dtype)
        return tilted

    def _value_yachts(self, rolls: Values, entries: Values, states: Ints, as_jokers: Ints) -> None:
        """Five alike may be a joker, and may earn the Yacht bonus."""
        space, rules = self.space, self.space.rules
        if rules.yacht_index is None:
            return
        if rules.joker is not Joker.NONE:
            joking = (space.filled(states) >> rules.yacht_index & 1).astype(bool)
            for face, row, jokers in zip(FACES, YACHT_ROWS, as_jokers, strict=True):
                mine = jokers[[line for line in rules.upper_lines if rules.boxes[line].face == face]]
                zeros = jokers[list(rules.upper_lines)] if rules.bends else self._upper_zeros
                own, lower, zero = (
                    entries[some].max(axis=0, initial=-np.inf) for some in (mine, jokers[self._lowers], zeros)
                )
                if rules.joker is Joker.FREE:
                    value = np.where(self._is_open(own), rolls[row], np.maximum(lower, zero))
                else:
                    value = np.where(self._is_open(own), own, np.where(self._is_open(lower), lower, zero))
                np.copyto(rolls[row], value, where=joking)
        if rules.yacht_bonus:
            rolls[YACHT_ROWS] = self._plus(rolls[YACHT_ROWS], rules.yacht_bonus * (states & 1))

    def _bench(self, width: int) -> _Bench:
        if width not in self._benches:
            count = len(self.space.box)
            rows = self._memory[: self._rows * width].reshape(-1, width)
            entries, blocks = rows[:count], rows[count:].reshape(-1, len(KEEPS), width)
            endings = [
                (
                    keeps,
                    [*self._best_upper_box(entries, keeps), *self._best_listed_box(entries, keeps, plain)],
                )
                for keeps, plain in zip(blocks, self.space.plains, strict=True)
            ]
            sweep = Sweep(blocks[0], self.space.rules, self._parts, list(blocks[1:, FIRST_ROLL:]))
            self._benches[width] = _Bench(entries, endings, sweep)
        return self._benches[width]

    def _best_upper_box(self, entries: Values, keeps: Values) -> Iterator[Step]:
        """Dice are worth the better of their lowest face's box, and what the other dice are worth."""
        for (_, face, count), group in groupby(
            KEEPS[1:], lambda keep: (len(keep), keep[0], keep.count(keep[0]))
        ):
            first, *others = group
            here, there = KEEP_INDEX[first], KEEP_INDEX[first[count:]]
            rest, entry = keeps[there : there + 1 + len(others)], self._by_count.get((face, count))
            yield np.maximum, rest, rest if entry is None else entries[entry], keeps[here : here + len(rest)]

    def _best_listed_box(self, entries: Values, keeps: Values, plain: Ints) -> Iterator[Step]:
        space = self.space
        spared = {int(space.box[entry]) for entry in self._listed_zeros}
        points, rows = space.points.tolist(), list(entries)
        for roll, boxes in zip(keeps[FIRST_ROLL:], plain[:, self._listed].tolist(), strict=True):
            for line, entry in zip(self._listed, boxes, strict=True):
                if points[entry] or line not in spared:
                    yield np.maximum, roll, rows[entry], roll


def _showing(face: int, count: int) -> tuple[int, ...]:
    """Return dice of which just so many show a face, and never five that show another."""
    others = [other for other in FACES if other != face]
    return (face,) * count + tuple(others[count:])
