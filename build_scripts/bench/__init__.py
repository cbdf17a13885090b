"""Benchmarks. Each measures the game beside a baseline in the same run."""

import time
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from game.app.features import register_features


class Figure(NamedTuple):
    """A measurement. It meets its target if ``value``, or its ratio to ``baseline``, is within the limit."""

    what: str
    value: float
    unit: str
    baseline: float | None = None
    most_ratio: float | None = None
    most: float | None = None

    @property
    def met(self) -> bool:
        within_ratio = (
            not (self.most_ratio and self.baseline) or self.value / self.baseline <= self.most_ratio
        )
        return within_ratio and (self.most is None or self.value <= self.most)

    def __str__(self) -> str:
        ratio = f"{self.value / self.baseline:.2f}× {self.baseline:.4g}" if self.baseline else ""
        target = f"{self.most_ratio}×" if self.most_ratio else f"{self.most} {self.unit}" if self.most else ""
        verdict = f"at most {target}: {'met' if self.met else 'MISSED'}" if target else ""
        return f"{self.what:<52}{self.value:>8.4g} {self.unit:<4}{ratio:<16}{verdict}"


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[round(share * (len(values) - 1))]


def megabytes(field: str = "VmRSS", process: int | str = "self") -> float:
    """Read a process's memory on Linux: ``VmRSS`` is what it holds now, and ``VmHWM`` the most so far."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def measure(part: str) -> bool:
    """Print a part's figures as they come, and say whether all meet their targets."""
    register_features()
    met = True
    for figure in import_module(f"{__name__}.{part}").figures():
        print(figure, flush=True)
        met &= figure.met
    return met
