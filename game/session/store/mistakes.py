"""Puzzles made from the player's own past mistakes, each repeated until it is answered correctly."""

from typing import NamedTuple

from game.platform.database.database import Database
from game.session.store.people import People
from game.session.store.stats import NEWEST_SEATS

WORTH_PRACTISING = 1.0
"""The fewest points that a mistake must have cost to become a puzzle."""
HAND = 12
"""How many of the latest unsolved mistakes are offered as puzzles. With few, a failed one soon recurs."""


class Mistake(NamedTuple):
    """The place of a mistake: a game's id, and the index of the move."""

    game: str
    ply: int


class Puzzles:
    """The current player's unsolved mistakes, as puzzles to practise."""

    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people

    def hand(self) -> list[Mistake]:
        """Return a limited batch of the current player's most recent unsolved mistakes, to use as puzzles.

        The batch is sorted by fewest attempts, and then by most points lost.
        """
        rows = self._database.read(
            "SELECT game, ply, tries, lost FROM seats CROSS JOIN mistakes USING (game, seat)"
            f" WHERE player = ? AND NOT solved AND lost >= ? {NEWEST_SEATS} LIMIT ?",
            self._people.current.id,
            WORTH_PRACTISING,
            HAND,
        )
        return [Mistake(*row[:2]) for row in sorted(rows, key=lambda row: (row[2], -row[3]))]

    def answer(self, mistake: Mistake, right: bool) -> None:
        """Record one more attempt at a mistake's puzzle, and mark it as solved if the answer was right."""
        sql = "UPDATE mistakes SET tries = tries + 1, solved = max(solved, ?) WHERE game = ? AND ply = ?"
        self._database.write(lambda connection: connection.execute(sql, (right, *mistake)))
