"""Changing the household, and handing each game's figures to whoever owns them afterwards."""

import sqlite3
from contextlib import suppress

from engine import RecordError
from game.platform.database.progress import Watch, unwatched
from game.session.players.enrolment import Enrolment
from game.session.players.household import Household
from game.session.store.household import add_newcomers, read_household, write_household
from game.session.store.kinds import KINDS
from game.session.store.merging import family_of, mark_duplicates
from game.session.store.rows import held_in
from game.session.store.summaries import Owners, hand_over
from game.session.store.writing import enrolled, put


def change_household(connection: sqlite3.Connection, after: Household) -> None:
    """Store a household in which people may have been merged, parted, removed or brought back."""
    before = read_household(connection)
    write_household(connection, after)
    moved = {each for each in before.profiles if _standing(before, each) != _standing(after, each)}
    if moved:
        reassign(connection, after, moved)


def _standing(household: Household, person_id: str) -> tuple[str, bool] | None:
    person = household.find(person_id)
    return (person.id, person.removed) if person else None


def reassign(connection: sqlite3.Connection, household: Household, ids: set[str]) -> None:
    """Work out again who owns each game that has one of these player ids."""
    for (people,) in connection.execute("SELECT DISTINCT people FROM games WHERE people NOTNULL").fetchall():
        if not ids.isdisjoint(people.split()):
            rows = connection.execute(
                "SELECT id, duplicate FROM games WHERE people = ?", (people,)
            ).fetchall()
            for duplicate in (False, True):
                games = [game_id for game_id, flag in rows if flag == duplicate]
                hand_over(connection, games, Owners(household, people.split(), duplicate))
    forks = connection.execute("SELECT id FROM games WHERE id GLOB '*~*'").fetchall()
    for name in {family_of(game_id) for (game_id,) in forks}:
        for kind in KINDS.values():
            mark_duplicates(connection, kind, name, household)


def sum_up_again(connection: sqlite3.Connection, watch: Watch = unwatched) -> None:
    """Write the summaries of every record that a migration or a repair has left with no ``people``.

    One that cannot be read stays as it is, with whoever its old summary names.
    """
    stale = connection.execute("SELECT id FROM games WHERE people ISNULL ORDER BY rowid").fetchall()
    if not stale:
        return
    household = read_household(connection)
    enrolment = Enrolment(household)
    sql = "SELECT kind, touched, CAST(held AS BLOB), CAST(record AS BLOB) FROM games WHERE id = ?"
    for (game_id,) in watch(stale, "updating"):
        kind_name, touched, held, data = connection.execute(sql, (game_id,)).fetchone()
        with suppress(RecordError):
            kind = KINDS[kind_name]
            record = enrolled(kind, kind.load(data, None).amended(id=game_id), enrolment)
            put(connection, kind, record, household, touched, held_in(held))
    connection.execute(
        "UPDATE games SET people = coalesce((SELECT player FROM results WHERE results.id = games.id),"
        " (SELECT player FROM voyages WHERE voyages.id = games.id), '') WHERE people ISNULL"
    )
    add_newcomers(connection, enrolment.newcomers.values())
    reassign(connection, read_household(connection), set())
