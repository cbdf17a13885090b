"""Storing the answers to puzzles, and querying them for unfinished sets, best scores and the rating."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine import RULES, YACHT_DICE
from game.platform.database.settings import Setting
from game.session.puzzles import FIRST_RATING, SET_SIZE
from game.session.store.store import Store

PUZZLE_RULES = Setting("puzzle-rules", YACHT_DICE.id, tuple(RULES))
"""The id of the rules in which Learn offers puzzles and ideas."""


class Answer(NamedTuple):
    """One stored answer to a puzzle."""

    round: str
    """The id of the set that the puzzle was in."""
    number: int
    theme: str
    """The id of the set's topic."""
    puzzle: str
    points: int
    rating: int
    """The player's rating after this answer."""
    answered: float


_COLUMNS = ", ".join(Answer._fields)
_LATEST = "ORDER BY answered DESC, line DESC LIMIT 1"


class Answers:
    """The current player's stored answers to puzzles."""

    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._people = store.people

    def put(self, answer: Answer) -> None:
        """Save the current player's answer to a puzzle. A second try overwrites the first try's row."""
        sql = f"REPLACE INTO answers ({_COLUMNS}, player) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        me = self._people.current.id
        self._database.write(lambda connection: connection.execute(sql, (*answer, me)))

    def rating(self) -> int:
        rows = self._read(f"SELECT rating FROM mine {_LATEST}")
        return int(rows[0][0]) if rows else FIRST_RATING

    def seen(self) -> list[str]:
        """Return the codes of the puzzles that the player has answered, the most recent last."""
        sql = "SELECT puzzle FROM mine GROUP BY puzzle ORDER BY max(answered), max(line)"
        return [puzzle for (puzzle,) in self._read(sql)]

    def unfinished(self, theme: str) -> list[Answer]:
        """Return the answers in the player's latest set on a theme, or an empty list if it is complete."""
        latest = f"SELECT round FROM mine WHERE theme = ? {_LATEST}"
        rows = self._read(f"SELECT {_COLUMNS} FROM mine WHERE round = ({latest}) ORDER BY number", theme)
        return list(map(Answer._make, rows)) if len(rows) < SET_SIZE else []

    def bests(self) -> dict[str, int]:
        """Return a dict from each theme to the player's highest score in a completed set of its puzzles."""
        sets = "SELECT theme, sum(points) AS score FROM mine GROUP BY round HAVING count(*) = ?"
        return dict(self._read(f"SELECT theme, max(score) FROM ({sets}) GROUP BY theme", SET_SIZE))

    def _read(self, sql: str, *values: object) -> Sequence[Any]:
        """Run an SQL query and return its rows. It can select from ``mine``, the current player's answers."""
        ids = self._people.current.ids
        mine = f"SELECT *, rowid AS line FROM answers WHERE player IN ({', '.join('?' for _ in ids)})"
        return self._database.read(f"WITH mine AS ({mine}) {sql}", *ids, *values)
