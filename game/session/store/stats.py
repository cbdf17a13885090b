"""Queries about finished games. They are answered from indexes, so none slows as games pile up."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any, NamedTuple

from engine import RULES, Rules
from game.platform.database.database import Database
from game.session.dailies import Streak, streak_of
from game.session.modes import DAILY
from game.session.players.people import Person
from game.session.results import Result
from game.session.store.people import People
from game.session.store.rows import RESULT_COLUMNS, results_from, rules_in_column
from game.session.store.rule_sets import apart_from_built_in

NEWEST_FIRST = "ORDER BY finished DESC, rowid DESC"
NEWEST_SEATS = "ORDER BY seats.finished DESC, seats.rowid DESC"
_PLAYABLE = f"(+rules IN ({', '.join(map(repr, RULES))}) OR +rules GLOB '{{*')"
"""The SQL condition that leaves out games by rules that this release lacks.

The plus keeps SQLite from using the index on the rules.
"""
_LISTED = f"NOT hidden AND {_PLAYABLE}"
_MY_RESULTS = f"seats CROSS JOIN results ON id = game WHERE seats.player = ? AND {_PLAYABLE}"
_MY_COLUMNS = ", ".join(
    f"{'seats' if name in ('total', 'hinted', 'accuracy') else 'results'}.{name}" for name in Result._fields
)
_GRADED = "seats WHERE {mine} AND accuracy NOT NULL AND NOT real_dice"
"""The SQL for a player's own rows in their graded games.

Games with real dice are left out: only their choices of box are graded, so their accuracy is not comparable.
"""
_LATELY = 200
"""How many games a question about recent play looks back over."""


class Best(NamedTuple):
    """The highest score in one game mode, and the highest made without hints. Either may be None."""

    score: int | None
    unaided: int | None

    @property
    def hinted(self) -> bool:
        return self.score != self.unaided


class Tally(NamedTuple):
    """A player's wins, draws and losses against one rival."""

    wins: int = 0
    draws: int = 0
    losses: int = 0


class Stats:
    """The statistics of the current player. `of` returns another's, or the whole household's."""

    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._read = database.read
        self._people = people
        self._whose: Callable[[], str | None] = lambda: people.current.id

    def of(self, person: Person | None) -> "Stats":
        """Return the statistics of one person, or with None of the whole household."""
        stats = Stats(self._database, self._people)
        stats._whose = lambda: person.id if person else None
        return stats

    def best(self, board: str, without: str | None = None) -> Best:
        """Return the best score and the best without hints in one mode, ignoring the game ``without``."""
        sql = "SELECT total FROM results WHERE {mine} AND board = ? AND hinted = ? AND id IS NOT ?"
        sql += " ORDER BY total DESC LIMIT 1"
        unaided = [total for (total,) in self._ask(sql, board, False, without)]
        hinted = [total for (total,) in self._ask(sql, board, True, without)]
        return Best(max(unaided + hinted, default=None), max(unaided, default=None))

    def boards(self) -> dict[str, Rules]:
        """Return a dict with an item for each best-score list in which the player has a finished game.

        The key is the list's key, such as "yacht/solo", and the value is the `Rules` of its latest game.
        """
        latest = "SELECT max(rowid) FROM results WHERE {mine} AND board IS NOT NULL GROUP BY board"
        rows = self._ask(f"SELECT board, rules FROM results WHERE rowid IN ({latest}) ORDER BY board")
        return {board: self._listed(rules) for board, column in rows if (rules := rules_in_column(column))}

    def scores(self, board: str) -> Counter[int]:
        """Return a `Counter` from final score to number of games, for one mode's best-score list."""
        sql = "SELECT total, count(*) FROM results WHERE {mine} AND board = ? GROUP BY 1"
        return Counter(dict(self._ask(sql, board)))

    def tally(self, rival: str) -> Tally:
        counts = dict(
            self._ask("SELECT outcome, count(*) FROM results WHERE {mine} AND rival = ? GROUP BY 1", rival)
        )
        return Tally(*(counts.get(outcome, 0) for outcome in (1, 0, -1)))

    def outcomes(self, rival: str, limit: int, without: str | None = None) -> list[int]:
        """List the latest outcomes against a rival, newest first, ignoring the game ``without``."""
        sql = "SELECT outcome FROM results WHERE {mine} AND rival = ? AND id IS NOT ?"
        sql += f" {NEWEST_FIRST} LIMIT ?"
        return [outcome for (outcome,) in self._ask(sql, rival, without, limit)]

    def streak(self, now: datetime) -> Streak:
        days = []
        for (seed,) in self._ask("SELECT seed FROM results WHERE {mine} AND mode = 'daily' AND on_time"):
            with suppress(ValueError, TypeError):
                days.append(date.fromisoformat(seed))
        return streak_of(days, now)

    def dailies(self, first: date, last: date) -> dict[str, Result]:
        """Return the results of the dailies from one day to another, by ISO date."""
        sql = (
            f"SELECT {RESULT_COLUMNS} FROM results WHERE {{mine}} AND mode = 'daily' AND seed BETWEEN ? AND ?"
        )
        return {each.seed: each for each in self._results(self._ask(sql, str(first), str(last)))}

    def others_on(self, day: date) -> list[tuple[Person, Result]]:
        """List (person, result) for each other player who finished a date's daily, highest first."""
        sql = f"SELECT {RESULT_COLUMNS} FROM results WHERE mode = 'daily' AND seed = ? AND player != ?"
        sql += " AND NOT hidden ORDER BY total DESC, finished"
        results = self._results(self._read(sql, str(day), self._whose()))
        household = self._people.household
        return [(person, result) for result in results if (person := household.find(result.player))]

    def has_played(self, rules: Rules | None = None) -> bool:
        """Return whether the player has finished a game with these rules or, given no rules, any game."""
        if rules:
            sql = "SELECT 1 FROM seats WHERE {mine} AND fingerprint = ? LIMIT 1"
            return bool(self._ask(sql, rules.fingerprint))
        return bool(self._ask("SELECT 1 FROM seats WHERE {mine} LIMIT 1"))

    def against_par(self) -> list[tuple[str, int]]:
        """List (ISO date, score minus par) for each of the player's graded dailies, oldest first."""
        sql = (
            "SELECT seed, total - par FROM results WHERE {mine} AND board = ? AND par NOT NULL ORDER BY seed"
        )
        return list(self._ask(sql, DAILY.board))

    def count(self) -> int:
        """Count the finished games."""
        if not (me := self._whose()):
            return int(self._read(f"SELECT count(*) FROM results WHERE {_LISTED}")[0][0])
        return int(self._read(f"SELECT count(*) FROM {_MY_RESULTS}", me)[0][0])

    def recent(self, limit: int = -1, skip: int = 0) -> list[Result]:
        """List a `Result` for each finished game, newest first, skipping ``skip`` and stopping at ``limit``.

        In one player's statistics, each result has that player's own total, accuracy and use of hints.
        """
        if not (me := self._whose()):
            sql = f"SELECT {RESULT_COLUMNS} FROM results WHERE {_LISTED} {NEWEST_FIRST} LIMIT ? OFFSET ?"
            return self._results(self._read(sql, limit, skip))
        sql = f"SELECT {_MY_COLUMNS} FROM {_MY_RESULTS} {NEWEST_SEATS} LIMIT ? OFFSET ?"
        return self._results(self._read(sql, me, limit, skip))

    def set_aside(self) -> list[Result]:
        """List a `Result` for each game that anyone has set aside, newest first."""
        sql = f"SELECT {RESULT_COLUMNS} FROM results WHERE set_aside AND {_PLAYABLE} {NEWEST_FIRST}"
        return self._results(self._read(sql))

    def served_wins(self, results: Iterable[Result]) -> set[str]:
        """Return the ids of those of some games that five alike on a first roll ended."""
        sql = "SELECT 1 FROM results WHERE id = ? AND served_win"
        return {each.id for each in results if each.rules.served_wins and self._read(sql, each.id)}

    def latest_own_game(self) -> Result | None:
        """Return the player's latest finished game of those played solo or against one rival, or None.

        Dailies, challenges and chosen seeds are passed over. Only the last `_LATELY` games are looked at.
        """
        lately = f"SELECT game FROM seats WHERE {{mine}} {NEWEST_SEATS} LIMIT {_LATELY}"
        sql = f"SELECT {RESULT_COLUMNS} FROM ({lately}) CROSS JOIN results ON id = game"
        sql += " WHERE board NOT NULL AND NOT daily ORDER BY finished DESC, results.rowid DESC LIMIT 1"
        return next(iter(self._results(self._ask(sql))), None)

    def latest_rules(self) -> dict[Rules, float]:
        """Return the rule sets of the household's last `_LATELY` games, each with when it was last played."""
        lately = f"SELECT rules, finished FROM results WHERE {_LISTED} {NEWEST_FIRST} LIMIT {_LATELY}"
        rows = self._read(f"SELECT rules, max(finished) FROM ({lately}) GROUP BY rules")
        return {rules: finished or 0 for column, finished in rows if (rules := rules_in_column(column))}

    def numbers(self) -> dict[str, int]:
        """Return a dict from game id to its position among all players' finished games; 1 is newest."""
        rows = self._read(f"SELECT id FROM results WHERE {_LISTED} {NEWEST_FIRST}")
        return {game_id: number for number, (game_id,) in enumerate(rows, 1)}

    def accuracies(self, limit: int, rules: Rules | None = None) -> list[float]:
        """List the player's accuracy in their latest graded games, by one rule set or any, oldest first."""
        sql = f"SELECT accuracy FROM {_GRADED} AND fingerprint IS coalesce(?, fingerprint)"
        sql += f" {NEWEST_SEATS} LIMIT ?"
        return [accuracy for (accuracy,) in reversed(self._ask(sql, rules and rules.fingerprint, limit))]

    def latest_seats(self, limit: int) -> list[tuple[str, int]]:
        """List the game's id and the player's seat for each of their latest graded games, newest first."""
        return list(self._ask(f"SELECT game, seat FROM {_GRADED} {NEWEST_SEATS} LIMIT ?", limit))

    def _ask(self, sql: str, *values: object) -> Sequence[Any]:
        """Run an SQL query and return its rows, with ``{mine}`` replaced by a filter for the player."""
        me = self._whose()
        return self._read(
            sql.replace("{mine}", "player = ?" if me else "? ISNULL AND NOT hidden"), me, *values
        )

    def _results(self, rows: Sequence[Any]) -> list[Result]:
        results = list(results_from(rows, self._people.household))
        listed = {rules: self._listed(rules) for rules in {each.rules for each in results}}
        return [
            each if listed[each.rules] is each.rules else each._replace(rules=listed[each.rules])
            for each in results
        ]

    def _listed(self, rules: Rules) -> Rules:
        return apart_from_built_in(self._database, rules)
