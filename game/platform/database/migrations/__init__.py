"""The migrations of the save file. Each takes it to the next format, and a new file goes through all.

A migration is frozen, and calls no code outside this package. So it cannot replay a game: it leaves the
game's ``people`` column empty, and `Maintenance.after_migration` fills that in.
"""

import sqlite3
from collections.abc import Callable

from game.platform.database.migrations.first_players import give_games_to_players
from game.platform.database.migrations.one_store import one_store_and_links
from game.platform.database.migrations.script import run
from game.platform.database.migrations.voyage_scores import voyage_scores
from game.platform.database.migrations.world_rules import world_rules

APPLICATION_ID = int.from_bytes(b"Ycht")


def _first_tables(connection: sqlite3.Connection) -> None:
    run(
        connection,
        f"""
        PRAGMA application_id = {APPLICATION_ID};
        CREATE TABLE games (
            id TEXT PRIMARY KEY, slot TEXT, touched INTEGER NOT NULL, held TEXT NOT NULL, record TEXT NOT NULL
        );
        CREATE INDEX games_waiting ON games (slot, touched) WHERE slot IS NOT NULL;
        CREATE TABLE results (
            id TEXT PRIMARY KEY, finished REAL, rules TEXT NOT NULL, mode TEXT NOT NULL, seed TEXT NOT NULL,
            board TEXT, total INTEGER NOT NULL, hinted INTEGER NOT NULL, par INTEGER,
            on_time INTEGER NOT NULL, rival TEXT, outcome INTEGER, accuracy REAL
        );
        CREATE INDEX results_by_time ON results (finished);
        CREATE INDEX results_by_board ON results (board, hinted, total);
        CREATE INDEX results_by_day ON results (seed, on_time) WHERE mode = 'daily';
        CREATE INDEX results_by_rival ON results (rival, outcome) WHERE rival IS NOT NULL;
        CREATE TABLE mistakes (
            game TEXT NOT NULL, ply INTEGER NOT NULL, slip TEXT NOT NULL, lost REAL NOT NULL,
            tries INTEGER NOT NULL DEFAULT 0, solved INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (game, ply)
        ) WITHOUT ROWID;
        CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)
        """,
    )


def _victories_grades_and_checksums(connection: sqlite3.Connection) -> None:
    run(
        connection,
        """
        ALTER TABLE games ADD COLUMN checksum INTEGER;
        ALTER TABLE results ADD COLUMN victory TEXT;
        ALTER TABLE results ADD COLUMN graded INTEGER NOT NULL DEFAULT 1;
        CREATE INDEX results_to_grade ON results (id) WHERE NOT graded;
        CREATE INDEX results_by_rules ON results (rules);
        UPDATE settings SET value = CASE value WHEN 'true' THEN '"always"' ELSE '"never"' END
            WHERE key = 'confirm-zero'
        """,
    )
    # Format 1 took a kind such as "orca" or "human" for an unknown rival.
    for kind in ("human", "player", "minnow", "orca"):
        sql = "UPDATE results SET graded = 0 WHERE id IN (SELECT id FROM games WHERE instr(record, ?))"
        connection.execute(sql, (f'"kind":"{kind}"',))


def _rule_sets(connection: sqlite3.Connection) -> None:
    connection.execute("CREATE TABLE rule_sets (id TEXT PRIMARY KEY, definition TEXT NOT NULL)")


def _answers(connection: sqlite3.Connection) -> None:
    connection.execute(
        """
        CREATE TABLE answers (
            round TEXT NOT NULL, number INTEGER NOT NULL, theme TEXT NOT NULL, puzzle TEXT NOT NULL,
            points INTEGER NOT NULL, rating INTEGER NOT NULL, answered REAL NOT NULL, UNIQUE (round, number)
        )
        """
    )


def _players(connection: sqlite3.Connection) -> None:
    run(
        connection,
        """
        CREATE TABLE people (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, colour TEXT NOT NULL, badge TEXT NOT NULL,
            help TEXT NOT NULL, changed REAL NOT NULL, removed INTEGER NOT NULL, also TEXT NOT NULL
        );
        CREATE TABLE seats (
            game TEXT NOT NULL, seat INTEGER NOT NULL, player TEXT NOT NULL, finished REAL,
            total INTEGER NOT NULL, hinted INTEGER NOT NULL, accuracy REAL, real_dice INTEGER NOT NULL,
            fingerprint TEXT, company TEXT, rank INTEGER, yachts INTEGER, UNIQUE (game, player)
        );
        ALTER TABLE games ADD COLUMN owner TEXT;
        ALTER TABLE results ADD COLUMN player TEXT;
        ALTER TABLE results ADD COLUMN real_dice INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE results ADD COLUMN challenger TEXT;
        ALTER TABLE mistakes ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE answers ADD COLUMN player TEXT;
        ALTER TABLE settings ADD COLUMN changed REAL NOT NULL DEFAULT 0;
        DROP INDEX results_by_board;
        DROP INDEX results_by_rival
        """,
    )
    give_games_to_players(connection)
    run(
        connection,
        """
        CREATE INDEX games_by_owner ON games (owner);
        CREATE INDEX results_by_board ON results (board, player, hinted, total);
        CREATE INDEX results_by_rival ON results (rival, player, outcome) WHERE rival IS NOT NULL;
        CREATE INDEX results_by_streak ON results (player, seed, on_time) WHERE mode = 'daily';
        CREATE INDEX seats_by_player ON seats (player, finished);
        CREATE INDEX seats_by_company ON seats (company, finished) WHERE company IS NOT NULL;
        CREATE INDEX answers_by_player ON answers (player, answered)
        """,
    )


def _voyages(connection: sqlite3.Connection) -> None:
    run(
        connection,
        """
        CREATE TABLE voyages (
            id TEXT PRIMARY KEY, player TEXT NOT NULL, touched INTEGER NOT NULL, finished REAL,
            sea INTEGER NOT NULL, boat TEXT NOT NULL, ports INTEGER NOT NULL, lifebuoys INTEGER NOT NULL,
            best_box INTEGER NOT NULL, completed INTEGER NOT NULL, held TEXT NOT NULL, checksum INTEGER,
            record TEXT NOT NULL
        );
        CREATE INDEX voyages_by_player ON voyages (player, finished);
        CREATE INDEX voyages_by_touch ON voyages (touched)
        """,
    )


def _head_starts_and_games_set_aside(connection: sqlite3.Connection) -> None:
    run(
        connection,
        """
        ALTER TABLE seats ADD COLUMN final_rank INTEGER;
        ALTER TABLE results ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE results ADD COLUMN corrected INTEGER NOT NULL DEFAULT 0;
        UPDATE results SET corrected = 1 WHERE real_dice
            AND (SELECT instr(record, '"corrected":') FROM games WHERE games.id = results.id);
        CREATE INDEX results_set_aside ON results (finished) WHERE set_aside;
        CREATE INDEX results_corrected ON results (id) WHERE corrected
        """,
    )


def _parties_and_stand_ins(connection: sqlite3.Connection) -> None:
    run(
        connection,
        """
        ALTER TABLE results ADD COLUMN party TEXT;
        ALTER TABLE seats ADD COLUMN party TEXT;
        ALTER TABLE seats ADD COLUMN stood_in INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX seats_by_party ON seats (party) WHERE party IS NOT NULL
        """,
    )


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _first_tables,
    _victories_grades_and_checksums,
    _rule_sets,
    _answers,
    _players,
    _voyages,
    one_store_and_links,
    _head_starts_and_games_set_aside,
    _parties_and_stand_ins,
    voyage_scores,
    world_rules,
]
FORMAT = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, up_to: int) -> None:
    """Run the migrations that bring a database up to a given format, inside the caller's transaction."""
    for number in range(format_of(connection), up_to):
        MIGRATIONS[number](connection)
        connection.execute(f"PRAGMA user_version = {number + 1}")


def format_of(connection: sqlite3.Connection) -> int:
    """Return the number of a database's format, which is 0 for an empty one."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
