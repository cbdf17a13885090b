"""The folders where the game keeps its files."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_cache_path, user_data_path, user_documents_path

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
