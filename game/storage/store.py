"""One save file, with everything that is kept in it."""

from collections.abc import Iterable
from pathlib import Path

from engine import Mode
from game.play.lineups import outcome_of
from game.storage.database import Database
from game.storage.folders import SAVE_NAME
from game.storage.games import Games
from game.storage.puzzles import Puzzles
from game.storage.rows import Result
from game.storage.settings import Settings
from game.storage.stats import Stats


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / SAVE_NAME)
        self.games = Games(self.database)
        self.stats = Stats(self.database)
        self.puzzles = Puzzles(self.database)
        self.settings = Settings(self.database)

    def outcomes(self, results: Iterable[Result]) -> dict[str, str]:
        """Say who won each of these games that has no one player's score to stand for it, by id."""
        shared = (
            self.games.get(result.id)
            for result in results
            if result.accuracy is None or result.mode == Mode.FRIENDS
        )
        return {record.id: outcome_of(record) for record in shared if record and record.id}

    def close(self) -> None:
        self.database.close()
