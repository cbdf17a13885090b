"""The answers given to puzzles, from which the sets, the bests and the rating are read."""

from typing import NamedTuple

from game.play.puzzles import FIRST_RATING, SET_SIZE
from game.storage.database import Database


class Answer(NamedTuple):
    round: str
    """The id of its set."""
    number: int
    theme: str
    """The set's."""
    puzzle: str
    points: int
    rating: int
    """The player's, after it."""
    answered: float


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, answer: Answer) -> None:
        """A second try takes the place of the first."""
        sql = f"REPLACE INTO answers ({', '.join(Answer._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._database.write(lambda connection: connection.execute(sql, answer))

    def rating(self) -> int:
        rows = self._database.read("SELECT rating FROM answers ORDER BY rowid DESC LIMIT 1")
        return int(rows[0][0]) if rows else FIRST_RATING

    def seen(self) -> list[str]:
        """List the puzzles that have been answered, the latest last."""
        sql = "SELECT puzzle FROM answers GROUP BY puzzle ORDER BY max(rowid)"
        return [puzzle for (puzzle,) in self._database.read(sql)]

    def unfinished(self, theme: str) -> list[Answer]:
        """Return the answers of a theme's latest set, unless that is complete."""
        latest = "SELECT round FROM answers WHERE theme = ? ORDER BY rowid DESC LIMIT 1"
        sql = f"SELECT {', '.join(Answer._fields)} FROM answers WHERE round = ({latest}) ORDER BY number"
        rows = self._database.read(sql, theme)
        return list(map(Answer._make, rows)) if len(rows) < SET_SIZE else []

    def bests(self) -> dict[str, int]:
        """Give the best score of a complete set, by theme."""
        sets = "SELECT theme, sum(points) AS score FROM answers GROUP BY round HAVING count(*) = ?"
        return dict(self._database.read(f"SELECT theme, max(score) FROM ({sets}) GROUP BY theme", SET_SIZE))
