"""`Job`, the base class for slow work that runs in the background while the window stays responsive.

A job is a thread. Work that would hold Python's global lock, and so stop the window, is handed on from that
thread to a worker process. `game.platform.jobs.worker` describes the messages between the two.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from queue import SimpleQueue
from subprocess import Popen
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

from engine import YachtError
from game.platform.database.progress import Watch
from game.platform.database.savefile import FAULTS
from game.platform.jobs.worker import Worker, name_of, start_process, write_message

T = TypeVar("T")
Item = TypeVar("Item")


class Job(Thread):
    """A background thread that reports its progress, can ask questions, and can be stopped.

    A subclass supplies `work`. The job ends with a ``result`` or an ``error``, unless it was stopped.
    """

    def __init__(self, stage: str) -> None:
        super().__init__(name=stage, daemon=True)
        self.stage = stage
        """The id of the part of the work that is under way."""
        self.done = 0.0
        """The share of the stage that is done, from 0 to 1."""
        self.question: dict[str, Any] | None = None
        """The question that the worker has asked, until `reply` answers it."""
        self.result: Any = None
        self.error: YachtError | None = None
        self.process: Popen[bytes] | None = None
        """The worker process, once one has been started."""
        self._replies: SimpleQueue[dict[str, bool] | None] = SimpleQueue()
        self._was_stopped = False
        self._starting = Lock()

    @property
    def is_working(self) -> bool:
        """Whether the job has neither ended nor paused for a reply."""
        return self.is_alive() and not self.question

    def reply(self, **answer: bool) -> None:
        """Send the answer to `question` to the worker process, which is blocked until it gets one."""
        self.question = None
        self.done = 0
        self._replies.put(answer)

    def stop(self) -> None:
        """Kill the worker process, or keep it from starting. Work in the thread itself runs to its end."""
        with self._starting:
            self._was_stopped = True
            self.question = None
            self._replies.put(None)
            if self.process:
                self.process.kill()

    def run(self) -> None:
        self.result = self.work()
        if self.result is None and not self.error and not self._was_stopped:
            self.error = YachtError("the work stopped before its end", code="stopped")

    def work(self) -> object:
        """Do the work, in the job's thread. Return its result, or None if it failed."""
        raise NotImplementedError

    def receive(self, message: Any) -> None:
        """Handle a message that the worker has sent with `Link.tell`."""
        raise NotImplementedError

    def run_worker(self, worker: Worker, request: object) -> Any:
        """Call a function in a worker process, and return its result, or None if the process ends early.

        The request must be JSON data. A `YachtError` in the worker becomes this job's ``error``.
        """
        result = None
        with suppress(OSError, ValueError):  # a killed worker leaves a closed pipe or half a line
            with self._starting:
                if self._was_stopped:
                    return None
                self.process = start_process()
            with self.process as process:
                result = self._exchange(process, {"worker": name_of(worker), "request": request})
        return result

    def _exchange(self, process: Popen[bytes], opening: object) -> Any:
        """Send a worker its request, handle its messages, and return its result, or None if it fails."""
        assert process.stdin and process.stdout
        write_message(process.stdin, opening)
        for line in process.stdout:
            match json.loads(line):
                case {"stage": stage, "done": done}:
                    self.stage = stage
                    self.done = done
                case {"question": question} if not self._was_stopped:
                    self.question = question
                    write_message(process.stdin, self._replies.get())
                case {"message": message}:
                    self.receive(message)
                case {"error": text, "code": code, "facts": facts}:
                    self.error = YachtError(text, code=code, **facts)
                case {"result": result}:
                    return result
                case {"bytes": size}:
                    data = process.stdout.read(size)
                    return data if len(data) == size else None
        return None


class FileJob(Job, Generic[T]):
    """A job that migrates or repairs the save file in a background thread, with no worker process.

    A disk or database error is ignored, and leaves ``result`` as None. The code that opens the save file next
    meets the same error, and handles it.
    """

    result: T | None

    def __init__(self, stage: str, task: Callable[[Watch], T]) -> None:
        super().__init__(stage)
        self._task = task

    def work(self) -> T | None:
        with suppress(*FAULTS):
            return self._task(self._watch)
        return None

    def _watch(self, items: Sequence[Item], _label: str, /) -> Iterator[Item]:
        for number, item in enumerate(items):
            self.done = number / len(items)
            yield item
