"""Solving tables in the background for the window.

Modules that load numpy are imported inside functions, so that the menu can open without it.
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
    """Loads or solves the tables that screens request, in the background and one table at a time."""

    def __init__(self) -> None:
        self.job: SolverJob | None = None
        self._failed: set[str] = set()

    def wait_for(self, request: SolverRequest) -> SolverProgress | None:
        """Return None if a request's tables are all ready, or else a `SolverProgress`. Does not block."""
        if not (missing := _missing(request)):
            return None
        from game.platform.solver.tables import keys_for

        tables = len(keys_for(request))
        names = {key.name for key in missing}
        begun = self.job.done if self.job and self.job.key.name in names else 0
        return SolverProgress((tables - len(missing) + begun) / tables, not self._failed.isdisjoint(names))

    def follow(self, requests: Iterable[SolverRequest]) -> bool:
        """Start a background job to load or solve the first missing table that a list of requests needs.

        A job that is already on that table carries on, and a job on any other table is stopped. Returns True
        if a table has become ready since the last call.
        """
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
        """If the job has ended, keep its table in memory or record its failure. Returns True for a table."""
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
