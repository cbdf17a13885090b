"""A thread that flushes commits to the disk and checkpoints the write-ahead log, so that no frame waits."""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Lock, Thread

PAUSE = 0.1
"""The seconds between two syncs, so that a burst of commits shares one."""
LONGEST_LOG = 4 * 2**20
"""The size in bytes at which the write-ahead log is moved into the file."""


class Syncer:
    """A background thread that flushes the save file's commits to the disk, and checkpoints its log.

    The game's own connection does neither, and must hold the lock ``writing`` while it commits.
    """

    def __init__(self, path: Path, is_in_place: Callable[[], bool]) -> None:
        """Set up the thread without starting it. ``is_in_place`` returns False if the file was replaced."""
        self._path = path
        self._log = path.with_name(f"{path.name}-wal")
        self._is_in_place = is_in_place
        self.writing = Lock()
        self.is_checkpointing = False
        self.error: Exception | None = None
        """The error with which the disk refused a sync, if it has."""
        self._commits = 0
        self._checkpointed = 0
        self._wanted = Event()
        self._closing = Event()
        self._thread = Thread(target=self._run, name="sync", daemon=True)

    def note_commit(self) -> None:
        """Ask for a sync soon, because a transaction has been committed."""
        self._commits += 1
        self._wanted.set()
        if self._commits == 1:
            self._thread.start()

    def close(self) -> None:
        """Stop the thread, after waiting until every commit is on the disk."""
        self._closing.set()
        self._wanted.set()
        if self._commits:
            self._thread.join()

    def _run(self) -> None:
        synced = 0
        while not self._closing.is_set() or synced < self._commits:
            self._wanted.wait()
            self._wanted.clear()
            commits = self._commits
            try:
                if commits > synced and self._is_in_place():
                    sync_file(self._log)
                    if not synced:
                        sync_folder(self._log.parent)
                    with suppress(sqlite3.Error):  # the commits are safe in the log, and a later try may work
                        self._checkpoint_if_due()
            except OSError as error:
                self.error = error
            synced = commits
            self._closing.wait(PAUSE)

    def _checkpoint_if_due(self) -> None:
        """Copy the write-ahead log into the save file, if it has new commits and `LONGEST_LOG` bytes or more.

        The log is then emptied, unless another commit came during the copy. The test for new commits also
        avoids a bug: without them, a commit could restart the log in mid-checkpoint, which SQLite before
        3.51.3 does not notice.
        """
        commits = self._commits
        if commits == self._checkpointed or self._log.stat().st_size < LONGEST_LOG:
            return
        self.is_checkpointing = True
        try:
            with closing(sqlite3.connect(self._path, timeout=0, isolation_level=None)) as connection:
                connection.execute("PRAGMA checkpoint_fullfsync = ON")
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                with self.writing:
                    self._checkpointed = self._commits
                    if self._commits == commits:  # so this has nothing to write or sync
                        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self.is_checkpointing = False


def sync_file(path: Path) -> None:
    """Flush a file to the disk with fsync. Never pass an open database, whose locks this would drop."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # there a plain sync leaves data in the drive's cache
            import fcntl

            with suppress(OSError):  # not every file system has this
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Flush a folder's list of files to the disk with fsync. Does nothing where that is not supported."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
