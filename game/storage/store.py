"""One save file, with everything that is kept in it."""

import sqlite3
from pathlib import Path

from engine import YachtError
from game.storage import savefile
from game.storage.answers import Answers
from game.storage.awards import Awards
from game.storage.database import Database
from game.storage.folders import SAVE_NAME
from game.storage.games import Games
from game.storage.lineup import Lineup
from game.storage.people import People
from game.storage.puzzles import Puzzles
from game.storage.rule_sets import RuleSets
from game.storage.settings import Settings
from game.storage.standings import Standings
from game.storage.stats import Stats
from game.storage.voyages import Voyages


class Store:
    def __init__(self, folder: Path, database: Database | None = None) -> None:
        self.database = database or Database(folder / SAVE_NAME)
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

    @classmethod
    def of_copy(cls, path: Path) -> "Store":
        """Open any save file in memory, so that nothing done here changes it. Raises `YachtError`."""
        try:
            return cls(path.parent, Database(path, savefile.in_memory(path.absolute())))
        except OSError as error:
            raise YachtError(
                f"cannot read {path}: {error.strerror}", code="cannot-read", cause=error.strerror
            ) from None
        except savefile.NewerFormatError:
            raise YachtError(f"{path} is from a newer release", code="newer-format") from None
        except sqlite3.DatabaseError:
            raise YachtError(f"{path} is not a whole save file", code="not-a-save") from None

    def close(self) -> None:
        self.settings.resume_writing()
        self.database.close()
