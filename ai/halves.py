"""The upper halves of a rule set's states, or the lower ones, and where each entry leads from them."""

from itertools import pairwise

import numpy as np

from ai.lattice import Ints
from ai.space import Space

_MOST_CELLS = 250_000
"""Charms can make thousands of entries. They are followed a few at a time, to save memory."""


class Halves:
    """The halves of one side, numbered from the fullest to the blank one.

    Those that play alike share a number: with only Sixes open, it is all one whether the bonus needs 7 or 12.
    """

    def __init__(self, space: Space, states: Ints, lines: list[int]) -> None:
        """``states`` are this side's list from `Space.halves`, and ``lines`` are its boxes."""
        self.states = states
        self.entries = np.flatnonzero(np.isin(space.box[1:], lines)) + 1
        """The entries of this side's boxes. They are the rows of the tables below."""
        gains, leads_to = _outcomes(space, states, self.entries)
        barred = space.barred_by(states, lines, self.entries)
        wins = space.wins_bonus(states, self.entries[:, None]) & ~barred
        gains[barred] = 0

        self.numbers = np.zeros(len(states), np.intp)
        """The number of each of the states."""
        firsts: dict[bytes, int] = {}
        starts = [0]
        turns = np.bitwise_count(space.filled(states))
        for turn in reversed(range(turns.max() + 1)):
            layer = np.flatnonzero(turns == turn)
            nexts = np.where(barred[:, layer], -1, self.numbers[leads_to[:, layer]])
            futures = np.vstack([space.kinds(states[layer]), space.armed(states[layer]), nexts])
            futures = np.vstack([futures, 2 * gains[:, layer] + wins[:, layer]])
            pairs = zip(layer.tolist(), futures.T, strict=True)
            twins = [firsts.setdefault(future.tobytes(), half) for half, future in pairs]
            self.numbers[layer] = starts[-1] + np.searchsorted(list(firsts.values())[starts[-1] :], twins)
            starts.append(len(firsts))
        chosen = list(firsts.values())

        self.layers = [range(start, stop) for start, stop in pairwise(starts)]
        """The numbers of the halves with no box open, with one, and so on."""
        self.examples = states[chosen]
        """A half for each number. These are the columns of the tables below."""
        self.nexts = np.where(barred, len(chosen), self.numbers[leads_to])[:, chosen]
        """The number that an entry leads to. A barred entry leads to one past the last."""
        self.gains = gains[:, chosen]
        """An entry's points with any upper bonus, but without the Yacht bonus, which any box would earn."""
        self.wins = wins[:, chosen]
        """Whether an entry wins the upper bonus."""
        self.other_entries = np.flatnonzero(~np.isin(space.box[1:], lines)) + 1
        self.bars = space.barred_by(self.examples, lines, self.other_entries)
        """Whether a half bars each of the other side's entries."""


def _outcomes(space: Space, states: Ints, entries: Ints) -> tuple[Ints, Ints]:
    """Give each entry's (rows) gain from each half (columns), and the index of the half that it leads to."""
    gains, leads_to = np.empty((2, len(entries), len(states)), np.intp)
    order = np.argsort(states)
    step = 1 + _MOST_CELLS // len(states)
    for start in range(0, len(entries), step):
        rows = slice(start, start + step)
        gained, after = space.advance(states, entries[rows, None])
        gains[rows] = gained - space.yacht_bonuses(states, entries[rows, None])
        leads_to[rows] = order[np.searchsorted(states, after, sorter=order).clip(max=len(states) - 1)]
    return gains, leads_to
