"""Saving or restoring a backup in another process: the window's end of that, and the other.

A thread would not do, since reading or writing a large file as JSON stops every other thread. The two ends
exchange lines of JSON: the order, then progress, questions and their replies, and the result. If the
window is killed, the next of those lines ends the process.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from subprocess import Popen
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, TypeVar

from engine import YachtError
from game.features.backup.model.backups import (
    GoingBack,
    Merging,
    Report,
    prepare_restore,
    save_backup,
    without_collecting,
)
from game.platform.database import copies
from game.platform.database.database import Database
from game.platform.database.notices import Notice
from game.platform.folders import SAVE_NAME
from game.platform.jobs.job import Job
from game.platform.jobs.processes import lower_priority, start_again
from game.platform.solver.requests import ERRAND_FLAG
from game.session.store.store import Store

T = TypeVar("T")


class BackupJob(Job):
    """Follows the other process. It ends with a ``result`` or an ``error``, unless it was stopped."""

    def __init__(self, database: Database, file: Path, restoring: bool) -> None:
        super().__init__("opening")
        self.file = file
        self.restoring = restoring
        self.question: dict[str, Any] | None = None
        """What the process is asking: about a ``namesake``, or whether to go on after a ``preview``."""
        self.result: dict[str, Any] | None = None
        self.error: YachtError | None = None
        self._notices = database.notices
        self._replies: SimpleQueue[dict[str, bool] | None] = SimpleQueue()
        self._process: Popen[bytes] | None = None
        self._stopped = False
        self._starting = Lock()
        self._folder = database.path.parent
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        if database.problem and not restoring:  # the latest games are in this window's memory alone
            self._folder = Path(self._scratch.name)
            database.look(lambda connection: copies.write(connection, self._folder / SAVE_NAME))

    @property
    def is_working(self) -> bool:
        return self.is_alive() and not self.question

    def reply(self, **answer: bool) -> None:
        self.question = None
        self.done = 0
        self._replies.put(answer)

    def stop(self) -> None:
        with self._starting:
            self._stopped = True
            self.question = None
            self._replies.put(None)
            if self._process:
                self._process.kill()

    def run(self) -> None:
        with self._scratch, suppress(OSError, ValueError):
            with self._starting:
                if self._stopped:
                    return
                self._process = start_again(ERRAND_FLAG)
            self._follow(self._process)
        if self.result is None and not self.error and not self._stopped:
            self.error = YachtError("the work stopped before its end", code="stopped")

    def _follow(self, process: Popen[bytes]) -> None:
        def send(message: object) -> None:
            assert process.stdin
            process.stdin.write(json.dumps(message).encode() + b"\n")
            process.stdin.flush()

        with process:
            assert process.stdout
            send({"folder": str(self._folder), "file": str(self.file), "restoring": self.restoring})
            for line in process.stdout:
                match json.loads(line):
                    case {"stage": stage, "done": done}:
                        self.stage = stage
                        self.done = done
                    case {"question": question} if not self._stopped:
                        self.question = question
                        send(self._replies.get())
                    case {"notice": [code, facts]}:
                        self._notices.append(Notice(code, facts))
                    case {"result": result}:
                        self.result = result
                    case {"error": message, "code": code, "facts": facts}:
                        self.error = YachtError(message, code=code, **facts)


def serve() -> None:
    """Run the errand that standard input orders."""
    lower_priority()
    with suppress(OSError, EOFError):  # the window has gone
        order = _listen()
        with closing(Store(Path(order["folder"]))) as store:
            try:
                (_restore if order["restoring"] else _save)(store, Path(order["file"]))
            except YachtError as error:
                _say(error=str(error), code=error.code, facts=error.facts)
            for notice in store.database.notices:
                if notice.code == "repaired":
                    _say(notice=notice)


def _save(store: Store, file: Path) -> None:
    if not store.database.readable and (problem := store.database.problem):
        raise YachtError("the save file cannot be used", code=problem.code, **problem.facts)
    exported = save_backup(store, file, _watch)
    _say(result=exported._asdict() | {"damaged": len(exported.damaged)})


@without_collecting()
def _restore(store: Store, file: Path) -> None:
    restoring = prepare_restore(store, file, _watch)
    back_to = restoring.made if isinstance(restoring, GoingBack) else None
    while isinstance(restoring, Merging) and (namesake := restoring.next_namesake()):
        theirs, ours, games = namesake
        _say(question={"namesake": {"theirs": theirs.name, "ours": ours.name, "games": games}})
        restoring.answer(theirs, ours, _listen()["same"])
    _say(question={"preview": _report_to_json(restoring.preview()), "back_to": back_to})
    takes_settings = _listen()["settings"]
    if isinstance(restoring, Merging):
        restoring.restore.takes_settings = takes_settings
    _say(result=_report_to_json(restoring.carry_out()))


def _report_to_json(report: Report) -> dict[str, object]:
    restored = report.restored
    figures = restored._asdict() | restored.games._asdict()
    return report._asdict() | figures | {"people": [change._asdict() for change in report.people]}


def _watch(items: Sequence[T], label: str) -> Iterator[T]:
    step = max(1, len(items) // 100)
    for number, item in enumerate(items):
        if number % step == 0:
            _say(stage=label, done=number / len(items))
        yield item


def _say(**news: object) -> None:
    sys.stdout.buffer.write(json.dumps(news, default=str).encode() + b"\n")
    sys.stdout.buffer.flush()


def _listen() -> Any:
    if not (message := json.loads(sys.stdin.buffer.readline() or "null")):
        raise EOFError
    return message
