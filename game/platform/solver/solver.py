"""Solving tables in the background for the window.

Whatever loads numpy is imported late, since the menu needs no table.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.platform.solver.requests import SolverProgress, SolverRequest

if TYPE_CHECKING:
    from ai.table import TableKey
    from game.platform.solver.process import SolverJob

_LAST_WAIT = 2.0
"""The seconds that quitting waits for a table to reach the cache, in case a solve is stuck."""


class Solver:
    """The window's solver. It runs one job at a time, for the first request that is not yet met."""

    def __init__(self) -> None:
        self.job: SolverJob | None = None
        self._failed: set[str] = set()

    def wait_for(self, request: SolverRequest) -> SolverProgress | None:
        """Return how far a request has got, or None if it is met. This does not block."""
        if not (missing := _missing(request)):
            return None
        from game.platform.solver.tables import keys_for

        tables = len(keys_for(request))
        names = {key.name for key in missing}
        begun = self.job.done if self.job and self.job.key.name in names else 0
        return SolverProgress((tables - len(missing) + begun) / tables, not self._failed.isdisjoint(names))

    def follow(self, requests: Iterable[SolverRequest]) -> bool:
        """Start, stop or finish a job to suit the current requests. Returns True if a table arrived."""
        arrived = self._collect()
        wanted = [key for request in requests for key in _missing(request) if key.name not in self._failed]
        if self.job and all(key.name != self.job.key.name for key in wanted[:1]):
            self.job.stop()
            self.job = None
        if wanted and not self.job:
            from game.platform.solver.process import SolverJob

            self.job = SolverJob(wanted[0])
            self.job.start()
        return arrived

    def try_again(self) -> None:
        """Forget which solves have failed, so that they are started again."""
        self._failed.clear()

    def close(self) -> None:
        """Stop any job, and wait briefly for its thread to end."""
        if self.job:
            self.job.stop()
            self.job.join(_LAST_WAIT)

    def _collect(self) -> bool:
        """Take the table from a job that has ended, or note its failure. Returns True for a table."""
        if not self.job or self.job.is_alive():
            return False
        from ai.table import keep

        job = self.job
        self.job = None
        if job.result is None:
            self._failed.add(job.key.name)
        else:
            keep(job.key, job.result)
        return job.result is not None


def _missing(request: SolverRequest) -> list["TableKey"]:
    from game.platform.solver.tables import missing_for

    return missing_for(request)
