"""One turn worked out in full, from what each way of ending it is worth."""

from functools import cached_property, lru_cache

import numpy as np

from ai import lattice
from ai.lattice import KEEPS, Floats, Ints
from ai.space import BARRED, space_of
from ai.table import load_table
from engine import Rules, Sheet

EQUAL = 0.0001
"""Moves whose expected scores differ by no more than this are equal."""


class Turn:
    """The value of every box and keep in a turn. A leading axis on ``entry_values`` makes a batch."""

    def __init__(self, rolls: int, grid: Ints, entry_values: Floats, tolerance: float = EQUAL) -> None:
        entry_values[..., BARRED] = -np.inf
        self.grid, self.tolerance, self._entries = grid, tolerance, entry_values.shape[-1]
        self.box_values: Floats = entry_values.take(grid, axis=-1)
        self.keep_values: dict[int, Floats] = {}
        """By the number of rolls left."""
        for left in range(1, rolls):
            final = lattice.best(self.keep_values[left - 1]) if left > 1 else self.box_values.max(axis=-1)
            self.keep_values[left] = lattice.expect(final)

    @cached_property
    def _policy(self) -> tuple[dict[int, Ints], Ints]:
        keeps = {left: lattice.choose(values, self.tolerance) for left, values in self.keep_values.items()}
        boxes = lattice.preferred(self.box_values, self.tolerance)
        return keeps, self.grid[np.arange(len(self.grid)), boxes]

    def entry_chances(self, keep: int = 0, rolls_left: int | None = None) -> Floats:
        """Give the chance of ending on each entry after holding ``keep`` and then playing best.

        By default the turn has not begun.
        """
        keeps, entries = self._policy
        held = np.zeros((*self.box_values.shape[:-2], len(KEEPS)))
        held[..., keep] = 1
        for left in reversed(list(keeps)[: None if rolls_left is None else max(0, rolls_left - 1)]):
            held = lattice.pool(lattice.throw(held), keeps[left], len(KEEPS))
        return lattice.pool(lattice.throw(held), entries, self._entries)


def work_out_turn(rules: Rules, state: int) -> Turn:
    """Work out the turn that makes the most points to come, on average."""
    space = space_of(rules)
    gain, after = space.advance(state)
    values = gain.astype(np.float64) + load_table(rules)[after]
    return Turn(rules.rolls, space.grid(int(space.filled(np.asarray(state)))), values)


turn_at = lru_cache(maxsize=64)(work_out_turn)


def turn_for(sheet: Sheet) -> Turn:
    return turn_at(sheet.rules, space_of(sheet.rules).state_of(sheet))
