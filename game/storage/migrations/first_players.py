"""The part of the migration to format 5 that makes players, and gives them the games that are there.

It works on the records' JSON, and replays only the games that several people have finished.
"""

import json
import secrets
import sqlite3
from contextlib import suppress
from typing import Any

from engine import YACHT, Player, Record, RecordError
from game.play.modes import is_among_friends
from game.play.people import Help, Household, Person, id_from
from game.play.results import result_of
from game.play.seats import YOU, people
from game.play.standings import keys_of, seat_results
from game.storage.household import write_household
from game.storage.rows import checksum, compact, load, rules_in_column
from game.storage.writing import put_seats, victory_column


def give_games_to_players(connection: sqlite3.Connection) -> None:
    household = Household([Person(_first_id(connection), YOU.name)])
    games = connection.execute(
        "SELECT id, CAST(record AS BLOB), checksum, rules FROM games LEFT JOIN results USING (id)"
        " ORDER BY results.rowid ISNULL, results.rowid"
    )
    for game_id, data, stored_sum, rules in games.fetchall():
        seats = {0: household.first.id}  # a damaged game stays where it was listed
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            fields = json.loads(data)
            household, seats = _seat(household, fields)
            was_sound, data = stored_sum == checksum(data), compact(fields).encode()
            connection.execute(
                "UPDATE games SET record = ?, checksum = ? WHERE id = ?",
                (data.decode(), checksum(data) if was_sound else None, game_id),
            )
        if len(seats) == 1:
            connection.execute("UPDATE games SET owner = ? WHERE id = ?", (*seats.values(), game_id))
        if rules is not None:
            _give_result(connection, household, game_id, data, rules, seats)
    settings = dict(connection.execute("SELECT key, value FROM settings"))
    with suppress(ValueError, TypeError, KeyError):
        lineup = [{"name": name, "kind": kind} for name, kind in json.loads(settings["lineup"])["seats"]]
        household = _seat(household, {"players": lineup})[0]
    aid = Help.COACH if settings.get("coach") == "true" else Help.HINTS
    write_household(connection, Household(person._replace(help=aid) for person in household.everyone))
    connection.execute("UPDATE answers SET player = ?", (household.first.id,))


def _first_id(connection: sqlite3.Connection) -> str:
    """Copies of one save file come to the same id, wherever and whenever each is migrated."""
    sql = "SELECT id FROM games LEFT JOIN results USING (id) ORDER BY finished ISNULL, finished, id LIMIT 1"
    earliest = connection.execute(sql).fetchone()
    return id_from(f"first {earliest[0]}") if earliest else secrets.token_hex(8)


def _seat(household: Household, fields: dict[str, Any]) -> tuple[Household, dict[int, str]]:
    """Write the ids into a record's JSON, and return them by seat. Solo games are the first player's."""
    seats = fields["players"]
    players = [Player(str(seat["name"]), seat["kind"]) for seat in seats]
    if fields.get("mode") != "friends" and not is_among_friends(players):
        ids = {0: household.first.id}
    else:
        household, table = household.enrolled(Record(YACHT, "", tuple(players)))
        ids = {seat: person.id for seat, person in household.seated(table).items()}
    for seat, person_id in ids.items():
        seats[seat]["id"] = person_id
    return household, ids


def _give_result(
    connection: sqlite3.Connection,
    household: Household,
    game_id: str,
    data: bytes,
    column: str,
    seats: dict[int, str],
) -> None:
    if len(seats) == 1:
        ((seat, person_id),), rules = seats.items(), rules_in_column(column)
        connection.execute("UPDATE results SET player = ? WHERE id = ?", (person_id, game_id))
        connection.execute("UPDATE mistakes SET seat = ? WHERE game = ? AND ?", (seat, game_id, seat))
        connection.execute(
            "INSERT INTO seats (game, seat, player, finished, total, hinted, accuracy, real_dice,"
            " fingerprint) SELECT id, ?, player, finished, total, hinted, accuracy, 0, ? FROM results"
            " WHERE id = ?",
            (seat, rules and rules.fingerprint, game_id),
        )
        return
    with suppress(RecordError):
        record = load(data)
        result, figures, keys = result_of(record, game_id), seat_results(record), keys_of(record, household)
        put_seats(connection, record, result, figures, keys)
        connection.execute(
            "UPDATE results SET victory = ?, graded = ? WHERE id = ?",
            (victory_column(result.victory, figures, keys), not people(record), game_id),
        )
