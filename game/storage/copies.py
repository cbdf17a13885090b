"""The automatic backups: whole copies of the save file, in a folder beside it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

FOLDER, SUFFIX = "backups", ".sqlite3"
KEPT = 5
"""How many daily copies there are at most. Those made before a migration are never deleted."""
_DAILY = f"yacht-[0-9]*{SUFFIX}"


def path_for(save_file: Path, name: str) -> Path:
    return save_file.with_name(FOLDER) / f"yacht-{name}{SUFFIX}"


def listed(save_file: Path) -> list[Path]:
    return list(save_file.with_name(FOLDER).glob(f"yacht-*{SUFFIX}"))


def write(source: sqlite3.Connection, target: Path) -> None:
    """The copy takes its name only once it is whole. A draft that a kill has left is used again."""
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(".draft")
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def thin_out(save_file: Path) -> None:
    folder = save_file.with_name(FOLDER)
    for old in sorted(folder.glob(_DAILY))[:-KEPT]:
        for file in folder.glob(f"{old.stem}.*"):  # reading a copy leaves its empty log beside it
            file.unlink()
