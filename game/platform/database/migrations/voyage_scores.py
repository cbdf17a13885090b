"""The migration to format 10: a voyage's summary gains its seed, its score and what it collected."""

import json
import sqlite3
from contextlib import suppress

from game.platform.database.migrations.script import run

_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def voyage_scores(connection: sqlite3.Connection) -> None:
    """Add the columns, and fill them from the records. No earlier voyage has a score, or loses an award."""
    run(
        connection,
        """
        ALTER TABLE voyages ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE voyages ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE voyages ADD COLUMN seed TEXT NOT NULL DEFAULT '';
        ALTER TABLE voyages ADD COLUMN collected TEXT NOT NULL DEFAULT ''
        """,
    )
    rows = connection.execute("SELECT id, CAST(record AS BLOB) FROM games WHERE kind = 'voyage'").fetchall()
    for voyage_id, data in rows:
        with suppress(*_UNREADABLE):
            record = json.loads(data)
            taken = {move.split()[1] for move in record["moves"] if move.startswith("take ")}
            values = str(record["seed"]), " ".join(sorted(taken)), voyage_id
            connection.execute("UPDATE voyages SET seed = ?, collected = ? WHERE id = ?", values)
