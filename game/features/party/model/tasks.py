"""A host's slow work, done a little at a time between its clients' messages."""

import heapq
import time
from collections.abc import Callable, Generator, Hashable
from itertools import count

from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver

Task = Generator[float | None, None, None]
"""Work that yields often: None to go on as soon as there is time, or else the seconds to wait."""

_POLL = 0.1
_RETRY = 10.0


class Tasks:
    """Runs generators in turn, each when it is due. At most one runs under each key."""

    def __init__(self, solver: Solver, timer: Callable[[], float]) -> None:
        self._solver = solver
        self._timer = timer
        self._running: dict[Hashable, Task] = {}
        self._queue: list[tuple[float, int, Hashable, Task]] = []
        self._order = count()
        self._waiting: dict[object, SolverRequest] = {}

    @property
    def solver_requests(self) -> list[SolverRequest]:
        """The requests that tasks are waiting for, the oldest first."""
        return list(dict.fromkeys(self._waiting.values()))

    @property
    def seconds_to_next(self) -> float | None:
        """How long it is until a task is due, or None if there is none."""
        return max(0, self._queue[0][0] - self._timer()) if self._queue else None

    def start(self, key: Hashable, task: Task, delay: float = 0) -> None:
        """Queue a task, unless one is running under its key."""
        if self._running.setdefault(key, task) is task:
            self._put(key, task, delay)

    def cancel(self, key: Hashable) -> None:
        if task := self._running.pop(key, None):
            task.close()

    def run(self, seconds: float) -> None:
        """Run steps of the tasks that are due, for about so many seconds."""
        until = time.perf_counter() + seconds
        while self._queue and self._queue[0][0] <= self._timer():
            _due, _order, key, task = heapq.heappop(self._queue)
            if self._running.get(key) is task:
                del self._running[key]  # so that a task which ends or fails can be started again
                try:
                    delay = next(task)
                except StopIteration:
                    pass
                else:
                    self.start(key, task, delay or 0)
            if time.perf_counter() > until:
                return

    def is_solved(self, request: SolverRequest) -> bool:
        return not self._solver.wait_for(request)

    def solved(self, request: SolverRequest | None) -> Task:
        """Wait, inside a task, until the solver has met a request."""
        waiter = object()
        try:
            while request and (progress := self._solver.wait_for(request)):
                self._waiting[waiter] = request
                yield _RETRY if progress.failed else _POLL
                if progress.failed:
                    self._solver.try_again()
        finally:
            self._waiting.pop(waiter, None)

    def _put(self, key: Hashable, task: Task, delay: float) -> None:
        heapq.heappush(self._queue, (self._timer() + delay, next(self._order), key, task))
