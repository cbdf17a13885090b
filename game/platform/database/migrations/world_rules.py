"""The migration to format 11: three more rule sets are built in, and a first roll can win a game."""

import json
import re
import sqlite3
from collections.abc import Container
from contextlib import suppress
from itertools import count
from typing import Any
from unicodedata import normalize

from game.platform.database.migrations.script import run

_NEW_IDS = ("generala", "colours", "forced-yatzy")
"""Each is also what its rule set's name makes."""
_LONGEST_NAME = 200
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def world_rules(connection: sqlite3.Connection) -> None:
    """Add the mark of a served win, and number the saved rule sets whose id or name is now built in.

    Games are left as they are: they hold their own rules, and their slots and boards go by fingerprint.
    """
    run(
        connection,
        """
        ALTER TABLE results ADD COLUMN served_win INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE seats ADD COLUMN served_win INTEGER NOT NULL DEFAULT 0
        """,
    )
    sql = "SELECT id, CAST(definition AS BLOB) FROM rule_sets ORDER BY id"
    rows = dict(connection.execute(sql))
    saved: dict[str, Any] = {}
    names = set()
    for rules_id, data in rows.items():
        with suppress(*_UNREADABLE):
            rules = json.loads(data.decode())
            names.add(_slug(rules["name"]))
            saved[rules_id] = rules
    for old_id, rules in saved.items():
        new_id = _numbered(old_id, "-", rows) if old_id in _NEW_IDS else old_id
        name = _numbered(rules["name"], " ", names) if _slug(rules["name"]) in _NEW_IDS else rules["name"]
        if (new_id, name) != (old_id, rules["name"]):
            names.add(_slug(name))
            definition = json.dumps(rules | {"name": name, "id": new_id}, separators=(",", ":"))
            sql = "UPDATE rule_sets SET id = ?, definition = ? WHERE id = ?"
            connection.execute(sql, (new_id, definition, old_id))
            _follow_in_lineup(connection, old_id, new_id)


def _slug(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", normalize("NFC", text.strip().lower()))


def _numbered(text: str, joint: str, taken: Container[str]) -> str:
    """Return a name or an id with the lowest number after it that makes an id which is not taken."""
    endings = (f"{joint}{number}" for number in count(2))
    texts = (text[: _LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in texts if _slug(each) not in taken)


def _follow_in_lineup(connection: sqlite3.Connection, old_id: str, new_id: str) -> None:
    """Give the new id to the rules that are chosen under Together, which alone are stored by id."""
    sql = "SELECT CAST(value AS BLOB) FROM settings WHERE key = 'lineup'"
    for (data,) in connection.execute(sql).fetchall():
        with suppress(*_UNREADABLE):
            if (lineup := json.loads(data))["rules"] == old_id:
                value = json.dumps(lineup | {"rules": new_id})
                connection.execute("UPDATE settings SET value = ? WHERE key = 'lineup'", (value,))
