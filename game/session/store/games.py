"""Finding stored games."""

from datetime import date

from engine import Mode, Record, RecordError, Rules
from engine.errors import QUOTE_LIMIT
from game.platform.database.database import Database
from game.session.results import Grades
from game.session.store.grades import put_grades
from game.session.store.kinds import GAME
from game.session.store.people import People
from game.session.store.records import Records, Stored
from game.session.store.rows import json_in, rules_in_column

Saved = Stored[Record]
"""A game's record, with the dice that are held."""


class Games(Records[Record]):
    """The stored games, and the ways to look them up."""

    def __init__(self, database: Database, people: People) -> None:
        super().__init__(GAME, database, people)

    def waiting(self, slot: str) -> Saved | None:
        """Return the unfinished game at the front of a slot: the one last played."""
        return next(self.unfinished(slot), None)

    def count_unfinished(self) -> int:
        """Count the unfinished games that the current player can take up, apart from unreadable ones."""
        return len(self._slots())

    def days_waiting(self) -> set[str]:
        """Return the ISO dates of the current player's unfinished dailies."""
        prefix = f"{Mode.DAILY}/"
        return {slot.removeprefix(prefix) for slot in self._slots().values() if slot.startswith(prefix)}

    def daily(self, day: date) -> Record | None:
        """Return the game that is the current player's score for a day."""
        sql = "SELECT id FROM results WHERE mode = 'daily' AND player = ? AND seed = ?"
        rows = self._database.read(sql, self._people.current.id, day.isoformat())
        return self.get(rows[0][0]) if rows else None

    def played_on(self, rules: Rules, seed: str) -> Record | None:
        """Return the first game that the current player finished on these dice, in the first seat."""
        sql = "SELECT id FROM seats CROSS JOIN results ON id = game WHERE seats.player = ? AND seat = 0"
        sql += " AND fingerprint = ? AND seed = ? AND NOT seats.real_dice ORDER BY seats.finished LIMIT 1"
        rows = self._database.read(sql, self._people.current.id, rules.fingerprint, seed)
        return self.get(rows[0][0]) if rows else None

    def ungraded(self, shared: bool = True) -> list[str]:
        """List the finished games that the solver has not seen yet, those by the same rules together."""
        sql = "SELECT id FROM results WHERE NOT graded AND (? OR player NOT NULL) ORDER BY +rules"
        return [game_id for (game_id,) in self._database.read(sql, shared)]

    def store_grades(self, game_id: str, grades: Grades) -> None:
        self._database.write(lambda connection: put_grades(connection, {game_id: grades}))

    @property
    def is_checkpointing(self) -> bool:
        """Whether the log is being moved into the file, so that writes that can wait should do so."""
        return self._database.is_checkpointing

    def report_unknown_rules(self) -> None:
        """Add a notice for each game that lists leave out because this release lacks its rules."""
        for (rules,) in self._database.read("SELECT DISTINCT rules FROM results"):
            if not rules_in_column(rules):
                for (game_id,) in self._database.read("SELECT id FROM results WHERE rules = ?", rules):
                    self._report(game_id, RecordError(code="unknown-rules", rules=rules[:QUOTE_LIMIT]))
        sql = "SELECT id, CAST(record AS BLOB) FROM games WHERE slot IS NOT NULL AND +kind = ?"
        for game_id, data in self._database.read(sql, GAME.name):
            try:
                GAME.from_json(json_in(data))
            except RecordError as error:
                self._report(game_id, error)

    def _as_shown(self, record: Record, renaming: bool = True) -> Record:
        """Return a game with its people's current names, and as practice if an earlier daily counts."""
        if record.mode is Mode.DAILY and record.outcome.finished:
            sql = "SELECT 1 FROM results WHERE id = ? AND mode = 'practice'"
            if self._database.read(sql, record.id):
                record = record.amended(mode=Mode.PRACTICE)
        return self._people.household.with_current_names(record) if renaming else record
