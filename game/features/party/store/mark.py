"""The empty file that says that the window's table has an unfinished game, with no need to open it."""

from pathlib import Path


def unfinished_mark(save_file: Path) -> Path:
    return save_file.with_name("open-table.unfinished")
