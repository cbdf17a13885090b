"""The disk cache of the solver's tables. Disk errors are ignored, since a table can be solved again."""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.platform.folders import cache_folder

MOST_BYTES = 200 * 2**20
_SUFFIX = ".table1"
"""The ending of a cached table's file name. Its number changes when the layout of a table does."""
_CHECK = 4


def read_table(name: str) -> memoryview | None:
    """Return the bytes of a cached table, or None if it is missing or damaged."""
    path = _path(name)
    try:
        whole = memoryview(path.read_bytes())
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    data = whole[:-_CHECK]
    return data if whole[-_CHECK:] == _checksum(name, data) else None


def write_table(name: str, data: bytes | memoryview) -> None:
    """Store a table, and make room for it by deleting those that have been unused for longest."""
    path = _path(name)
    draft = path.with_suffix(f".{os.getpid()}{_SUFFIX}")  # if a kill leaves it, it is deleted in its turn
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.writelines((data, _checksum(name, data)))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        _trim(path)


def _trim(newest: Path) -> None:
    files = {path: path.stat() for path in newest.parent.glob("*.table[0-9]")}
    total = 0
    for path in sorted(files, key=lambda path: (path == newest, files[path].st_mtime), reverse=True):
        total += files[path].st_size
        if total > MOST_BYTES:
            path.unlink()


def _path(name: str) -> Path:
    return cache_folder() / f"{name}{_SUFFIX}"


def _checksum(name: str, data: bytes | memoryview) -> bytes:
    """Return the checksum of a table's name and bytes, so that one table cannot pass for another."""
    return crc32(data, crc32(name.encode())).to_bytes(_CHECK)
