"""Collecting garbage in short pauses, for a process that runs for long and holds many objects."""

import gc
import sys
import time

_INTERVAL = 0.2
_FULL_INTERVAL = 3600
_MOST_GROWTH = 3_000_000
"""The number of memory blocks, some 250 MB, by which a process may grow between two full collections."""


class Collector:
    """Takes the place of Python's automatic collections. Call `step` often.

    Python waits for the number of objects to rise. Where new objects mostly replace old ones, that takes
    long, and there are then so many new ones that the collection is slow.
    """

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._due = 0.0
        self._plan_full_collection()

    def step(self) -> None:
        """Collect among new objects a few times a second, and among all hourly or after much growth."""
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + _INTERVAL
        if now < self._full_due and sys.getallocatedblocks() < self._most_blocks:
            gc.collect(1)
        else:
            gc.collect()
            self._plan_full_collection()

    def _plan_full_collection(self) -> None:
        self._full_due = time.monotonic() + _FULL_INTERVAL
        self._most_blocks = sys.getallocatedblocks() + _MOST_GROWTH
