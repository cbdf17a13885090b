"""The types of the callbacks that `Database` needs in order to migrate, check and repair game records."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from game.platform.database.notices import Notice
from game.platform.database.progress import Watch

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], T]
"""A function that reads or writes through the connection that it is given."""


class Repaired(Protocol):
    """A repaired copy of a damaged save file, in memory."""

    @property
    def connection(self) -> sqlite3.Connection: ...

    def notice(self, damaged_file: Path) -> Notice:
        """Return the notice that tells the player what was kept and what was lost."""

    def note_losses(self, damaged_file: Path) -> None:
        """Store the ids of the games that the repair could not recover, in the repaired database."""


class Maintenance(NamedTuple):
    """The functions with which a database migrates, checks and repairs its file."""

    after_migration: Callable[[sqlite3.Connection, Watch], None]
    """Fills in the data that a migration can get only by replaying games, inside its transaction."""
    is_damaged_record: Callable[[bytes, int | None], bool]
    """Says whether a stored record is damaged, given its bytes and its checksum."""
    repair: Callable[[Path, Watch], Repaired]
    """Makes a repaired copy of a damaged file, and changes nothing on the disk."""
    rescue: Operation[Operation[object]]
    """Reads a whole database, and returns a function that merges that data into another database."""
