"""The exact solver: the points still to come from every state, under best play.

It works backward by the number of filled boxes. States are numpy's long axis, so each row operation
below advances a whole chunk of them through one step of the keep lattice.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ai.lattice import FIRST_ROLL, KEEP_INDEX, KEEPS, Ints
from ai.space import BARRED, YACHT_ROWS, Space, space_of
from engine import FACES, ROLLS_PER_TURN, Rules
from engine.rules import as_rules

Table = NDArray[np.float32]

CHUNK = 16384
_NEVER = np.float32(-1e9)
_LARGER = [[KEEP_INDEX[tuple(sorted((*keep, face)))] for face in FACES] for keep in KEEPS[:FIRST_ROLL]]
_SMALLER = [sorted({KEEP_INDEX[keep[:i] + keep[i + 1 :]] for i in range(len(keep))}) for keep in KEEPS]


def solve(rules: Rules | str) -> Table:
    """Return the expected points to come, indexed by state. Unreachable states hold 0."""
    rules = as_rules(rules)
    space = space_of(rules)
    table = np.zeros(space.size, np.float32)
    states = space.reachable()
    turns = np.bitwise_count(space.filled(states))
    yachts = np.array([space.yacht_entries(filled) for filled in range(space.shape[0])], np.int16)
    for turn in reversed(range(len(rules.boxes))):
        layer = states[turns == turn]
        for chunk in np.array_split(layer, -(-len(layer) // CHUNK)):
            entries = _entry_values(space, table, chunk)
            table[chunk] = _turn_value(_last_roll_values(space, entries, yachts[space.filled(chunk)]))
    return table


def _entry_values(space: Space, table: Table, states: Ints) -> Table:
    """Value every entry (rows) in every state (columns)."""
    values = np.empty((len(space.box), len(states)), np.float32)
    filled = space.filled(states)
    twins = space.effects()
    for box in range(len(space.rules.boxes)):
        # Only the states where the box is open are worked out, which is half of them.
        entries, columns = np.unique(twins[space.box == box]), np.flatnonzero(~filled >> box & 1)
        gain, after = space.advance(states[columns], entries[:, None])
        values[entries] = _NEVER
        for entry, row in zip(entries, table[after] + gain, strict=True):
            values[entry][columns] = row
    for entry, twin in enumerate(twins):
        if twin != entry:
            np.add(values[twin], np.float32(space.points[entry] - space.points[twin]), out=values[entry])
    values[BARRED] = _NEVER
    return values


def _last_roll_values(space: Space, entries: Table, yachts: NDArray[np.int16]) -> Table:
    """Return a keep-by-state array whose rolls hold the value of their best box."""
    values = np.empty((len(KEEPS), entries.shape[1]), np.float32)
    # More points in a box are never worse, so one row can stand for every way to write a zero.
    zero = entries[np.intersect1d(np.delete(space.plain, YACHT_ROWS, 0), np.flatnonzero(space.points == 0))]
    best_zero, rows = zero.max(axis=0), list(entries)
    for out, boxes in zip(values[FIRST_ROLL:], space.plain.tolist(), strict=True):
        _fold(np.maximum, [best_zero, *(rows[entry] for entry in boxes if space.points[entry])], out)
    columns = np.arange(entries.shape[1])
    for face, row in enumerate(YACHT_ROWS):
        values[FIRST_ROLL + row] = entries.take(yachts[:, face].T * np.intp(len(columns)) + columns).max(
            axis=0
        )
    return values


def _turn_value(values: Table) -> Table:
    rows = list(values)
    for roll in range(ROLLS_PER_TURN):
        if roll:  # a roll is worth its best sub-keep, found one die at a time
            for keep in range(1, len(KEEPS)):
                _fold(np.maximum, [rows[keep], *(rows[smaller] for smaller in _SMALLER[keep])], rows[keep])
        for keep in reversed(range(FIRST_ROLL)):  # a keep is worth the mean of its one-die extensions
            _fold(np.add, [rows[larger] for larger in _LARGER[keep]], rows[keep])
            rows[keep] /= len(FACES)
    start: Table = rows[0]
    return start


def _fold(operation: np.ufunc, rows: Sequence[Table], out: Table) -> None:
    operation(rows[0], rows[1], out=out)
    for row in rows[2:]:
        operation(out, row, out=out)
