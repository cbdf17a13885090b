"""A progress bar for long runs, shown only on a terminal."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

from game.platform.solver.requests import SolverRequest

T = TypeVar("T")

QUIET_START = 0.5


def progress(items: Sequence[T], label: str) -> Iterable[T]:
    return tqdm(items, label, leave=False, disable=None, delay=QUIET_START, unit="")


def solve(need: SolverRequest) -> None:
    """Have the tables that a command needs, from the cache or else from the solver."""
    from game.platform.solver.tables import solve_now  # loads numpy, which listing and exporting do without

    shape = "{l_bar}{bar}| {remaining}"
    with tqdm(desc="solving", total=1, leave=False, disable=None, delay=QUIET_START, bar_format=shape) as bar:
        solve_now(need, lambda done: bar.update(done - bar.n))
