"""One save file, with everything that is kept in it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from game.storage.answers import Answers
from game.storage.awards import Awards
from game.storage.database import Database
from game.storage.folders import SAVE_NAME
from game.storage.games import Games
from game.storage.lineup import Lineup
from game.storage.people import People
from game.storage.progress import Watch, unwatched
from game.storage.puzzles import Puzzles
from game.storage.rule_sets import RuleSets
from game.storage.settings import Settings
from game.storage.standings import Standings
from game.storage.stats import Stats
from game.storage.voyages import Voyages


class Store:
    def __init__(self, folder: Path | None, watch: Watch = unwatched) -> None:
        """With no folder, it is an empty one in memory. ``watch`` is shown a migration or a repair."""
        self.database = Database(folder and folder / SAVE_NAME, _rescue, watch)
        self.settings = Settings(self.database)
        self.people = People(self.database, self.settings)
        self.games = Games(self.database, self.people)
        self.stats = Stats(self.database, self.people)
        self.standings = Standings(self.database)
        self.puzzles = Puzzles(self.database, self.people)
        self.answers = Answers(self.database, self.people)
        self.voyages = Voyages(self.database, self.people)
        self.awards = Awards(self.database, self.people)
        self.rule_sets = RuleSets(self.database)
        self.lineup = Lineup(self.settings, self.rule_sets, self.people)

    def close(self) -> None:
        self.settings.resume_writing()
        self.database.close()


def _rescue(source: sqlite3.Connection) -> Callable[[sqlite3.Connection], object]:
    from game.storage.restoring import rescue  # seldom needed, so it is kept out of the launch

    return rescue(source)
