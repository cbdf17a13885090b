"""Finding stored games."""

from datetime import date, datetime

from engine import Mode, Record, RecordError, Rules
from engine.errors import QUOTE_LIMIT
from game.platform.database.database import Database
from game.session.corrections import later_than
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
        """Return the most recently played unfinished game in a slot, or None."""
        return next(self.unfinished(slot), None)

    def count_unfinished(self) -> int:
        """Count the unfinished games that the current player can resume. Unreadable games are not counted."""
        return len(self._slots())

    def days_waiting(self) -> set[str]:
        """Return the ISO dates of the current player's unfinished dailies."""
        prefix = f"{Mode.DAILY}/"
        return {slot.removeprefix(prefix) for slot in self._slots().values() if slot.startswith(prefix)}

    def daily(self, day: date) -> Record | None:
        """Return the current player's finished daily for a date (never a practice run), or None."""
        sql = "SELECT id FROM results WHERE mode = 'daily' AND player = ? AND seed = ?"
        rows = self._database.read(sql, self._people.current.id, day.isoformat())
        return self.get(rows[0][0]) if rows else None

    def played_on(self, rules: Rules, seed: str) -> list[Record]:
        """List the finished games on these rules and this seed whose first seat was a present player's.

        The current player's come first, and then the others', each from the earliest.
        """
        sql = "SELECT id, seats.player FROM results CROSS JOIN seats ON id = game WHERE seed = ? AND seat = 0"
        sql += " AND fingerprint = ? AND NOT seats.real_dice ORDER BY seats.player != ?, seats.finished"
        rows = self._database.read(sql, seed, rules.fingerprint, self._people.current.id)
        present = {person.id for person in self._people.household.present}
        games = (self.get(game_id) for game_id, player in rows if player in present)
        return [game for game in games if game and game.rules == rules]

    def set_aside(self, record: Record, is_aside: bool, now: datetime) -> Record:
        """Set a finished game aside, so that it counts for nothing, or put it back. Return it as stored.

        The other games of its party go with it.
        """
        sql = "SELECT game FROM seats WHERE party = ? AND game != ?"
        for (game_id,) in self._database.read(sql, record.party, record.id):
            if other := self.get(game_id):
                self._set_aside(other, is_aside, now)
        return self._set_aside(record, is_aside, now)

    def _set_aside(self, record: Record, is_aside: bool, now: datetime) -> Record:
        when = later_than(now, record.set_aside, record.put_back)
        changed = record.amended(set_aside=when) if is_aside else record.amended(put_back=when)
        return self.save(Stored(changed), record)[0].record

    def ungraded(self, shared: bool = True) -> list[str]:
        """List the ids of the finished games that have not been graded, grouped by rule set.

        With ``shared`` false, only games with a single person are listed.
        """
        sql = "SELECT id FROM results WHERE NOT graded AND (? OR player NOT NULL) ORDER BY +rules"
        return [game_id for (game_id,) in self._database.read(sql, shared)]

    def store_grades(self, game_id: str, grades: Grades) -> None:
        self._database.write(lambda connection: put_grades(connection, {game_id: grades}))

    @property
    def is_checkpointing(self) -> bool:
        """Whether SQLite is copying its write-ahead log into the save file. Optional writes should wait."""
        return self._database.is_checkpointing

    def report_unknown_rules(self) -> None:
        """Queue a warning for the player about each stored game whose rules this release does not know.

        An unfinished game that cannot be parsed gets a warning too.
        """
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
        """Return a stored game with its people's current names, for display.

        A daily is relabelled as practice if its player had already finished that date's daily.
        """
        if record.mode is Mode.DAILY and record.outcome.finished:
            sql = "SELECT 1 FROM results WHERE id = ? AND mode = 'practice'"
            if self._database.read(sql, record.id):
                record = record.amended(mode=Mode.PRACTICE)
        return self._people.household.with_current_names(record) if renaming else record
