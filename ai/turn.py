"""One turn worked out in full, from what each way of ending it is worth."""

from functools import cached_property, lru_cache

import numpy as np

from ai import lattice
from ai.lattice import FIRST_ROLL, KEEPS, Floats, Ints
from ai.space import BARRED, Space, space_of
from ai.table import load_table
from engine import Rules, Sheet

EQUAL = 0.0001
"""Moves whose expected scores differ by no more than this are equal."""


class Turn:
    """The value of every box and keep in a turn. A leading axis on ``entry_values`` makes a batch."""

    def __init__(self, space: Space, state: int, entry_values: Floats, tolerance: float = EQUAL) -> None:
        entry_values[..., BARRED] = -np.inf
        self.tolerance, self._entries, self._sides = tolerance, entry_values.shape[-1], space.rules.faces
        self._grids = space.grids(state)
        self._box_values: dict[int, Floats] = {
            left: entry_values.take(grid, axis=-1) for left, grid in self._grids.items()
        }
        self.keep_values: dict[int, Floats] = {}
        """By the number of rolls left."""
        for left in range(1, space.rules.rolls):
            final = lattice.best(self.keep_values[left - 1]) if left > 1 else self.box_values(0).max(axis=-1)
            self.keep_values[left] = lattice.expect(final, self._sides)
            if self._pays_to_stop:
                self.keep_values[left][..., FIRST_ROLL:] = self.box_values(left).max(axis=-1)

    @property
    def _pays_to_stop(self) -> bool:
        """Whether stopping early can pay, so that to keep all five is to end the turn there and then."""
        return len(self._grids) > 1

    def grid(self, rolls_left: int) -> Ints:
        """Give the entry that each roll (rows) makes in each box (columns)."""
        return self._grids[self._stop(rolls_left)]

    def box_values(self, rolls_left: int) -> Floats:
        return self._box_values[self._stop(rolls_left)]

    def _stop(self, rolls_left: int) -> int:
        """Return the fewest rolls left with which the dice score as they do with these."""
        return max(left for left in self._grids if left <= rolls_left)

    @cached_property
    def _policy(self) -> tuple[dict[int, Ints], dict[int, Ints]]:
        keeps = {left: lattice.choose(values, self.tolerance) for left, values in self.keep_values.items()}
        entries = {
            left: grid[np.arange(len(grid)), lattice.preferred(self._box_values[left], self.tolerance)]
            for left, grid in self._grids.items()
        }
        return keeps, entries

    def entry_chances(self, keep: int = 0, rolls_left: int | None = None) -> Floats:
        """Give the chance of ending on each entry after holding ``keep`` and then playing best.

        By default the turn has not begun.
        """
        (keeps, entries), batch = self._policy, self.box_values(0).shape[:-2]
        held, ended = np.zeros((*batch, len(KEEPS))), np.zeros((*batch, self._entries))
        held[..., keep] = 1
        for left in reversed(list(keeps)[: None if rolls_left is None else max(0, rolls_left - 1)]):
            held = lattice.pool(lattice.throw(held, self._sides), keeps[left], len(KEEPS))
            if self._pays_to_stop:
                ended += lattice.pool(held[..., FIRST_ROLL:], entries[self._stop(left)], self._entries)
                held[..., FIRST_ROLL:] = 0
        return ended + lattice.pool(lattice.throw(held, self._sides), entries[0], self._entries)


def work_out_turn(rules: Rules, state: int) -> Turn:
    """Work out the turn that makes the most points to come, on average."""
    space = space_of(rules)
    gain, after = space.advance(state)
    values = gain.astype(np.float64) + load_table(rules)[after]
    return Turn(space, state, values)


turn_at = lru_cache(maxsize=64)(work_out_turn)


def turn_for(sheet: Sheet) -> Turn:
    return turn_at(sheet.rules, space_of(sheet.rules).state_of(sheet))
