"""Solving one table in a worker process, where it cannot slow the window."""

from typing import Any

from ai.solver import Table
from ai.table import Kind, TableKey, from_bytes, work_out
from engine import rules_from_json, rules_to_json
from game.platform.jobs.job import Job
from game.platform.jobs.worker import Link
from game.platform.solver.tables import cache_table, cached_table

_STAGE = "solving"


class SolverJob(Job):
    """A job that reads one table from the cache, or else solves it and stores it there."""

    result: Table | None

    def __init__(self, key: TableKey) -> None:
        super().__init__(_STAGE)
        self.key = key

    def work(self) -> Table | None:
        if (table := cached_table(self.key)) is not None:
            return table
        data = self.run_worker(_solve, {"rules": rules_to_json(self.key.rules), "kind": self.key.kind})
        if data and (table := from_bytes(self.key, data)) is not None:
            cache_table(self.key, table)
        return table


def _solve(link: Link, request: dict[str, Any]) -> memoryview:
    key = TableKey(rules_from_json(request["rules"]), Kind(request["kind"]))
    return work_out(key, lambda done: link.report(_STAGE, done)).data.cast("B")
