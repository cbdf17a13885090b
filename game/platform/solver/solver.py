"""The window's tables. One solver runs at a time, for the first need that is not met, while that need lasts.

What loads numpy is imported late, since the menu needs no table.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.platform.solver.requests import SolverProgress, SolverRequest

if TYPE_CHECKING:
    from ai.table import TableKey
    from game.platform.solver.process import Job

_LAST_WAIT = 2.0
"""Seconds for a table to reach the cache. A solve that is stuck must not hold up quitting."""


class Solver:
    def __init__(self) -> None:
        self.job: Job | None = None
        self._failed: set[str] = set()

    def wait_for(self, need: SolverRequest) -> SolverProgress | None:
        """Return None if the need is met."""
        if not (missing := _missing(need)):
            return None
        from game.platform.solver.tables import keys_for

        tables = len(keys_for(need))
        names = {key.name for key in missing}
        begun = self.job.done if self.job and self.job.key.name in names else 0
        return SolverProgress((tables - len(missing) + begun) / tables, not self._failed.isdisjoint(names))

    def follow(self, needs: Iterable[SolverRequest]) -> bool:
        """Start, stop or finish a solve. Returns True if a table has just arrived."""
        arrived = self._collect()
        wanted = [key for need in needs for key in _missing(need) if key.name not in self._failed]
        if self.job and all(key.name != self.job.key.name for key in wanted[:1]):
            self.job.cancel()
            self.job = None
        if wanted and not self.job:
            from game.platform.solver.process import Job

            self.job = Job(wanted[0])
            self.job.start()
        return arrived

    def try_again(self) -> None:
        self._failed.clear()

    def close(self) -> None:
        if self.job:
            self.job.cancel()
            self.job.join(_LAST_WAIT)

    def _collect(self) -> bool:
        if not self.job or self.job.is_alive():
            return False
        from ai.table import keep

        job = self.job
        self.job = None
        if job.table is None:
            self._failed.add(job.key.name)
        else:
            keep(job.key, job.table)
        return job.table is not None


def _missing(need: SolverRequest) -> list["TableKey"]:
    from game.platform.solver.tables import missing_for

    return missing_for(need)
