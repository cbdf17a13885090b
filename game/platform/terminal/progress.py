"""A progress bar for long runs, shown only on a terminal."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

from game.platform.solver.requests import SolverRequest

T = TypeVar("T")

QUIET_START = 0.5
"""The seconds that work may take before its progress bar appears."""


def progress(items: Sequence[T], label: str) -> Iterable[T]:
    """Yield the items, and show a progress bar if standard error is a terminal."""
    return tqdm(items, label, leave=False, disable=None, delay=QUIET_START, unit="")


def solve(request: SolverRequest) -> None:
    """Load or solve the tables that a command needs, with a progress bar."""
    from game.platform.solver.tables import solve_now  # loads numpy, which listing and exporting do without

    shape = "{l_bar}{bar}| {remaining}"
    with tqdm(desc="solving", total=1, leave=False, disable=None, delay=QUIET_START, bar_format=shape) as bar:
        solve_now(request, lambda done: bar.update(done - bar.n))
