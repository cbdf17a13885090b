"""One save file, with everything that is kept in it."""

from pathlib import Path

from game.storage.answers import Answers
from game.storage.database import Database
from game.storage.folders import SAVE_NAME
from game.storage.games import Games
from game.storage.lineup import Lineup
from game.storage.puzzles import Puzzles
from game.storage.rule_sets import RuleSets
from game.storage.settings import Settings
from game.storage.stats import Stats


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / SAVE_NAME)
        self.games = Games(self.database)
        self.stats = Stats(self.database)
        self.puzzles = Puzzles(self.database)
        self.answers = Answers(self.database)
        self.rule_sets = RuleSets(self.database)
        self.settings = Settings(self.database)
        self.lineup = Lineup(self.settings, self.rule_sets)

    def close(self) -> None:
        self.database.close()
