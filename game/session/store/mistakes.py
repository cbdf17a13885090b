"""Puzzles made from the player's own past mistakes, each repeated until it is answered correctly."""

from functools import cache
from itertools import islice
from typing import NamedTuple

from game.platform.database.database import Database
from game.session.puzzles import has_enough_moves
from game.session.store.games import Games
from game.session.store.people import People
from game.session.store.stats import NEWEST_SEATS

WORTH_PRACTISING = 1.0
"""The fewest points that a mistake must have cost to become a puzzle."""
HAND = 12
"""How many of the latest unsolved mistakes are offered as puzzles. With few, a failed one soon recurs."""
_MOST_LOOKED_AT = 4 * HAND
"""How many unsolved mistakes are looked through to fill a hand. Each may need its game replayed."""


class Mistake(NamedTuple):
    """The place of a mistake: a game's id, and the index of the move."""

    game: str
    ply: int


class Puzzles:
    """The current player's unsolved mistakes, as puzzles to practise."""

    def __init__(self, database: Database, people: People, games: Games) -> None:
        self._database = database
        self._people = people
        self._games = games

    def hand(self) -> list[Mistake]:
        """Return a limited batch of the current player's most recent unsolved mistakes, to use as puzzles.

        The batch is sorted by fewest attempts, and then by most points lost. A position with too few moves to
        make a puzzle is left out.
        """
        rows = self._database.read(
            "SELECT game, ply, tries, lost FROM seats CROSS JOIN mistakes USING (game, seat)"
            f" WHERE player = ? AND NOT solved AND lost >= ? {NEWEST_SEATS} LIMIT ?",
            self._people.current.id,
            WORTH_PRACTISING,
            _MOST_LOOKED_AT,
        )
        record_of = cache(self._games.get)
        fair = (
            (tries, -lost, Mistake(game, ply))
            for game, ply, tries, lost in rows
            if (record := record_of(game)) and has_enough_moves(record.states[ply].position)
        )
        return [mistake for *_order, mistake in sorted(islice(fair, HAND))]

    def answer(self, mistake: Mistake, right: bool) -> None:
        """Record one more attempt at a mistake's puzzle, and mark it as solved if the answer was right."""
        sql = "UPDATE mistakes SET tries = tries + 1, solved = max(solved, ?) WHERE game = ? AND ply = ?"
        self._database.write(lambda connection: connection.execute(sql, (right, *mistake)))
