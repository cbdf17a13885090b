"""Saving changes to the household, and updating which person each stored game counts for."""

import sqlite3
from contextlib import suppress
from itertools import product

from engine import RecordError
from game.platform.database.migrations.schema import OLD_OWNER_TABLES
from game.platform.database.progress import Watch, unwatched
from game.session.players.enrolment import SeatMatcher
from game.session.players.household import Household
from game.session.store.household import add_newcomers, read_household, write_household
from game.session.store.kinds import all_kinds
from game.session.store.rows import held_in
from game.session.store.summaries import Owners, hand_over, summary_tables
from game.session.store.writing import enrolled, put


def change_household(connection: sqlite3.Connection, after: Household) -> None:
    """Save a changed household, and update whose statistics and lists each affected game is in."""
    before = read_household(connection)
    write_household(connection, after)
    moved = {each for each in before.profiles if _owner_of(before, each) != _owner_of(after, each)}
    if moved:
        reassign(connection, after, moved)


def _owner_of(household: Household, person_id: str) -> tuple[str, bool] | None:
    """Return the main id of the person with a player id and whether they are removed, or None if unknown."""
    person = household.find(person_id)
    return (person.id, person.removed) if person else None


def reassign(connection: sqlite3.Connection, household: Household, ids: set[str]) -> None:
    """Update whose statistics each game counts for, after the players with these ids have changed.

    Use it after players are merged, separated, removed or brought back. It rewrites the summary rows of their
    games, and works out again which copies of a game are duplicates.
    """
    for (people,) in connection.execute("SELECT DISTINCT people FROM games WHERE people NOTNULL").fetchall():
        if not ids.isdisjoint(people.split()):
            rows = connection.execute(
                "SELECT id, duplicate FROM games WHERE people = ?", (people,)
            ).fetchall()
            for duplicate in (False, True):
                games = [game_id for game_id, flag in rows if flag == duplicate]
                hand_over(connection, games, Owners(household, people.split(), duplicate))
    forks = connection.execute("SELECT id FROM games WHERE id GLOB '*~*'").fetchall()
    if forks:
        from game.session.store.merging import family_of, mark_duplicates  # kept out of the launch

        for name, kind in product({family_of(game_id) for (game_id,) in forks}, all_kinds()):
            mark_duplicates(connection, kind, name, household)


def sum_up_again(connection: sqlite3.Connection, watch: Watch = unwatched) -> None:
    """Rebuild the summary rows of the records that a migration or a repair has marked as out of date.

    The mark is a NULL in the ``people`` column. A record that cannot be read, or is of an unknown kind, keeps
    its old summary and its old player.
    """
    stale = connection.execute("SELECT id FROM games WHERE people ISNULL ORDER BY rowid").fetchall()
    if not stale:
        return
    household = read_household(connection)
    enrolment = SeatMatcher(household)
    kinds = {kind.name: kind for kind in all_kinds()}
    sql = "SELECT kind, touched, CAST(held AS BLOB), CAST(record AS BLOB) FROM games WHERE id = ?"
    for (game_id,) in watch(stale, "updating"):
        kind_name, touched, held, data = connection.execute(sql, (game_id,)).fetchone()
        if kind := kinds.get(kind_name):
            with suppress(RecordError):
                record = enrolled(kind, kind.load(data, None).amended(id=game_id), enrolment)
                put(connection, kind, record, household, touched, held_in(held))
    owners = ", ".join(
        f"(SELECT player FROM {table} WHERE {table}.id = games.id)"
        for table in dict.fromkeys((*OLD_OWNER_TABLES, *summary_tables()))
    )
    connection.execute(f"UPDATE games SET people = coalesce({owners}, '') WHERE people ISNULL")
    add_newcomers(connection, enrolment.newcomers.values())
    reassign(connection, read_household(connection), set())
