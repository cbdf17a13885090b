"""Starting and resuming games, and how each mode stands."""

import secrets
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from engine import Mode, Player, Record, Rules, daily_date
from game.matches.match import Match
from game.play.clock import Clock
from game.play.dailies import check_day
from game.play.modes import DAILY, FRIENDS_SLOT, GameMode, day_slot, slot_of
from game.play.results import Result
from game.play.seating import Seating
from game.storage.games import Games, Saved
from game.storage.stats import Best, Stats


class Standing(NamedTuple):
    """How things stand in a mode. The last two are the daily's alone."""

    mode: GameMode
    today: date
    waiting: Record | None
    best: Best
    result: Result | None = None
    streak: int = 0


class Lobby:
    def __init__(self, games: Games, stats: Stats, clock: Clock) -> None:
        self._games, self._stats, self._clock = games, stats, clock

    @property
    def today(self) -> date:
        return self._clock().date()

    def standing(self, mode: GameMode) -> Standing:
        today = self.today
        saved = self._games.waiting(day_slot(Mode.DAILY, today) if mode.daily else mode.id)
        standing = Standing(mode, today, saved.record if saved else None, self._stats.best(mode.board))
        if not mode.daily:
            return standing
        result = self._stats.dailies(today, today).get(today.isoformat())
        return standing._replace(result=result, streak=self._stats.streak(self._clock()).current)

    def waiting(self, slot: str) -> Saved | None:
        return self._games.waiting(slot)

    def unfinished(self) -> Iterator[Saved]:
        """Give every unfinished game, the last played first."""
        return self._games.unfinished()

    def count_unfinished(self) -> int:
        return self._games.count_unfinished()

    def in_the_way_of(self, record: Record) -> Saved | None:
        """Return the unfinished game that a new one would replace. Each table of friends keeps its own."""
        if (slot := slot_of(record)) != FRIENDS_SLOT:
            return self._games.waiting(slot)
        table = record.rules, record.players
        games = self._games.unfinished(slot)
        return next((saved for saved in games if (saved.record.rules, saved.record.players) == table), None)

    def discard(self, record: Record) -> None:
        self._games.discard(record)

    def new(
        self, rules: Rules, players: tuple[Player, ...], mode: Mode = Mode.FREE, seed: str | None = None
    ) -> Match:
        seed = secrets.token_hex(12) if seed is None else seed
        record = Record(rules, seed, players, id=secrets.token_hex(16), mode=mode, started=self._clock())
        return self.resume(Saved(record))

    def new_for(self, seating: Seating) -> Match:
        return self.new(seating.rules, seating.players, seating.mode)

    def resume(self, saved: Saved) -> Match:
        return Match(self._games, self._clock, saved)

    def at(self, mode: GameMode) -> Match:
        """Resume a mode's unfinished game, or start one."""
        if mode.daily:
            return self.daily(self.today)
        saved = self._games.waiting(mode.id)
        return self.resume(saved) if saved else self.new(mode.rules, mode.players)

    def rematch(self, record: Record) -> Match:
        """Play again with the same rules and seats; after a daily, on the same dice."""
        if day := daily_date(record):
            return self.daily(min(day, self.today))
        mode = Mode.FRIENDS if slot_of(record) == FRIENDS_SLOT else Mode.FREE
        return self.new(record.rules, record.players, mode)

    def has_more_of_the_day(self, record: Record) -> bool:
        """Whether a rematch of a daily would take up an unfinished game on its dice."""
        day = daily_date(record)
        return day is not None and self._waiting_on(day) is not None

    def daily(self, day: date) -> Match:
        """Resume or start a day's daily; once that is finished, a practice run on its dice."""
        check_day(day, self.today)
        if saved := self._waiting_on(day):
            return self.resume(saved)
        mode = Mode.PRACTICE if self._games.daily(day) else Mode.DAILY
        return self.new(DAILY.rules, DAILY.players, mode, day.isoformat())

    def settled_daily(self, day: date) -> Record | None:
        """Return the game that is a day's score, unless an unfinished daily of that day comes first."""
        return None if self._games.waiting(day_slot(Mode.DAILY, day)) else self._games.daily(day)

    def _waiting_on(self, day: date) -> Saved | None:
        saved = self._games.waiting(day_slot(Mode.DAILY, day))
        if not saved and self._games.daily(day):
            return self._games.waiting(day_slot(Mode.PRACTICE, day))
        return saved
