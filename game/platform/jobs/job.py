"""Slow work on the save file, done while the window shows its progress."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from threading import Thread
from typing import Generic, TypeVar

from game.platform.database.progress import Watch
from game.platform.database.savefile import FAULTS

T = TypeVar("T")
Item = TypeVar("Item")


class Job(Thread):
    """A thread that says how far it has got."""

    def __init__(self, stage: str) -> None:
        super().__init__(name=stage, daemon=True)
        self.stage = stage
        self.done = 0.0
        """The share of the stage that is done."""

    @property
    def is_working(self) -> bool:
        return self.is_alive()


class FileJob(Job, Generic[T]):
    """Migrates or repairs the save file. A fault leaves ``result`` None, and is met again on opening."""

    def __init__(self, stage: str, work: Callable[[Watch], T]) -> None:
        super().__init__(stage)
        self._work = work
        self.result: T | None = None

    def run(self) -> None:
        with suppress(*FAULTS):
            self.result = self._work(self._watch)

    def _watch(self, items: Sequence[Item], _label: str, /) -> Iterator[Item]:
        for number, item in enumerate(items):
            self.done = number / len(items)
            yield item
