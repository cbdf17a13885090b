"""The folders where the game keeps its files, and writing a file without losing another."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from platformdirs import user_cache_path, user_data_path, user_documents_path

from engine import YachtError

SAVE_NAME = "yacht.sqlite3"


def data_folder() -> Path:
    """Return the folder of the save file: ``YACHT_HOME``, or else the system's usual place."""
    if home := os.environ.get("YACHT_HOME"):
        return Path(home).expanduser().absolute()
    return user_data_path("yacht", appauthor=False)


def cache_folder() -> Path:
    """Return the folder for solved tables, which can be deleted at any time."""
    if cache := os.environ.get("YACHT_CACHE"):
        return Path(cache).expanduser().absolute()
    return user_cache_path("yacht", appauthor=False)


def documents_folder() -> Path:
    """Return the folder for files that the player will want to find, such as backups."""
    folder = user_documents_path()
    return folder if folder.is_dir() else Path.home()


def free_name(path: Path, tag: str) -> Path:
    """Return an unused path in a file's folder, made by adding a tag and a number to the file's name.

    For example, ``yacht.sqlite3`` with the tag "damaged" gives ``yacht.damaged-1.sqlite3``.
    """
    names = (path.with_name(f"{path.stem}.{tag}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def replace_file(path: Path, data: bytes, must_keep: Callable[[Path], bool]) -> Path | None:
    """Write a file atomically, or raise `YachtError`.

    If a file is in the way and ``must_keep`` says so, it is renamed, and its new path is returned.
    """
    try:
        if path.exists() and not path.is_file():  # a pipe or a terminal; a folder raises
            path.write_bytes(data)
            return None
        path = Path(os.path.realpath(path))
        draft = free_name(path, "draft")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            is_kept = path.exists() and path.stat().st_size and must_keep(path)
            kept = path.rename(free_name(path, "old")) if is_kept else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise YachtError(
            f"cannot write {path}: {error.strerror}", code="cannot-write", cause=error.strerror
        ) from None
    return kept
