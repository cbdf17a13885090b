"""Benchmarks for how soon a port's odds are ready, and the longest piece of that work."""

import gc
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import combinations
from statistics import median

from ai.table import Kind, TableKey, work_out
from build_scripts.bench import Figure, milliseconds
from engine import YACHT
from game.features.voyage.model.build import Build
from game.features.voyage.model.chart import Port
from game.features.voyage.model.odds import chance_at
from game.features.voyage.model.stock import BOATS, BOXES, CHARMS, FIRST_BOAT, GOALS, WEATHER

_HEAVY = ("stowaway", "mermaid", "turtle", "second-wind", "hourglass", "lodestar", "kraken")
"""The charms that make the most readings, rolls and totals."""


def _pieces(port: Port, build: Build) -> list[float]:
    """Return the milliseconds between the pauses in working out a port's odds."""
    work = chance_at(port, build)
    times = []
    done: deque[object] = deque([None])
    while done.pop() is None:
        times.append(milliseconds(lambda: done.append(next(work, True))))
    return times


def figures() -> Iterator[Figure]:
    """Time the odds of new sheets with six boxes and three charms at the hardest port.

    The baseline is solving Yacht.
    """
    baseline = median(milliseconds(partial(work_out, TableKey(YACHT, Kind.AVERAGE), None)) for _ in range(3))
    first, *rest = (*BOATS[FIRST_BOAT], *BOXES[:2])
    lines = (first.times(2), *rest)
    goal = GOALS[max(GOALS)][-1]
    weathers = (None, *WEATHER)
    gc.freeze()
    ports = [
        _pieces(Port("", goal, weathers[number % len(weathers)]), Build(lines, charms))
        for number, charms in enumerate(combinations([charm for charm in CHARMS if charm.id in _HEAVY], 3))
    ]
    yield Figure("voyage: a heavy port's odds, median", median(map(sum, ports)), "ms", baseline)
    yield Figure("voyage: a heavy port's odds, slowest", max(map(sum, ports)), "ms", baseline, most=500)
    yield Figure("voyage: the longest piece of that work", max(map(max, ports)), "ms", baseline, most=16.6)
