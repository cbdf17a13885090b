"""The automatic backups: whole copies of the save file, in a folder beside it."""

import re
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from game.platform.database.syncing import sync_file, sync_folder

FOLDER = "backups"
SUFFIX = ".sqlite3"
DAILY = "[0-9][0-9][0-9][0-9]"
BEFORE_RESTORING = "before-restoring"
BEFORE_REMOVAL = "before-removal"
KEPT = {DAILY: 5, BEFORE_RESTORING: 10, BEFORE_REMOVAL: 10}
"""The most copies of each kind that are kept. Those made before a migration are never deleted."""
_TIME = "%Y%m%d-%H%M%S-%f"
_TIME_AT_THE_END = re.compile(r"\d{8}-\d{6}-\d{6}\Z")


def path_for(save_file: Path, name: str) -> Path:
    """Return the path of the save file's automatic backup that has this name."""
    return save_file.with_name(FOLDER) / f"yacht-{name}{SUFFIX}"


def timed_name(kind: str) -> str:
    """Return a unique name for a backup: its kind and the UTC time, as in "KIND-20260131-235959-000000"."""
    return f"{kind}-{datetime.now(UTC):{_TIME}}"


def made_at(copy: Path) -> float:
    """Return the Unix time at which a backup was made.

    The time in the file's name is preferred to its modification time, which copying a folder can change.
    """
    if found := _TIME_AT_THE_END.search(copy.stem):
        with suppress(ValueError):
            return datetime.strptime(found[0], _TIME).replace(tzinfo=UTC).timestamp()
    return copy.stat().st_mtime


def listed(save_file: Path) -> list[Path]:
    """List a save file's automatic backups, the newest first."""
    found = save_file.with_name(FOLDER).glob(f"yacht-*{SUFFIX}")
    return sorted(filter(Path.is_file, found), key=lambda copy: (made_at(copy), copy), reverse=True)


def is_copy(path: Path, save_file: Path, kind: str) -> bool:
    """Say whether a file is one of this save file's own automatic backups of a given kind."""
    is_ours = path.resolve().parent == save_file.with_name(FOLDER).resolve()
    return is_ours and path.name.startswith(f"yacht-{kind}") and path.suffix == SUFFIX


def write(source: sqlite3.Connection, target: Path) -> None:
    """Copy an open database to a file, atomically: write a temporary file, sync it and rename it."""
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(".draft")
    (pages,) = source.execute("PRAGMA page_count").fetchone()
    (page_size,) = source.execute("PRAGMA page_size").fetchone()
    try:
        with draft.open("wb") as file:
            file.truncate(pages * page_size)  # the system names a limit on size, and SQLite would not
            file.truncate(0)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        sync_file(draft)
        draft.replace(target)
        sync_folder(target.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def delete_oldest(save_file: Path, kind: str) -> None:
    """Delete the oldest automatic backups of one kind, keeping the number that `KEPT` sets for it."""
    folder = save_file.with_name(FOLDER)
    for old in sorted(folder.glob(f"yacht-{kind}-*{SUFFIX}"))[: -KEPT[kind]]:
        for file in folder.glob(f"{old.stem}.*"):  # reading a copy leaves its empty log beside it
            with suppress(OSError):
                file.unlink()
