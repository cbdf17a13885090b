"""One save file, with everything that is kept in it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from game.platform.database.database import Database
from game.platform.database.progress import Watch, unwatched
from game.platform.database.settings import Settings
from game.platform.folders import SAVE_NAME
from game.session.store.games import Games
from game.session.store.lineup import Lineup
from game.session.store.mistakes import Puzzles
from game.session.store.people import People
from game.session.store.rule_sets import RuleSets
from game.session.store.standings import Standings
from game.session.store.stats import Stats

T = TypeVar("T")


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
        self.rule_sets = RuleSets(self.database)
        self.lineup = Lineup(self.settings, self.rule_sets, self.people)
        self.backed_up: object = None
        """The last of the writes that were waiting for the disk when a backup was saved."""
        self._parts: dict[object, object] = {}

    def part(self, make: Callable[["Store"], T]) -> T:
        """Return a feature's own part of the store. ``make`` is its class, which is called only once."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(T, self._parts[make])

    def close(self) -> None:
        self.settings.resume_writing()
        self.database.close()


def _rescue(source: sqlite3.Connection) -> Callable[[sqlite3.Connection], object]:
    from game.session.store.restoring import rescue  # seldom needed, so it is kept out of the launch

    return rescue(source)
