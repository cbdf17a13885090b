"""The player's own mistakes, dealt again until each is answered right."""

from typing import NamedTuple

from game.platform.database.database import Database
from game.session.store.people import People
from game.session.store.stats import NEWEST_SEATS

WORTH_PRACTISING = 1.0
"""The least that a mistake must have cost to become a puzzle."""
HAND = 12
"""Puzzles are dealt from this many of the latest, so that a missed one soon comes round again."""


class Mistake(NamedTuple):
    game: str
    ply: int


class Puzzles:
    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people

    def hand(self) -> list[Mistake]:
        """Return the latest unsolved mistakes: the least tried first, then the costliest."""
        rows = self._database.read(
            "SELECT game, ply, tries, lost FROM seats CROSS JOIN mistakes USING (game, seat)"
            f" WHERE player = ? AND NOT solved AND lost >= ? {NEWEST_SEATS} LIMIT ?",
            self._people.current.id,
            WORTH_PRACTISING,
            HAND,
        )
        return [Mistake(*row[:2]) for row in sorted(rows, key=lambda row: (row[2], -row[3]))]

    def answer(self, mistake: Mistake, right: bool) -> None:
        sql = "UPDATE mistakes SET tries = tries + 1, solved = max(solved, ?) WHERE game = ? AND ply = ?"
        self._database.write(lambda connection: connection.execute(sql, (right, *mistake)))
