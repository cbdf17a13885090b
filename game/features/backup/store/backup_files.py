"""Finding backups: those in the Documents folder, the automatic ones, and one that has been dropped."""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from engine import YachtError
from engine.fields import fields_of
from game.platform.database import copies, savefile
from game.platform.database.database import Database
from game.platform.json_files import read_json
from game.session.store.rule_files import MAX_RULE_FILE


class Found(NamedTuple):
    """A backup file that has been found, with the time at which it was saved."""

    saved: float
    path: Path
    automatic: bool


def name_for(now: datetime) -> str:
    """Return the file name for a new backup, as in "yacht-backup-2025-03-14-093000.json".

    The time of day avoids a clash with a backup that has just been brought from another computer.
    """
    return f"yacht-backup-{now:%Y-%m-%d-%H%M%S}.json"


def find_backups(documents: Path, save_file: Path) -> list[Found]:
    """Return a `Found` for each backup file: first those in the Documents folder, then the automatic ones.

    Each of the two groups is sorted with the newest first.
    """
    found = []
    for automatic, paths in enumerate(
        (filter(_is_named_as_one, documents.glob("*")), copies.listed(save_file))
    ):
        with suppress(OSError):
            files = filter(Path.is_file, paths)
            found += sorted((Found(copies.made_at(p), p, bool(automatic)) for p in files), reverse=True)
    return found


def _is_named_as_one(path: Path) -> bool:
    name = path.name.lower()
    return name.endswith(".json") and ("yacht" in name or "backup" in name) and "yacht-rules" not in name


def is_backup(path: Path) -> bool:
    """Return True if a dropped file looks like a backup, a save file or one game's record, not a rule file.

    A file too large to be a rule file is judged by its name alone.
    """
    if path.suffix.lower() == copies.SUFFIX:
        return True
    try:
        return not {"games", "moves"}.isdisjoint(fields_of(read_json(path, MAX_RULE_FILE), "it"))
    except YachtError as error:
        return (error.code == "too-large" and path.suffix.lower() == ".json") or _is_named_as_one(path)


def check_and_keep_daily_copy(database: Database, today: date | None) -> None:
    """Check the save file for damage and, if it is sound, make today's automatic backup unless that exists.

    The oldest daily backups are then deleted. With no date, this only checks. Any thread may call it.
    """
    if database.check() and today and not copies.path_for(database.path, str(today)).exists():
        with suppress(*savefile.FAULTS):
            savefile.keep_copy(database.path, str(today))
            copies.delete_oldest(database.path, copies.DAILY)
