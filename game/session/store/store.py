"""The `Store` class: the open save file, with its settings, people, games, statistics and rule sets."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from game.platform.database import savefile
from game.platform.database.database import Database
from game.platform.database.maintenance import Maintenance
from game.platform.database.progress import Watch, unwatched
from game.platform.database.settings import Settings
from game.platform.folders import SAVE_NAME
from game.platform.registry import LazyImports
from game.session.store.games import Games
from game.session.store.kinds import is_damaged_record
from game.session.store.mistakes import Puzzles
from game.session.store.ownership import sum_up_again
from game.session.store.people import People
from game.session.store.rule_sets import RuleSets
from game.session.store.standings import Standings
from game.session.store.stats import Stats

T = TypeVar("T")

_lazy = LazyImports(__package__)  # repairing and rescuing are rare, so they are kept out of the launch
_MAINTENANCE = Maintenance(sum_up_again, is_damaged_record, _lazy("repair:repair"), _lazy("restoring:rescue"))


class Store:
    """The open save file, with an object for each thing that is kept in it."""

    def __init__(self, folder: Path | None, watch: Watch = unwatched) -> None:
        """Open the save file in a folder, or with no folder an empty one in memory.

        ``watch`` is given the progress of any migration or repair.
        """
        self.database = Database(folder and folder / SAVE_NAME, _MAINTENANCE, watch)
        self.settings = Settings(self.database)
        self.people = People(self.database, self.settings)
        self.games = Games(self.database, self.people)
        self.stats = Stats(self.database, self.people)
        self.standings = Standings(self.database)
        self.puzzles = Puzzles(self.database, self.people, self.games)
        self.rule_sets = RuleSets(self.database)
        self.backed_up: object = None
        """The database's latest unsaved write at the time of the player's last backup, or None.

        While this is still the latest, the backup holds all the changes that could not be saved.
        """
        self._parts: dict[object, object] = {}

    def part(self, make: Callable[["Store"], T]) -> T:
        """Return the one instance of a feature's store class, creating it from this store on first use."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(T, self._parts[make])

    def close(self) -> None:
        self.settings.resume_writing()
        self.database.close()


def migrate_file(path: Path, watch: Watch) -> None:
    """Bring a save file up to the newest format. Any thread may call this."""
    savefile.connect(path, 0, lambda connection: sum_up_again(connection, watch)).close()
