"""Reading and writing the save file, with recovery from disk errors.

While the disk refuses writes, the game uses an in-memory copy and queues the writes to retry them. A damaged
file is repaired. If the file is replaced while it is open, the old data is merged into the new file.
"""

import sqlite3
import traceback
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from engine import YachtError
from game.platform.database import copies, savefile
from game.platform.database.maintenance import Maintenance, Operation, Repaired
from game.platform.database.notices import Notice, cannot_save
from game.platform.database.progress import Watch, unwatched
from game.platform.database.savefile import FAULTS, NewerFormatError
from game.platform.database.syncing import Syncer
from game.platform.folders import free_name

T = TypeVar("T")

PATIENCE = 3.0
"""The seconds to wait for the database's lock while another copy of the game is writing."""


class Database:
    """The connection to the save file, which goes on working through a full disk, a lock or damage."""

    def __init__(self, path: Path | None, maintenance: Maintenance, watch: Watch = unwatched) -> None:
        """Open the save file, or with no path an empty database in memory.

        ``watch`` is given the progress of any migration or repair.
        """
        self.path = path or Path()
        self.notices: list[Notice] = []
        """The faults and repairs that the player is to be told of."""
        self.problem: Notice | None = None
        """The reason that nothing is being saved, or None while saving works."""
        self.readable = True
        """Whether the saved games could be read. It is also True if there was no file yet."""
        self.needs_repair = False
        """Whether `check` has found damage that is still there."""
        self._maintenance = maintenance
        self._watch = watch
        self._queue: list[Operation[Any]] = []
        self._syncer: Syncer | None = None
        self._identity: savefile.Identity = {}
        if path:
            # A repair on opening closes the connection, so there has to be one.
            self._connection = sqlite3.connect(":memory:")
            self._connection.close()
            self._open()
        else:
            self._connection = self._in_memory(None)

    @property
    def last_unsaved(self) -> object:
        """The latest write that is queued because the disk refused it, or None if all are saved."""
        return self._queue[-1] if self._queue else None

    @property
    def is_checkpointing(self) -> bool:
        return bool(self._syncer and self._syncer.is_checkpointing)

    def read(self, sql: str, *values: object) -> Sequence[Any]:
        """Run one query, and return all its rows."""
        return self.with_connection(lambda connection: connection.execute(sql, values).fetchall())

    def with_connection(self, operation: Operation[T]) -> T:
        """Call a function with the database connection, and return its result.

        After a database error, the file is repaired or swapped for an in-memory copy, and the function is
        called again. So it must use only the connection that it is given.
        """
        while self._syncer:
            try:
                return operation(self._connection)
            except sqlite3.DatabaseError as error:
                # A cursor that was left open would keep the file open, and Windows from replacing it.
                traceback.clear_frames(error.__traceback__)
                if savefile.is_damage(error):
                    self.repair()
                elif isinstance(error, sqlite3.OperationalError):
                    self._leave_the_file(error)
                else:
                    raise
        return operation(self._connection)

    def write(self, operation: Operation[T]) -> T:
        """Call a function with the connection, as one transaction, and return its result.

        If the disk is refusing writes, the function runs on the in-memory copy, and is queued to run on the
        file later.
        """
        self.catch_up()
        result = self.with_connection(lambda connection: self._commit(connection, operation))
        if self.problem:
            self._queue.append(operation)
        return result

    def write_now(self, operation: Operation[T]) -> T:
        """Call a function with the connection, as one transaction on the save file, and return its result.

        Unlike `write`, this never queues it for later: if the file cannot be written, this raises
        `YachtError` and changes nothing.
        """

        def on_the_disk(connection: sqlite3.Connection) -> T:
            if problem := self.problem:
                raise YachtError("the save file cannot be written", code=problem.code, **problem.facts)
            return operation(connection)

        self.catch_up()
        return self.with_connection(lambda connection: self._commit(connection, on_the_disk))

    def keep_safety_copy(self, kind: str) -> Path:
        """Back up the save file as it was before the current transaction, and return the backup's path.

        Raises `YachtError` if the backup cannot be made.
        """
        try:
            copy = savefile.keep_copy(self.path, copies.timed_name(kind))
        except (sqlite3.OperationalError, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            folder = self.path.with_name(copies.FOLDER)
            message = f"cannot make a safety copy in {folder}: {cause}; nothing was changed"
            raise YachtError(message, code="no-safety-copy", cause=cause, path=folder) from None
        copies.delete_oldest(self.path, kind)
        return copy

    def check(self) -> bool:
        """Read the whole file, and say whether it is undamaged. Any thread may call this."""
        if not self._syncer:
            return False
        try:
            savefile.check(self.path, self._maintenance.is_damaged_record)
        except FAULTS as error:
            self.needs_repair = savefile.is_damage(error)
            return False
        return True

    def repair(self, prepared: Repaired | None = None) -> None:
        """Rename the damaged save file, put a repaired copy in its place, and queue a notice for the player.

        ``prepared`` is a repaired copy that the caller has already made. Without it, this method makes one.
        """
        self.needs_repair = False
        self._disconnect()
        try:
            done = prepared or self._maintenance.repair(self.path, self._watch)
        except FAULTS as error:
            self._work_in_memory(error, None)
            return
        where = self.path
        with closing(done.connection):
            try:
                aside = free_name(self.path, "damaged")
                done.note_losses(aside)
                savefile.replace_damaged(self.path, aside, done.connection)
                where = aside
                self._use(self._connect(PATIENCE))
            except FAULTS as error:
                self._work_in_memory(error, done.connection)
        self.notices.append(done.notice(where))

    def catch_up(self) -> None:
        """Retry the writes that the disk refused earlier.

        Before that, reopen the save file if it has been replaced, or switch to an in-memory copy if the
        background sync has failed.
        """
        if self._syncer and not self._is_in_place():
            self._follow_replaced_file()
        elif self._syncer and self._syncer.error:
            self._leave_the_file(self._syncer.error, has_lost_writes=True)
        if self._queue:
            with suppress(*FAULTS):
                self._write_the_queue()

    def close(self) -> None:
        self.catch_up()
        self._disconnect()

    def _open(self) -> None:
        try:
            self._use(self._connect(PATIENCE, self._watch))
        except FAULTS as error:
            traceback.clear_frames(error.__traceback__)
            if savefile.is_damage(error):
                self.repair()
            else:
                self._work_in_memory(error, self.path)

    def _connect(self, timeout: float, watch: Watch = unwatched) -> sqlite3.Connection:
        return savefile.connect(
            self.path, timeout, lambda connection: self._maintenance.after_migration(connection, watch)
        )

    def _in_memory(self, source: Path | sqlite3.Connection | None) -> sqlite3.Connection:
        return savefile.in_memory(
            source, lambda connection: self._maintenance.after_migration(connection, unwatched)
        )

    def _use(self, connection: sqlite3.Connection) -> None:
        """Make a connection to the save file the current one, with a `Syncer` to flush its commits."""
        connection.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        self._connection = connection
        self._identity = savefile.identity_of(self.path)
        self._syncer = Syncer(self.path, self._is_in_place)

    def _disconnect(self) -> None:
        if self._syncer:
            self._syncer.close()
            self._syncer = None
            with suppress(sqlite3.DatabaseError):
                self._connection.execute("PRAGMA synchronous = FULL")  # closing moves the log into the file
        self._connection.close()

    def _commit(self, connection: sqlite3.Connection, operation: Operation[T]) -> T:
        if not (syncer := self._syncer):
            return _transact(connection, operation)
        with syncer.writing:
            result = _transact(connection, operation)
            syncer.note_commit()
        return result

    def _is_in_place(self) -> bool:
        return savefile.identity_of(self.path) == self._identity

    def _follow_replaced_file(self) -> None:
        """Reopen the save file after it was replaced on disk, and merge the old file's data into it."""
        memory = None
        with suppress(*FAULTS):  # if this one was damaged, another process has replaced it by its repair
            memory = self._in_memory(self._connection)
        self._disconnect()
        now = savefile.identity_of(self.path)
        for side, identity in self._identity.items():
            if side != self.path and identity == now[side] and now[self.path] != self._identity[self.path]:
                with suppress(OSError):
                    side.unlink()  # it belongs to the old file, and would damage the new one
        self._open()
        if not self.check() and self.needs_repair:
            self.repair()
        if memory:
            with closing(memory):
                self.write(self._maintenance.rescue(memory))

    def _leave_the_file(self, error: Exception, has_lost_writes: bool = False) -> None:
        """Close the save file after a disk error, and switch to an in-memory copy of it.

        The copy is made through the open connection, since on a full disk a new connection could not read the
        write-ahead log.
        """
        assert self._syncer
        self._syncer.close()
        self._syncer = None
        with closing(self._connection) as failed:
            with suppress(sqlite3.DatabaseError):
                failed.execute("PRAGMA synchronous = FULL")
            self._work_in_memory(error, failed)
        if has_lost_writes:
            self._queue.append(self._maintenance.rescue(self._connection))

    def _work_in_memory(self, error: Exception, source: Path | sqlite3.Connection | None) -> None:
        """Switch to an in-memory copy of a database, and add a notice of the error that stopped saving."""
        newer = isinstance(error, NewerFormatError)
        self.problem = Notice("newer-file", {"path": self.path}) if newer else cannot_save(error, self.path)
        self.notices.append(self.problem)
        try:
            self._connection = self._in_memory(source)
            self.readable = source is not None
        except FAULTS as failure:
            self._connection = self._in_memory(None)
            self.readable = isinstance(failure, FileNotFoundError | NotADirectoryError)
            if savefile.is_damage(failure):
                self._salvage_into_memory()

    def _salvage_into_memory(self) -> None:
        """Switch to an in-memory database that holds the readable rows of the damaged save file."""
        with suppress(*FAULTS):
            done = self._maintenance.repair(self.path, self._watch)
            self._connection.close()
            self._connection = done.connection
            self.readable = True
            self.notices.append(done.notice(self.path))

    def _write_the_queue(self) -> None:
        """Run the queued writes on the save file, and switch back to it from the in-memory copy.

        Raises the disk's error if the file still cannot be written.
        """
        disk = self._connect(timeout=0)
        try:
            _transact(disk, lambda connection: [operation(connection) for operation in self._queue])
        except BaseException:
            disk.close()
            raise
        self._connection.close()
        self._use(disk)
        self.problem = None
        self.readable = True
        self._queue = []


def _transact(connection: sqlite3.Connection, operation: Operation[T]) -> T:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return operation(connection)
