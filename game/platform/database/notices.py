"""Notices for the player about the save file. `game.session.text.errors` has their words."""

import errno
import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_BUSY: "locked",
}
_SYSTEM_CAUSES = {errno.ENOSPC: "disk-full", errno.EROFS: "read-only", errno.EACCES: "read-only"}


class Notice(NamedTuple):
    """A fault or repair to tell the player of: its code, and the values for its message."""

    code: str
    facts: Mapping[str, object]


def cannot_save(error: Exception, path: Path) -> Notice:
    """Return the `Notice` for an error that stops saving, with a code such as "disk-full" or "locked"."""
    sqlite_cause = _SQLITE_CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    code = sqlite_cause or _SYSTEM_CAUSES.get(getattr(error, "errno", 0), "cannot-save")
    return Notice(code, {"path": path, "cause": getattr(error, "strerror", None) or error})
