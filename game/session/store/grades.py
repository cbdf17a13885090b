"""The solver's grades of finished games. A backup carries them, since grading is slow."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from engine import Record
from engine.fields import Fields
from game.session.results import Grades, Mistake
from game.session.store.rows import checksum, compact

_GRADER = 1
"""The version of the grading. Raise it when that changes, so that older backups are graded again."""
_MOST_POINTS = 10**6


def put_grades(connection: sqlite3.Connection, grades: Mapping[str, Grades]) -> None:
    """Store each game's par, accuracies and mistakes, given by game id. Games already graded are skipped.

    A game that a served win cut short gets no accuracy, which is a share of a whole game's points.
    """
    seats = []
    mistakes = []
    for game_id, (par, accuracies, its_mistakes) in grades.items():
        accuracy = accuracies[0][1] if len(accuracies) == 1 else None
        sql = "UPDATE results SET par = ?, accuracy = iif(served_win, NULL, ?), graded = 1"
        if connection.execute(f"{sql} WHERE id = ? AND NOT graded", (par, accuracy, game_id)).rowcount:
            seats += [(accuracy, game_id, seat) for seat, accuracy in accuracies]
            mistakes += [(game_id, *mistake) for mistake in its_mistakes]
    sql = "UPDATE seats SET accuracy = ? WHERE game = ? AND seat = ? AND NOT served_win"
    connection.executemany(sql, seats)
    connection.executemany(
        "INSERT INTO mistakes (game, ply, seat, slip, lost) VALUES (?, ?, ?, '', ?) ON CONFLICT (game, ply)"
        " DO UPDATE SET (seat, lost) = (excluded.seat, excluded.lost)",
        mistakes,
    )


def grades_to_json(connection: sqlite3.Connection) -> list[Fields]:
    """Return every graded game's par, accuracies and mistakes as JSON data for a backup.

    Each item has a checksum over the grades and the game's record, so that stale grades can be detected.
    """
    accuracies = defaultdict(list)
    for game_id, *row in connection.execute(
        "SELECT game, seat, accuracy FROM seats WHERE accuracy NOTNULL ORDER BY game, seat"
    ):
        accuracies[game_id].append(row)
    mistakes = defaultdict(list)
    for game_id, *row in connection.execute("SELECT game, ply, seat, lost FROM mistakes WHERE lost"):
        mistakes[game_id].append(row)
    entries = []
    sql = "SELECT id, checksum, par FROM results JOIN games USING (id) WHERE graded ORDER BY id"
    for game_id, record_sum, par in connection.execute(sql):
        figures = [par, accuracies[game_id], mistakes[game_id]]
        entries.append({"game": game_id, "figures": figures, "check": _check(record_sum, figures)})
    return entries


def take_grades(connection: sqlite3.Connection, entries: Iterable[object], games: Iterable[Record]) -> None:
    """Store the grades from a backup for games that are ungraded here.

    Grades with a wrong checksum or impossible values are skipped, and those games are graded later.
    """
    sql = "SELECT id, checksum FROM results JOIN games USING (id) WHERE NOT graded"
    waiting = dict(connection.execute(sql))
    plies = {game.id: len(game.moves) for game in games if game.id in waiting}
    grades = {}
    for entry in entries:
        match entry:
            case {"game": str(game_id), "figures": figures, "check": check} if game_id in plies:
                if check == _check(waiting[game_id], figures) and (read := _read(figures, plies[game_id])):
                    grades[game_id] = read
    put_grades(connection, grades)


def _check(record_sum: int | None, figures: object) -> int:
    return checksum(f"{_GRADER} {record_sum} {compact(figures)}".encode(errors="replace"))


def _read(figures: Any, plies: int) -> Grades | None:
    """Parse one game's `Grades` from a backup's JSON, or return None if any value is invalid.

    A value is invalid if it has the wrong type or is out of range, such as a mistake after the last move.
    """
    moves = range(plies)
    with suppress(ValueError, TypeError):
        par, accuracies, mistakes = figures
        if par is not None and not 0 <= par <= _MOST_POINTS:
            return None
        for seat, accuracy in accuracies:
            if seat not in moves or not 0 <= accuracy <= 100:
                return None
        # An older backup has a word for the kind of mistake before its cost.
        read = tuple(Mistake(ply, seat, lost) for ply, seat, *_kind, lost in mistakes)
        for ply, seat, lost in read:
            if not (ply in moves and seat in moves and 0 < lost <= _MOST_POINTS):
                return None
        return Grades(par, tuple(map(tuple, accuracies)), read)
    return None
