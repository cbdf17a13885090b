"""A game being played. Every change is saved before anything shows it."""

import secrets
from dataclasses import replace
from datetime import date

from engine import YACHT, Mode, Move, Player, Record, Roll, Rules, State, YachtError
from game.play.clock import Clock
from game.play.lineups import SOLO, VERSUS_PIP, YOU, Table, slot_of
from game.storage.games import Games, Saved

FIRST_DAY = date(1938, 1, 1)
"""The calendar goes back to the year by which Yacht was in print."""


class MovedOnError(Exception):
    """Another window moved this game on first. The match now holds that window's version."""


class Match:
    def __init__(self, games: Games, clock: Clock, saved: Saved) -> None:
        self._games, self._clock = games, clock
        self.record, self.held = saved

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def player(self) -> Player:
        return self.record.players[self.state.seat]

    @property
    def other_table(self) -> Table | None:
        """The mode that this game can still be switched to: solo from Pip, or Pip from solo."""
        if self.state.sheets[0].turns_played:
            return None
        return {VERSUS_PIP.slot: SOLO, SOLO.slot: VERSUS_PIP}.get(slot_of(self.record))

    def play(self, move: Move) -> None:
        record = self.record.play(move)
        if record.state.finished:
            record = replace(record, finished=self._clock())
        self._save(record, move.held if isinstance(move, Roll) else frozenset())

    def hold(self, held: frozenset[int]) -> None:
        self._save(self.record, held)

    def undo(self) -> None:
        record = self.record.undo()
        last = record.moves[-1]
        self._save(record, last.held if isinstance(last, Roll) else frozenset())

    def mark_hinted(self) -> None:
        if not self.record.hinted:
            self._save(replace(self.record, hinted=True), self.held)

    def switch_to(self, table: Table) -> None:
        """Change the line-up. Seat 1's dice depend on no other seat, so they stay."""
        self._save(replace(self.record, players=table.players), self.held)

    def _save(self, record: Record, held: frozenset[int]) -> None:
        if not record.moves:  # an untouched game is not worth a Continue
            self.record = record
            return
        (self.record, self.held), accepted = self._games.save(Saved(record, held), self.record)
        if not accepted:
            raise MovedOnError


class Matches:
    """Starts and resumes games."""

    def __init__(self, games: Games, clock: Clock) -> None:
        self._games, self._clock = games, clock

    def new(
        self, rules: Rules, players: tuple[Player, ...], mode: Mode = Mode.FREE, seed: str | None = None
    ) -> Match:
        seed = secrets.token_hex(12) if seed is None else seed
        record = Record(rules, seed, players, id=secrets.token_hex(16), mode=mode, started=self._clock())
        return self.resume(Saved(record))

    def resume(self, saved: Saved) -> Match:
        return Match(self._games, self._clock, saved)

    def at(self, table: Table) -> Match:
        """Resume a mode's unfinished game, or start one."""
        saved = self._games.waiting(table.slot)
        return self.resume(saved) if saved else self.new(table.rules, table.players)

    def daily(self, day: date) -> Match:
        """Resume or start a day's daily; once that is finished, a practice run on its dice."""
        check_day(day, self._clock().date())
        seed = day.isoformat()
        mode = Mode.PRACTICE if self._games.daily(day) else Mode.DAILY
        saved = self._games.waiting(f"{mode}/{seed}")
        return self.resume(saved) if saved else self.new(YACHT, (YOU,), mode, seed)


def check_day(day: date, today: date) -> None:
    if day > today:
        raise YachtError(f"the daily of {day} is in the future; today is {today}")
    if day < FIRST_DAY:
        raise YachtError(f"the dailies start on {FIRST_DAY}")
