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
from engine.charms import points_by_roll
from game.features.voyage.model.build import Build
from game.features.voyage.model.chart import Port
from game.features.voyage.model.odds import chance_at
from game.features.voyage.model.policy import likely_total
from game.features.voyage.model.seas import GOALS, LAST_PORT, chart_for
from game.features.voyage.model.stock import BOATS, BOXES, CHARMS, FIRST_BOAT

_HEAVY = ("stowaway", "mermaid", "turtle", "second-wind", "hourglass", "lodestar", "kraken")
"""The charms that make the most readings, rolls and totals."""
_LEGS = (7, 9, 10, 11, LAST_PORT)
_MOST_MULTIPLIERS = 24


def _pieces(port: Port, build: Build) -> list[float]:
    """Return the milliseconds between the pauses in working out a port's odds."""
    points_by_roll.cache_clear()
    work = chance_at(port, build)
    times = []
    done: deque[object] = deque([None])
    while done.pop() is None:
        times.append(milliseconds(lambda: done.append(next(work, True))))
    return times


def _heavy_ports() -> Iterator[tuple[Port, Build]]:
    """Yield sheets of six boxes and three heavy charms, at the hardest sea's last port and endless ports.

    Each sheet has the multipliers that put its goal within reach, since a hopeless goal takes no work.
    """
    charms = [charm for charm in CHARMS if charm.id in _HEAVY]
    for number, three in enumerate(combinations(charms, 3)):
        legs = chart_for(f"bench-{number}", max(GOALS)).legs
        port = legs[_LEGS[number % len(_LEGS)] - 1][-1]
        lines = [*BOATS[FIRST_BOAT], *BOXES[:2]]
        for step in range(_MOST_MULTIPLIERS):
            if likely_total(Build(tuple(lines), three), port.weather) >= port.goal:
                break
            index = step % (1 + step // 3) % len(lines)
            lines[index] = lines[index].times(lines[index].pattern.times + 1)
        yield port, Build(tuple(lines), three)


def figures() -> Iterator[Figure]:
    """Time the odds of heavy ports. The baseline is solving Yacht."""
    baseline = median(milliseconds(partial(work_out, TableKey(YACHT, Kind.AVERAGE), None)) for _ in range(3))
    heavy = list(_heavy_ports())
    gc.freeze()
    ports = [_pieces(port, build) for port, build in heavy]
    yield Figure("voyage: a heavy port's odds, median", median(map(sum, ports)), "ms", baseline)
    yield Figure("voyage: a heavy port's odds, slowest", max(map(sum, ports)), "ms", baseline, most=500)
    yield Figure("voyage: the longest piece of that work", max(map(max, ports)), "ms", baseline, most=16.6)
