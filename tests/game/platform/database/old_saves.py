"""The save files that earlier releases wrote, one for each format."""

import sqlite3
from contextlib import closing

from game.platform.database import migrations
from game.platform.folders import SAVE_NAME
from tests.support import FIXTURES

FORMATS = range(1, migrations.FORMAT + 1)


def install(home, number, *statements, name=None):
    """Put the fixture of a format in a save folder, and run any statements on it."""
    home.mkdir()
    (home / SAVE_NAME).write_bytes((FIXTURES / f"{name or f'format-{number}'}.sqlite3").read_bytes())
    with closing(sqlite3.connect(home / SAVE_NAME)) as connection, connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (number,)
        for statement in statements:
            connection.execute(statement)
