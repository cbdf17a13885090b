"""Saving or restoring a backup in another process: the window's end of that, and the other.

A thread would not do, since reading or writing a large file as JSON stops every other thread. The process
reads its order as JSON, and answers with a line of JSON for each step. If the window is killed, the next of
those lines ends it.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any, TypeVar

from engine import YachtError
from game.matches.backups import read_backup, restore_backup, save_backup
from game.matches.grading import grade_now
from game.matches.needs import ERRAND_FLAG
from game.matches.processes import give_way, start_again
from game.storage import copies
from game.storage.database import Database
from game.storage.folders import SAVE_NAME
from game.storage.store import Store

T = TypeVar("T")


class Errand(Thread):
    """It ends with a ``result`` or an ``error``, unless it was stopped."""

    def __init__(self, database: Database, file: Path, restoring: bool) -> None:
        super().__init__(name="errand", daemon=True)
        self.file, self.restoring, self.stage, self.done = file, restoring, "opening", 0.0
        self.result: dict[str, Any] | None = None
        self.error: YachtError | None = None
        self._process: Popen[bytes] | None = None
        self._stopped, self._starting = False, Lock()
        self._folder, self._scratch = database.path.parent, TemporaryDirectory(ignore_cleanup_errors=True)
        if database.problem and not restoring:  # the latest games are in this window's memory alone
            self._folder = Path(self._scratch.name)
            database.look(lambda connection: copies.write(connection, self._folder / SAVE_NAME))

    def stop(self) -> None:
        with self._starting:
            self._stopped = True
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
        order = {"folder": str(self._folder), "file": str(self.file), "restoring": self.restoring}
        with process:
            assert process.stdin and process.stdout
            with process.stdin as asking:
                asking.write(json.dumps(order).encode())
            for line in process.stdout:
                match json.loads(line):
                    case {"stage": stage, "done": done}:
                        self.stage, self.done = stage, done
                    case {"result": result}:
                        self.result = result
                    case {"error": message, "code": code, "facts": facts}:
                        self.error = YachtError(message, code=code, **facts)


def serve() -> None:
    """Run the errand."""
    give_way()
    order = json.loads(sys.stdin.buffer.read())
    with suppress(OSError):  # the window has gone
        try:
            with closing(Store(Path(order["folder"]))) as store:
                (_restore if order["restoring"] else _save)(store, Path(order["file"]))
        except YachtError as error:
            _say(error=str(error), code=error.code, facts=error.facts)


def _save(store: Store, file: Path) -> None:
    _check(store, store.database.readable)
    exported = save_backup(store, file, _watch)
    _say(result=exported._asdict() | {"damaged": len(exported.damaged)})


def _restore(store: Store, file: Path) -> None:
    backup = read_backup(file, _watch)
    store.database.keep_copy("before-restoring")
    games, players, rule_sets, rows = restore_backup(store, backup, _watch)
    _check(store, not store.database.problem)
    _say(result={**games._asdict(), "players": players, "rule_sets": rule_sets, **rows})
    grade_now(store.games, lambda ids: _watch(ids, "grading"))


def _check(store: Store, is_well: bool) -> None:
    if not is_well and (problem := store.database.problem):
        raise YachtError("the save file cannot be used", code=problem.code, **problem.facts)


def _watch(items: Sequence[T], label: str) -> Iterator[T]:
    step = max(1, len(items) // 100)
    for number, item in enumerate(items):
        if number % step == 0:
            _say(stage=label, done=number / len(items))
        yield item


def _say(**news: object) -> None:
    sys.stdout.buffer.write(json.dumps(news, default=str).encode() + b"\n")
    sys.stdout.buffer.flush()
