"""The part of the trial that finds which SQLite a build really uses."""

import json
from pathlib import Path

from packaging.version import Version

from build_scripts.gallery.games import play
from build_scripts.release.stranger import Stranger, expect
from build_scripts.release.systems import OLDEST_SQLITE
from engine import YACHT_DICE, Player, record_to_json
from game.platform.folders import SAVE_NAME

_VERSION_IN_HEADER = slice(96, 100)


def try_sqlite(user: Stranger) -> Version:
    """Have the program make a save file, and return the version of its SQLite. Fail if that is too old."""
    record = play(YACHT_DICE, "harbour", [Player("Zoë")])
    file = user.home / "record.json"
    file.write_text(json.dumps(record_to_json(record)), encoding="utf-8")
    user.run("import", f"../{file.name}")
    file.unlink()
    version = last_writer(user.saves / SAVE_NAME)
    expect(version >= Version(OLDEST_SQLITE), f"it has SQLite {version}, and needs {OLDEST_SQLITE} or later")
    return version


def last_writer(database: Path) -> Version:
    """Return the version of the SQLite that last wrote to a database, which its header records."""
    number = int.from_bytes(database.read_bytes()[_VERSION_IN_HEADER], "big")
    return Version(f"{number // 1_000_000}.{number // 1000 % 1000}.{number % 1000}")
