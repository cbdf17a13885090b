"""Questions about finished games. Each is answered from an index, so none slows as games pile up."""

from collections import Counter
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from engine import RULES, Rules
from game.play.dailies import Streak, streak_of
from game.play.modes import DAILY
from game.play.results import Result
from game.storage.database import Database
from game.storage.rows import RESULT_COLUMNS, column_for, results_from, rules_in_column

NEWEST_FIRST = "ORDER BY finished DESC, rowid DESC"
_PLAYABLE = f"(+rules IN ({', '.join(map(repr, RULES))}) OR +rules GLOB '{{*')"
"""Games by rules that this release lacks are left out of every list. The plus keeps SQLite off that index."""


class Best(NamedTuple):
    """A board's best score, and its best without hints."""

    score: int | None
    unaided: int | None

    @property
    def hinted(self) -> bool:
        return self.score != self.unaided


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Stats:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    def best(self, board: str, without: str | None = None) -> Best:
        """``without`` is the id of a game to leave out."""
        sql = "SELECT total FROM results WHERE board = ? AND hinted = ? AND id IS NOT ?"
        sql += " ORDER BY total DESC LIMIT 1"
        unaided, hinted = ([total for (total,) in self._read(sql, board, aid, without)] for aid in (0, 1))
        return Best(max(unaided + hinted, default=None), max(unaided, default=None))

    def boards(self) -> dict[str, Rules]:
        """Give each board that has a score, with its rules as they were named in the game last stored."""
        latest = "SELECT max(rowid) FROM results WHERE board IS NOT NULL GROUP BY board"
        rows = self._read(f"SELECT board, rules FROM results WHERE rowid IN ({latest}) ORDER BY board")
        return {board: rules for board, column in rows if (rules := rules_in_column(column))}

    def scores(self, board: str) -> Counter[int]:
        """Count the games at each total."""
        return Counter(
            dict(self._read("SELECT total, count(*) FROM results WHERE board = ? GROUP BY 1", board))
        )

    def tally(self, rival: str) -> Tally:
        counts = dict(self._read("SELECT outcome, count(*) FROM results WHERE rival = ? GROUP BY 1", rival))
        return Tally(*(counts.get(outcome, 0) for outcome in (1, 0, -1)))

    def streak(self, now: datetime) -> Streak:
        days = []
        for (seed,) in self._read("SELECT seed FROM results WHERE mode = 'daily' AND on_time"):
            with suppress(ValueError, TypeError):
                days.append(date.fromisoformat(seed))
        return streak_of(days, now)

    def dailies(self, first: date, last: date) -> dict[str, Result]:
        sql = f"SELECT {RESULT_COLUMNS} FROM results WHERE mode = 'daily' AND seed BETWEEN ? AND ?"
        results = results_from(self._read(sql, first.isoformat(), last.isoformat()))
        return {result.seed: result for result in results}

    def has_played(self, rules: Rules | None = None) -> bool:
        """Whether a game has been finished by these rules, or by any."""
        if rules:
            return bool(self._read("SELECT 1 FROM results WHERE rules = ? LIMIT 1", column_for(rules)))
        return bool(self._read("SELECT 1 FROM results LIMIT 1"))

    def against_par(self) -> list[tuple[str, int]]:
        """Give each daily's date and how far it was above par, oldest first."""
        sql = "SELECT seed, total - par FROM results WHERE board = ? AND par IS NOT NULL ORDER BY seed"
        return list(self._read(sql, DAILY.board))

    def count(self) -> int:
        return int(self._read(f"SELECT count(*) FROM results WHERE {_PLAYABLE}")[0][0])

    def recent(self, limit: int = -1, skip: int = 0) -> list[Result]:
        sql = f"SELECT {RESULT_COLUMNS} FROM results WHERE {_PLAYABLE} {NEWEST_FIRST} LIMIT ? OFFSET ?"
        return list(results_from(self._read(sql, limit, skip)))

    def accuracies(self, limit: int) -> list[float]:
        """Return the accuracy of the latest games, oldest first."""
        sql = f"SELECT accuracy FROM results WHERE accuracy IS NOT NULL {NEWEST_FIRST} LIMIT ?"
        return [accuracy for (accuracy,) in reversed(self._read(sql, limit))]

    def slips(self, limit: int) -> list[tuple[str, float]]:
        """Return the points lost to each kind of slip in the latest games, costliest first."""
        latest = f"SELECT id FROM results WHERE accuracy IS NOT NULL {NEWEST_FIRST} LIMIT ?"
        sql = f"SELECT slip, sum(lost) FROM mistakes WHERE game IN ({latest}) GROUP BY 1 ORDER BY 2 DESC"
        return list(self._read(sql, limit))
