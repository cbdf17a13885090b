"""A job's worker process: how it is started, and how it talks to the game's main process.

The worker is the game's own program started again, so that an executable needs no second file. The two
exchange lines of JSON: first the function to call and its request, then progress, messages, questions and
their replies, and last the result or an error. A result of raw bytes follows a line that gives its size.

If the main process is killed, the pipes close, and the worker exits when it next reads or writes.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, TypeVar

import game
from engine import YachtError
from game.platform.jobs import WORKER_FLAG
from game.platform.registry import LazyImports

T = TypeVar("T")

_NICENESS = 10
_REPORTS_PER_STAGE = 100


class Link:
    """The object through which a worker process sends progress, messages and questions to its `Job`."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing

    def report(self, stage: str, done: float) -> None:
        """Send the job a progress report: the id of the current stage, and the share done from 0 to 1."""
        write_message(self._outgoing, {"stage": stage, "done": done})

    def watch(self, items: Sequence[T], stage: str, /) -> Iterator[T]:
        """Yield each item of a sequence, and at intervals send the `Job` the share of them that is done."""
        step = max(1, len(items) // _REPORTS_PER_STAGE)
        for number, item in enumerate(items):
            if number % step == 0:
                self.report(stage, number / len(items))
            yield item

    def tell(self, message: object) -> None:
        """Send JSON data to the job's `receive` method."""
        write_message(self._outgoing, {"message": message})

    def ask(self, **question: object) -> Any:
        """Send the job a question, wait for `Job.reply`, and return the answer.

        Raises `EOFError` if the job is stopped.
        """
        write_message(self._outgoing, {"question": question})
        return _read_message(self._incoming)


Worker = Callable[[Link, Any], object]
"""A top-level function that takes a link and a request, and returns JSON data or a memoryview of bytes."""


def name_of(worker: Worker) -> str:
    """Return a worker function's import path within ``game``, such as "platform.solver.process:_solve"."""
    return f"{worker.__module__.removeprefix(f'{game.__name__}.')}:{worker.__name__}"


def start_process() -> subprocess.Popen[bytes]:
    command = [sys.executable, WORKER_FLAG]
    environment = dict(os.environ)
    flags = 0
    if not getattr(sys, "frozen", False):
        # This copy of the game, and not some other folder called "game" where the player happens to be.
        command[1:1] = ["-P", "-m", game.__name__]
        paths = str(Path(game.__file__).parent.parent), environment.get("PYTHONPATH")
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if sys.platform == "win32":
        # It shares the game's console or, like the game, has none: no flag is needed to hide one.
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
        creationflags=flags,
    )


def serve() -> None:
    """Run this process as a worker: call the function that standard input names, and write its result."""
    if sys.platform != "win32":  # there `start_process` has lowered the priority
        os.nice(_NICENESS)
    incoming = sys.stdin.buffer
    outgoing = sys.stdout.buffer
    with suppress(OSError, EOFError):  # the window has gone
        opening = _read_message(incoming)
        worker = LazyImports(game.__name__)(opening["worker"])
        try:
            result = worker(Link(incoming, outgoing), opening["request"])
        except YachtError as error:
            write_message(outgoing, {"error": str(error), "code": error.code, "facts": error.facts})
        else:
            _write_result(outgoing, result)


def write_message(stream: IO[bytes], message: object) -> None:
    """Write a message to a stream as one line of JSON, and flush. Values such as paths become strings."""
    stream.write(json.dumps(message, default=str).encode() + b"\n")
    stream.flush()


def _read_message(stream: IO[bytes]) -> Any:
    if not (message := json.loads(stream.readline() or "null")):
        raise EOFError
    return message


def _write_result(stream: IO[bytes], result: object) -> None:
    if isinstance(result, memoryview):
        write_message(stream, {"bytes": result.nbytes})
        stream.write(result)
        stream.flush()
    else:
        write_message(stream, {"result": result})
