"""The part of the migration to format 5 that creates players, and assigns the saved games to them."""

import json
import secrets
import sqlite3
import unicodedata
from contextlib import suppress
from hashlib import sha256
from itertools import count
from typing import Any

_COLOURS = ("sun", "sky", "rose", "leaf", "amber", "silver", "lagoon", "heather")
_BADGES = ("anchor", "star", "fish", "sail", "moon", "shell", "heart", "crown", "wheel", "whale")
_PERSON_KINDS = ("person", "human", "player", "")

_Players = dict[str, tuple[str, str]]
"""The id and the name of each player, by the name with its case and spacing evened out."""


def give_games_to_players(connection: sqlite3.Connection) -> None:
    """Create a player for each person in the saved games, and write the players' ids into the records.

    Games played alone or against one rival go to a player named "You". In all other games, seats with the
    same name go to one player of that name.
    """
    first_id = _first_id(connection)
    players = {"you": (first_id, "You")}
    games = connection.execute(
        "SELECT id, CAST(record AS BLOB) FROM games LEFT JOIN results USING (id)"
        " ORDER BY results.rowid ISNULL, results.rowid"
    )
    for game_id, data in games.fetchall():
        seats = {0: first_id}  # a damaged game stays where it was listed
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            fields = json.loads(data)
            seats = _seat(players, fields)
            text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
            connection.execute("UPDATE games SET record = ?, checksum = NULL WHERE id = ?", (text, game_id))
        if len(seats) == 1:
            _give_result(connection, game_id, *seats.popitem())
    settings = dict(connection.execute("SELECT key, value FROM settings"))
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        lineup = [{"name": name, "kind": kind} for name, kind in json.loads(settings["lineup"])["seats"]]
        _seat(players, {"players": lineup})
    aid = "coach" if settings.get("coach") == "true" else "hints"
    connection.executemany(
        "INSERT INTO people VALUES (?, ?, ?, ?, ?, 0, 0, '')",
        [
            (*player, _COLOURS[number % len(_COLOURS)], _BADGES[number % len(_BADGES)], aid)
            for number, player in enumerate(players.values())
        ],
    )
    connection.execute("UPDATE answers SET player = ?", (first_id,))


def _first_id(connection: sqlite3.Connection) -> str:
    """Return an id for the default player, "You".

    It is a hash of the earliest game's id, so that copies of one save file agree. With no games it is random.
    """
    sql = "SELECT id FROM games LEFT JOIN results USING (id) ORDER BY finished ISNULL, finished, id LIMIT 1"
    earliest = connection.execute(sql).fetchone()
    return _id_from(f"first {earliest[0]}") if earliest else secrets.token_hex(8)


def _id_from(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _seat(players: _Players, fields: dict[str, Any]) -> dict[int, str]:
    """Write a player id into each person's seat in a record's JSON, and return the ids by seat number.

    A name that is not yet known gets a new player.
    """
    seats = fields["players"]
    people = [number for number, seat in enumerate(seats) if seat["kind"] in _PERSON_KINDS]
    ids: dict[int, str] = {}
    if fields.get("mode") != "friends" and people == [0] and len(seats) <= 2:
        ids[0] = players["you"][0]
    else:
        for seat in people:
            name = str(seats[seat]["name"]).strip() or f"Player {seat + 1}"
            names = (name if number == 1 else f"{name[:190]} {number}" for number in count(1))
            found = (_called(players, each) for each in names)
            ids[seat] = next(each for each in found if each not in ids.values())
    for seat, person_id in ids.items():
        seats[seat]["id"] = person_id
    return ids


def _called(players: _Players, name: str) -> str:
    """Return the id of the player with a name, adding one if there is none."""
    key = " ".join(unicodedata.normalize("NFC", name.casefold()).split())
    return players.setdefault(key, (_id_from(f"0 {key}"), name))[0]


def _give_result(connection: sqlite3.Connection, game_id: str, seat: int, person_id: str) -> None:
    """Assign the result and the mistakes of a one-person game to a player, and add its row to ``seats``.

    The other columns of that row are filled in after the migration, by replaying the game.
    """
    connection.execute("UPDATE results SET player = ? WHERE id = ?", (person_id, game_id))
    connection.execute("UPDATE mistakes SET seat = ? WHERE game = ? AND ?", (seat, game_id, seat))
    connection.execute(
        "INSERT INTO seats (game, seat, player, finished, total, hinted, accuracy, real_dice)"
        " SELECT id, ?, player, finished, total, hinted, accuracy, 0 FROM results WHERE id = ?",
        (seat, game_id),
    )
