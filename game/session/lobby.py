"""Starting and resuming games, and looking up each mode's unfinished game and best score."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from engine import Mode, Player, Record, Rules, daily_date
from game.platform.clock import Clock
from game.session.challenges import answered_by
from game.session.dailies import check_day
from game.session.modes import (
    DAILY,
    FRIENDS_SLOT,
    REAL_DICE_SLOT,
    GameMode,
    day_slot,
    is_among_friends,
    slot_of,
)
from game.session.players.people import ids_of, person_in
from game.session.players.seats import YOU, people
from game.session.results import Result
from game.session.store.games import Games, Saved
from game.session.store.people import People
from game.session.store.stats import Best, Stats

_SEED_BYTES = 8
"""The length of a new seed: enough never to repeat the dice, and little enough for a short challenge."""


class Standing(NamedTuple):
    """A mode's unfinished game and best score and, for the daily alone, today's result and the streak."""

    mode: GameMode
    today: date
    waiting: Record | None
    best: Best
    result: Result | None = None
    streak: int = 0


def is_for_real_dice(record: Record) -> bool:
    """Return whether a game is played with physical dice.

    That is so if it has a roll of real dice, or if it has no moves, no seed and is not in the seeded mode.
    """
    return record.has_real_dice or not (record.seed or record.moves or record.mode is Mode.SEEDED)


def new_seed() -> str:
    return secrets.token_hex(_SEED_BYTES)


def _table_of(record: Record) -> tuple[Rules, list[Player]]:
    away = record.outcome.away
    return record.rules, sorted(player for seat, player in enumerate(record.players) if seat not in away)


class Lobby:
    """Makes new games and finds unfinished ones, for the current player."""

    def __init__(self, games: Games, stats: Stats, people: People, clock: Clock) -> None:
        self._games = games
        self._stats = stats
        self._people = people
        self._clock = clock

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
        """Yield every unfinished game, the last played first."""
        return self._games.unfinished()

    def count_unfinished(self) -> int:
        return self._games.count_unfinished()

    def in_the_way_of(self, record: Record) -> Saved | None:
        """Return the unfinished game that must be discarded to start this new game, or None.

        Most slots hold one game, so that is the game in the new game's slot. The slots for group games and
        for real dice hold many, and there it is the game with the same rules and players.
        """
        slot = REAL_DICE_SLOT if is_for_real_dice(record) else slot_of(record)
        if slot in (FRIENDS_SLOT, REAL_DICE_SLOT):
            return self._with_same_players(record, slot)
        return self._games.waiting(slot)

    def _with_same_players(self, record: Record, slot: str) -> Saved | None:
        """Return a slot's unfinished game with the same rules and players at the table, in any order."""
        table = _table_of(record)
        return next((each for each in self._games.unfinished(slot) if _table_of(each.record) == table), None)

    def discard(self, record: Record) -> None:
        self._games.discard(record)

    def new(
        self, rules: Rules, players: tuple[Player, ...], mode: Mode = Mode.FREE, seed: str | None = None
    ) -> Saved:
        """Return a new, unsaved game, with a random seed if none is given.

        If its only person is the placeholder `YOU`, the current player takes that seat.
        """
        return Saved(self._record(rules, players, mode, seed))

    def new_pad(self, rules: Rules, players: tuple[Player, ...]) -> Saved:
        """Return a new game for the score pad, where people roll physical dice. It has no seed."""
        record = self._record(rules, players, Mode.FRIENDS if len(players) > 1 else Mode.FREE, "")
        return Saved(record)

    def challenge(self, sent: Record) -> Saved:
        """Return the game to set against a pasted code's, on its rules and seed.

        For a reply, that is the game which was sent as the challenge, whichever player here sent it. For any
        other code it is the current player's: finished, or else unfinished, or else new.
        """
        games = self._games.played_on(sent.rules, sent.seed)
        own = (game for game in games if game.player_ids[0] in self._people.current.ids)
        if played := answered_by(sent, games) or next(own, None):
            return Saved(played.amended(challenge=sent))
        record = replace(self._record(sent.rules, (YOU,), Mode.SEEDED, sent.seed), challenge=sent)
        waiting = (
            each for each in self._games.unfinished(slot_of(record)) if each.record.rules == sent.rules
        )
        return next(waiting, Saved(record))

    def _record(self, rules: Rules, players: tuple[Player, ...], mode: Mode, seed: str | None) -> Record:
        if [player for player in players if player.is_person] == [YOU] and not ids_of(players):
            players = tuple(self._people.current.player if each == YOU else each for each in players)
        return Record(
            rules,
            new_seed() if seed is None else seed,
            players,
            id=secrets.token_hex(16),
            mode=mode,
            started=self._clock(),
            player_ids=ids_of(players),
        )

    def at(self, mode: GameMode) -> Saved:
        """Return the game to play in a mode: its unfinished game, or else a new, unsaved one.

        If today's daily is already finished, the daily mode gives a practice run on the same dice.
        """
        if mode.daily:
            return self.daily(self.today)
        saved = self._games.waiting(mode.id)
        return saved or self.new(mode.rules, mode.players)

    def rematch(self, record: Record) -> Saved:
        """Return the game for "play again" after a finished game: a new one with the same rules and players.

        With several people, the first player moves to the last seat. Each keeps their head start. Those
        who left early or have been removed are left out. For a daily, the result is a practice run.
        """
        if day := daily_date(record):
            return self.daily(min(day, self.today))
        removed = [
            seat for seat, each in enumerate(record.players) if (was := person_in(each)) and was.removed
        ]
        seats = [seat for seat in record.state.present if seat not in removed]
        if not any(record.players[seat].is_person for seat in seats):
            seats = record.state.present
        if len(people(record)) > 1:
            seats = [*seats[1:], *seats[:1]]
        players = tuple(record.players[seat] for seat in seats)
        least = min(map(record.head_start, seats))
        head_starts = [record.head_start(seat) - least for seat in seats]
        friends = slot_of(record) == FRIENDS_SLOT and (is_among_friends(players) or any(head_starts))
        if record.has_real_dice:
            saved = self.new_pad(record.rules, players)
        else:
            saved = self.new(record.rules, players, Mode.FRIENDS if friends else Mode.FREE)
        return Saved(saved.record.with_head_starts(head_starts))

    def has_more_of_the_day(self, record: Record) -> bool:
        """Return whether a game is a daily whose date still has an unfinished daily or practice run."""
        day = daily_date(record)
        return day is not None and self._waiting_on(day) is not None

    def daily(self, day: date) -> Saved:
        """Return the game to play for a date's daily: the unfinished one, or else a new one.

        If the player has finished that daily, the result is a practice run on the same dice, resumed or new.
        """
        check_day(day, self.today)
        if saved := self._waiting_on(day):
            return saved
        mode = Mode.PRACTICE if self._games.daily(day) else Mode.DAILY
        return self.new(DAILY.rules, DAILY.players, mode, day.isoformat())

    def settled_daily(self, day: date) -> Record | None:
        """Return the record of the current player's finished daily for a date.

        Returns None if they have not finished it, or if they also have an unfinished daily for that date.
        """
        return None if self._games.waiting(day_slot(Mode.DAILY, day)) else self._games.daily(day)

    def _waiting_on(self, day: date) -> Saved | None:
        """Return the current player's unfinished daily for a date, or None.

        If that daily is finished, their unfinished practice run on its dice is returned, if there is one.
        """
        saved = self._games.waiting(day_slot(Mode.DAILY, day))
        if not saved and self._games.daily(day):
            return self._games.waiting(day_slot(Mode.PRACTICE, day))
        return saved
