"""Solving one table in another process: the window's end of that, and the solver's.

The solver reads the rules as JSON. It writes a byte for each percent that is done, then `_TABLE_FOLLOWS`, and
then the table. If the window is killed, the next of those writes ends it.
"""

import json
import subprocess
import sys
from contextlib import suppress
from threading import Lock, Thread

from ai.solver import Table
from ai.table import Kind, TableKey, from_bytes, work_out
from engine import rules_from_json, rules_to_json
from game.platform.jobs.processes import lower_priority, start_again
from game.platform.solver.requests import SOLVER_FLAG
from game.platform.solver.tables import cache_table, cached_table

_TABLE_FOLLOWS = b"\xff"


def serve() -> None:
    """Be the solver."""
    lower_priority()
    asked = json.loads(sys.stdin.buffer.read())
    out = sys.stdout.buffer

    def report(share: float) -> None:
        out.write(bytes([int(100 * share)]))
        out.flush()

    with suppress(OSError):  # the window has gone
        table = work_out(TableKey(rules_from_json(asked["rules"]), Kind(asked["kind"])), report)
        out.writelines((_TABLE_FOLLOWS, table.data.cast("B")))
        out.flush()


class Job(Thread):
    """Looks in the cache, and failing that waits for a solver. If it ends with no ``table``, it failed."""

    def __init__(self, key: TableKey) -> None:
        super().__init__(name="solving", daemon=True)
        self.key = key
        self.done = 0.0
        self.table: Table | None = None
        self.process: subprocess.Popen[bytes] | None = None
        self._cancelled = False
        self._starting = Lock()

    def cancel(self) -> None:
        with self._starting:
            self._cancelled = True
            if self.process:
                self.process.kill()

    def run(self) -> None:
        with suppress(OSError):
            if (table := cached_table(self.key)) is None and (table := self._solve()) is not None:
                cache_table(self.key, table)
            self.table = table

    def _solve(self) -> Table | None:
        with self._starting:
            if self._cancelled:
                return None
            self.process = start_again(SOLVER_FLAG)
        with self.process as solver:
            assert solver.stdin and solver.stdout
            with solver.stdin as asking:
                asking.write(
                    json.dumps({"rules": rules_to_json(self.key.rules), "kind": self.key.kind}).encode()
                )
            while (sign := solver.stdout.read(1)) not in (b"", _TABLE_FOLLOWS):
                self.done = sign[0] / 100
            return from_bytes(self.key, solver.stdout.read())
