"""The migration to format 7: voyages join the games' table, and each player id gets a profile of its own."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime
from zlib import crc32

from game.platform.database.migrations.script import run

_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_GUESSED = -1


def one_store_and_links(connection: sqlite3.Connection) -> None:
    run(
        connection,
        """
        DROP INDEX games_by_owner;
        ALTER TABLE games RENAME COLUMN owner TO people;
        ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'game';
        ALTER TABLE games ADD COLUMN duplicate INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE games ADD COLUMN changed REAL NOT NULL DEFAULT 0;
        ALTER TABLE results ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE results ADD COLUMN daily INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE rule_sets ADD COLUMN changed REAL NOT NULL DEFAULT 0;
        UPDATE results SET daily = 1 WHERE mode = 'daily';
        ALTER TABLE seats RENAME TO old_seats;
        ALTER TABLE people RENAME TO old_people;
        ALTER TABLE voyages RENAME TO old_voyages;
        CREATE TABLE seats (
            game TEXT NOT NULL, seat INTEGER NOT NULL, player TEXT, finished REAL,
            total INTEGER NOT NULL, hinted INTEGER NOT NULL, accuracy REAL, real_dice INTEGER NOT NULL,
            fingerprint TEXT, company TEXT, rank INTEGER, yachts INTEGER, person TEXT NOT NULL,
            hidden INTEGER NOT NULL, UNIQUE (game, seat)
        );
        INSERT OR IGNORE INTO seats SELECT *, player, 0 FROM old_seats ORDER BY rowid;
        CREATE TABLE people (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, colour TEXT NOT NULL, badge TEXT NOT NULL,
            help TEXT NOT NULL, name_changed REAL NOT NULL, colour_changed REAL NOT NULL,
            badge_changed REAL NOT NULL, help_changed REAL NOT NULL, removed INTEGER NOT NULL,
            number INTEGER NOT NULL
        );
        CREATE TABLE links (
            changed REAL NOT NULL, same INTEGER NOT NULL, merged TEXT NOT NULL, kept TEXT NOT NULL,
            PRIMARY KEY (merged, kept)
        );
        CREATE TABLE voyages (
            id TEXT PRIMARY KEY, player TEXT, finished REAL, sea INTEGER NOT NULL, boat TEXT NOT NULL,
            ports INTEGER NOT NULL, lifebuoys INTEGER NOT NULL, best_box INTEGER NOT NULL,
            completed INTEGER NOT NULL, hidden INTEGER NOT NULL
        )
        """,
    )
    _make_profiles(connection, _name_the_people(connection))
    _move_voyages(connection)
    run(
        connection,
        """
        DROP TABLE old_seats;
        DROP TABLE old_people;
        DROP TABLE old_voyages;
        UPDATE results SET graded = 0 WHERE id NOT IN (SELECT game FROM seats);
        UPDATE games SET people = NULL WHERE slot NOTNULL
            OR id NOT IN (SELECT game FROM seats WHERE yachts NOTNULL);
        CREATE INDEX games_by_people ON games (people, kind, duplicate);
        CREATE INDEX results_of_dailies ON results (player, seed) WHERE daily;
        CREATE INDEX seats_by_player ON seats (player, finished);
        CREATE INDEX seats_by_company ON seats (company, finished) WHERE company IS NOT NULL;
        CREATE INDEX voyages_by_player ON voyages (player, finished)
        """,
    )


def _name_the_people(connection: sqlite3.Connection) -> dict[str, str]:
    """Copy the player ids from each record into the ``games`` and ``seats`` tables.

    Returns a mapping from each id to the name that it has in its latest record.
    """
    names: dict[str, str] = {}
    games = connection.execute("SELECT id, CAST(record AS BLOB), checksum FROM games ORDER BY rowid")
    for game_id, data, stored_sum in games.fetchall():
        people = None
        changed = 0.0
        with suppress(*_UNREADABLE):
            fields = json.loads(data)
            seats = {
                number: seat for number, seat in enumerate(fields["players"]) if seat["kind"] == "person"
            }
            names |= {seat["id"]: seat["name"] for seat in seats.values()}
            sql = "UPDATE seats SET person = ? WHERE game = ? AND seat = ?"
            seated = connection.executemany(
                sql, [(seat["id"], game_id, n) for n, seat in seats.items()]
            ).rowcount
            if seated < len(seats):  # a merge of two who had met deleted the later seat
                connection.execute("UPDATE results SET graded = 0 WHERE id = ?", (game_id,))
            elif stored_sum == crc32(data):
                data = data.replace(b'{"format":1,', b'{"format":2,', 1)
                stored_sum = crc32(data)
                people = " ".join(seat["id"] for seat in seats.values())
            changed = datetime.fromisoformat(fields.get("finished") or fields["started"]).timestamp()
        connection.execute(
            "UPDATE games SET people = ?, changed = ?, record = CAST(? AS TEXT), checksum = ? WHERE id = ?",
            (people, changed, data, stored_sum, game_id),
        )
    return names


def _make_profiles(connection: sqlite3.Connection, names: dict[str, str]) -> None:
    """Fill the new ``people`` table with one profile for each player id.

    Where the old table had merged several ids into one player, rows in ``links`` join their profiles. Those
    rows have the time 0, so that the player's later merges and splits override them.
    """
    sql = "INSERT OR IGNORE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)"
    people = connection.execute("SELECT * FROM old_people ORDER BY rowid").fetchall()
    for person_id, name, *looks, changed, removed, also in people:
        connection.execute(sql, (person_id, name, *looks, *[changed] * 4, removed))
        for other in also.split():
            old_name = str(names.get(other, "")).strip() or name
            connection.execute(sql, (other, old_name, *looks, *[_GUESSED] * 4, removed))
            connection.execute("INSERT OR IGNORE INTO links VALUES (0, 1, ?, ?)", (other, person_id))


def _move_voyages(connection: sqlite3.Connection) -> None:
    """Copy each row of ``old_voyages``: its record to the ``games`` table, and its summary to ``voyages``.

    If a record's player id is not in ``people``, the id in the old row's ``player`` column replaces it.
    """
    known = {person_id for (person_id,) in connection.execute("SELECT id FROM people")}
    sql = "SELECT id, player, CAST(record AS BLOB), checksum FROM old_voyages ORDER BY touched, id"
    for voyage_id, player, data, stored_sum in connection.execute(sql).fetchall():
        with suppress(*_UNREADABLE):
            fields = json.loads(data)
            if fields.get("player") not in known:
                data = json.dumps(fields | {"player": player}).encode()
                stored_sum = None
        is_taken = connection.execute("SELECT 1 FROM games WHERE id = ?", (voyage_id,)).fetchone()
        values = {"old": voyage_id, "new": f"{voyage_id[:180]}~000000000000" if is_taken else voyage_id}
        connection.execute(
            "INSERT INTO games (id, kind, slot, touched, held, record, checksum, changed)"
            " SELECT :new, 'voyage', iif(finished ISNULL, 'voyage', NULL), touched, held,"
            " CAST(:data AS TEXT), :sum, coalesce(finished, 0) FROM old_voyages WHERE id = :old",
            values | {"data": data, "sum": stored_sum},
        )
        connection.execute(
            "INSERT INTO voyages SELECT :new, player, finished, sea, boat, ports, lifebuoys, best_box,"
            " completed, 0 FROM old_voyages WHERE id = :old",
            values,
        )
