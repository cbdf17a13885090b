"""The chance of the upper bonus from every state, carried along under the best moves.

A cell is two 32-bit numbers: the points to come in its high half, and the chance in its low half. Read as one
64-bit number, cells are in the order of their points, so taking the best move brings its chance with it.
"""

import numpy as np

from ai.lattice import Ints
from ai.solver import Solver, Table, Watch
from ai.space import Flags, space_of
from ai.sweep import Values
from engine import Rules

_PAIR = np.complex64
"""On a little-endian machine, the real part is the chance and the imaginary part the points."""


def solve_bonus(rules: Rules, watch: Watch | None = None) -> Table:
    """Return the chance that the bonus is yet to be won, indexed by state."""
    return np.minimum(_BonusSolver(rules).run(watch).view(_PAIR).real, 1)


class _BonusSolver(Solver):
    barred_cell = float(np.array([complex(0, -np.inf)], _PAIR).view(np.float64)[0])

    def __init__(self, rules: Rules) -> None:
        super().__init__(space_of(rules), np.float64)
        self._parts = np.dtype(np.float32)

    def _note_bonus(self, later: Values, won: Flags) -> None:
        later.view(_PAIR)[...] += won.astype(_PAIR)

    def _plus(self, later: Values, points: Ints, out: Values) -> Values:
        np.add(later.view(_PAIR), (1j * points).astype(_PAIR), out=out.view(_PAIR))
        return out
