"""The distribution of the points still to come, for a player who plays for the best average."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import assets
from ai.lattice import Floats, Ints
from ai.space import space_of
from ai.table import SHIPPED, load_table, variance_at
from ai.turn import work_out_turn
from engine import Rules

EXACT_TURNS = 2
"""With this many turns left or fewer, the distribution is worked out exactly instead of looked up."""

SLICE_EDGES = (1 - np.cos(np.linspace(0, np.pi, 49))) / 2
"""Slices are thinner in the tails, where Yacht bonuses live."""
SLICE_CHANCES = np.diff(SLICE_EDGES)

_BELL = NormalDist()
_BELL_HEIGHTS = [0, *(_BELL.pdf(_BELL.inv_cdf(edge)) for edge in SLICE_EDGES[1:-1]), 0]
_BELL_SLICES = -np.diff(_BELL_HEIGHTS) / SLICE_CHANCES
"""The mean of each slice of a standard normal distribution."""


class Spread(NamedTuple):
    """Numbers of points, and the chance of each."""

    points: Floats
    chances: Floats


def spread_at(rules: Rules, state: int) -> Spread:
    """Return the points to come from the start of a turn."""
    if len(rules.boxes) - int(space_of(rules).filled(np.asarray(state))).bit_count() <= EXACT_TURNS:
        return _exact(rules, state)
    mean = float(load_table(rules)[state])
    if not (shipped := SHIPPED.get(rules.fingerprint)):
        return Spread(_log_normal(mean, variance_at(rules, state)), SLICE_CHANCES)
    states, codes, basis = _load(shipped)
    return Spread(np.maximum(codes[:, states.searchsorted(state)] @ basis + mean, 0), SLICE_CHANCES)


def _log_normal(mean: float, variance: float) -> Floats:
    """Like a score, this is never below 0 and has its longer tail above."""
    shape = np.exp(_BELL_SLICES * sqrt(log1p(variance / mean**2))) if mean > 0 else np.ones(len(_BELL_SLICES))
    return shape * (mean / float(shape @ SLICE_CHANCES))


def spread_after(rules: Rules, state: int, entry_chances: Floats) -> Spread:
    """Return the points to come, given the chance of each way to end the turn under way."""
    entries = np.flatnonzero(entry_chances)
    gains, after = space_of(rules).advance(state, entries)
    later = {state: spread_at(rules, state) for state in set(after.tolist())}
    parts = [later[state] for state in after.tolist()]
    sizes = [len(part.points) for part in parts]
    points = np.concatenate([part.points for part in parts]) + gains.repeat(sizes)
    chances = np.concatenate([part.chances for part in parts]) * entry_chances[entries].repeat(sizes)
    # A fraction of a point is shared between the whole numbers beside it, which keeps the mean.
    whole = points.astype(np.intp)
    upper = chances * (points - whole)
    pooled = np.bincount(np.concatenate([whole, whole + 1]), np.concatenate([chances - upper, upper]))
    possible = np.flatnonzero(pooled)
    return Spread(possible.astype(np.float64), np.asarray(pooled[possible], np.float64))


def prepare_spreads(rules: Rules, state: int) -> Iterator[None]:
    """Cache the exact distributions that can follow a state, pausing after each that was not cached.

    Later turns come first, so that no step has more than one turn to work out.
    """
    space = space_of(rules)
    filled = int(space.filled(np.asarray(state)))
    turns_after = len(rules.boxes) - filled.bit_count() - 1
    if turns_after < 1:
        return
    _, after = space.advance(state, space.entries(state))
    for later in set(after.tolist()):
        if turns_after > 1:
            yield from prepare_spreads(rules, later)
        misses = _exact.cache_info().misses
        _exact(rules, later)
        if _exact.cache_info().misses > misses:
            yield


@lru_cache(maxsize=4096)
def _exact(rules: Rules, state: int) -> Spread:
    if space_of(rules).filled(np.asarray(state)) == 2 ** len(rules.boxes) - 1:
        return Spread(np.zeros(1), np.ones(1))
    # These turns are many and seldom played, so they stay out of the cache that hints and reviews use.
    return spread_after(rules, state, work_out_turn(rules, state).entry_chances())


@cache
def _load(rules: Rules) -> tuple[Ints, NDArray[np.int16], Floats]:
    with np.load(assets.path(f"tables/{rules.id}-spread.npz")) as file:
        return space_of(rules).reachable(), file["steps"].cumsum(axis=1, dtype=np.int16), file["basis"]
