"""Works out, for every state, how the points still to come are spread under best-average play.

Each exact distribution is cut into slices of set probability, and each slice is stood for by its mean.
Those means, less the state's own, are stored as a few principal components. `ai.spread` reads them.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.lattice import Floats, Ints
from ai.space import Space, space_of
from ai.spread import SLICE_CHANCES, SLICE_EDGES
from ai.table import load_table
from ai.turn import Turn
from engine import Rules

WIDTH = 900
"""More points to come than this, under one game in 50,000, count as this many."""
COMPONENTS = 12
STEP = 0.5
"""The grain of a stored component, in points."""

Chances = NDArray[np.float32]


def solve_spread(rules: Rules, watch: Callable[[list[int]], Iterable[int]] = iter) -> dict[str, NDArray[Any]]:
    """Return the arrays of a spread table. ``watch`` may wrap the work list in a progress bar."""
    space = space_of(rules)
    states = space.reachable()
    groups = np.split(states, np.searchsorted(space.filled(states), np.arange(1, space.shape[0])))
    turns = np.bitwise_count(space.filled(states))
    row = np.zeros(space.size, np.intp)
    for turn in range(len(rules.boxes) + 1):
        row[states[turns == turn]] = np.arange(np.count_nonzero(turns == turn))
    layers = {len(rules.boxes): np.zeros((np.count_nonzero(turns == len(rules.boxes)), WIDTH), np.float32)}
    layers[len(rules.boxes)][:, 0] = 1
    slices = np.zeros((len(states), len(SLICE_CHANCES)))
    for filled in watch(sorted(range(space.shape[0] - 1), key=int.bit_count, reverse=True)):
        turn, group = filled.bit_count(), groups[filled]
        if turn not in layers:
            layers = {turn + 1: layers[turn + 1]}
            layers[turn] = np.zeros((np.count_nonzero(turns == turn), WIDTH), np.float32)
        kinds = space.kinds(group)
        for kind in set(kinds.tolist()):
            alike = group[kinds == kind]
            layers[turn][row[alike]] = chances = _distributions(space, alike, layers[turn + 1], row)
            slices[np.searchsorted(states, alike)] = [_slice_means(one) for one in chances]
    return _compress(slices - (slices @ SLICE_CHANCES)[:, None])


def _distributions(space: Space, states: Ints, later: Chances, row: Ints) -> Chances:
    gains, after = space.advance(states[:, None])
    values = gains.astype(np.float64) + load_table(space.rules)[after]
    chances = Turn(space, int(states[0]), values).entry_chances()
    result = np.zeros((len(states), WIDTH + gains.max()), np.float32)
    for entry in np.flatnonzero(chances.any(axis=0)):
        shares = later[row[after[:, entry]]] * chances[:, entry, None].astype(np.float32)
        for gain in set(gains[:, entry].tolist()):
            some = gains[:, entry] == gain
            result[some, gain : gain + WIDTH] += shares[some]
    result[:, WIDTH - 1] += result[:, WIDTH:].sum(axis=1)
    return result[:, :WIDTH]


def _slice_means(chances: Chances) -> Floats:
    exact = chances.astype(np.float64) / chances.sum(dtype=np.float64)
    below = np.concatenate([[0], exact.cumsum()])
    mass = np.concatenate([[0], (exact * np.arange(WIDTH)).cumsum()])
    means: Floats = np.diff(np.interp(SLICE_EDGES, below, mass)) / SLICE_CHANCES
    return means


def _compress(offsets: Floats) -> dict[str, NDArray[Any]]:
    weight = np.sqrt(SLICE_CHANCES)
    weighted = offsets * weight
    axes = np.linalg.eigh(weighted.T @ weighted)[1][:, ::-1][:, :COMPONENTS].T
    codes = np.rint(axes @ weighted.T / STEP).astype(np.int16)
    # Neighbouring states are alike, so their differences are small and compress well.
    return {"basis": axes / weight * STEP, "steps": np.diff(codes, axis=1, prepend=0).astype(np.int16)}
