"""Reading and writing the save file through faults.

While the disk refuses writes, play goes on in a copy in memory, and the writes wait in line for it.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.storage import copies, savefile
from game.storage.notices import Notice, cannot_save
from game.storage.savefile import NewerFormatError

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

PATIENCE = 3.0
"""Seconds to wait for another window's write."""

_FAULTS = (sqlite3.OperationalError, OSError)


class Database:
    def __init__(self, path: Path, connection: sqlite3.Connection | None = None) -> None:
        """A ``connection`` is used in place of the file."""
        self.path = path
        self.notices: list[Notice] = []
        self.problem: Notice | None = None
        """Why nothing is being saved, for as long as that is so."""
        self.readable = True
        """False if there is a save file whose games could not be read."""
        self._queue: list[Job[Any]] = []
        if connection:
            self._connection = connection
        else:
            self._open()

    def read(self, sql: str, *values: object) -> Sequence[Any]:
        return self.look(lambda connection: connection.execute(sql, values).fetchall())

    def write(self, job: Job[T]) -> T:
        """Run a job as one transaction. It may be run again later, if the disk is refusing writes now."""
        self._catch_up()
        result = self.look(lambda connection: _transact(connection, job))
        if self.problem:
            self._queue.append(job)
        return result

    def keep_copy(self, name: str) -> None:
        """Make an automatic backup, if the disk will take one."""
        with suppress(sqlite3.DatabaseError, OSError):
            copies.write(self._connection, copies.path_for(self.path, name))

    def close(self) -> None:
        self._catch_up()
        self._connection.close()

    def look(self, job: Job[T]) -> T:
        """Run a job on the file, or on the copy in memory once the file has failed."""
        while not self.problem:
            try:
                return job(self._connection)
            except sqlite3.DatabaseError as error:
                if savefile.is_damage(error):
                    self._connection.close()
                    self._open(damaged=True)
                elif isinstance(error, _FAULTS):
                    # On a full disk this connection can still read the log, and a new one could not.
                    with closing(self._connection) as failed:
                        self._work_in_memory(error, failed)
                else:
                    raise
        return job(self._connection)

    def _open(self, damaged: bool = False) -> None:
        try:
            if damaged:
                self.notices.append(Notice("damaged-file", {"path": savefile.set_aside(self.path)}))
            self._connection = savefile.connect(self.path, PATIENCE)
        except (sqlite3.DatabaseError, OSError, NewerFormatError) as error:
            if savefile.is_damage(error) and not damaged:
                self._open(damaged=True)
            else:
                self._work_in_memory(error)

    def _work_in_memory(self, error: Exception, source: sqlite3.Connection | None = None) -> None:
        newer = isinstance(error, NewerFormatError)
        self.problem = Notice("newer-file", {"path": self.path}) if newer else cannot_save(error, self.path)
        self.notices.append(self.problem)
        try:
            self._connection, self.readable = savefile.in_memory(source or self.path), True
        except (sqlite3.DatabaseError, OSError, NewerFormatError) as failure:
            self._connection = savefile.in_memory(None)
            self.readable = isinstance(failure, FileNotFoundError | NotADirectoryError)

    def _catch_up(self) -> None:
        """Go back to the disk, if it will now take the writes that are waiting."""
        if not self._queue:
            return
        with suppress(sqlite3.DatabaseError, OSError, NewerFormatError):
            disk = savefile.connect(self.path, patience=0)
            try:
                _transact(disk, lambda connection: [job(connection) for job in self._queue])
                disk.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")
            except BaseException:
                disk.close()
                raise
            self._connection.close()
            self._connection, self.problem, self._queue, self.readable = disk, None, [], True


def _transact(connection: sqlite3.Connection, job: Job[T]) -> T:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return job(connection)
