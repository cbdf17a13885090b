"""A table's game at either pace: by turns, or with one throw for everyone."""

import secrets
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from engine import (
    PLACES,
    Dice,
    Mode,
    Move,
    Option,
    Player,
    Record,
    Roll,
    Rules,
    Score,
    Sheet,
    State,
    apply,
    face,
    record_to_json,
)
from engine.fields import Fields
from engine.state import option_of, ranks_of
from game.session.lobby import new_seed
from game.session.players.people import ids_of
from game.session.players.seats import MAX_SEATS
from game.session.session import NOTHING_HELD, RefusedError, Session, held_by

MOST_AT_ONCE = 32
_CACHED = "records_as_json", "moves_made", "finished", "turn", "roll", "throw", "_standings"


class Pace(StrEnum):
    """How a table plays. The values are saved and sent, and must not change."""

    TOGETHER = "together"
    TURNS = "turns"

    @property
    def seats(self) -> int:
        return MOST_AT_ONCE if self is Pace.TOGETHER else MAX_SEATS


class Choice(NamedTuple):
    """A move that a seat has settled on."""

    move: Move
    by_stand_in: bool = False
    """Whether Minnow chose it, for a person who was away."""


class Standing(NamedTuple):
    """All that the others may see of one seat."""

    player: Player
    total: int
    rank: int
    is_due: bool
    """Whether the game is waiting for this seat."""
    dice: Dice
    """The dice in play, or else those that filled the seat's latest box."""
    is_rolling: bool
    """Whether those dice are still in play."""
    scored: Option | None
    """The seat's latest box."""
    is_served_winner: bool = False
    """Whether the dice are five alike from a first roll, which have won the game."""


class Game(ABC):
    """A game at a table, which one or more sessions run. Its seats are the table's, and count from 0.

    Most changes to a full table are a choice that moves no record on. So what derives from the records is
    cached, until `_note_change` is called.
    """

    pace: ClassVar[Pace]

    def __init__(self, records: Sequence[Record]) -> None:
        self.sessions = [Session(each, held_by(each.moves[-1] if each.moves else None)) for each in records]
        self.players = tuple(player for record in records for player in record.players)
        self.rules = records[0].rules
        self.choices: dict[int, Choice] = {}
        """The moves that are final, and secret until every seat has chosen."""

    @property
    def records(self) -> list[Record]:
        return [session.game for session in self.sessions]

    @cached_property
    def records_as_json(self) -> list[Fields]:
        return [record_to_json(record) for record in self.records]

    @cached_property
    def moves_made(self) -> int:
        return sum(len(record.moves) for record in self.records)

    @cached_property
    def finished(self) -> bool:
        return all(session.state.finished for session in self.sessions)

    @abstractmethod
    def place_of(self, seat: int) -> tuple[Session[Record], int]:
        """Return the session that runs a seat, and the seat's number in that session."""

    @abstractmethod
    def is_due(self, seat: int) -> bool:
        """Return whether the game is waiting for a seat to move."""

    @abstractmethod
    def decisions(self, seat: int) -> int:
        """Count the times that a seat has had something to decide, this one included."""

    @abstractmethod
    def _take(self, seat: int, choice: Choice) -> None:
        """Take the move of a seat that is due, or raise `IllegalMoveError`."""

    @property
    def due(self) -> list[int]:
        return list(filter(self.is_due, range(len(self.players))))

    @cached_property
    def turn(self) -> int:
        return min(session.state.turn for session in self.sessions)

    @property
    def served_winner(self) -> int | None:
        """The seat that has won by five alike on a first roll. No solo record has one."""
        return self.sessions[0].state.served_winner

    def state_of(self, seat: int) -> State:
        return self.place_of(seat)[0].state

    def sheet_of(self, seat: int) -> Sheet:
        session, own = self.place_of(seat)
        return session.state.sheets[own]

    def is_hinted(self, seat: int) -> bool:
        session, own = self.place_of(seat)
        return session.game.is_hinted(own)

    def mark_hinted(self, seat: int) -> None:
        session, own = self.place_of(seat)
        session.mark_hinted(own)
        self._note_change()

    def check(self, seat: int, move: Move) -> None:
        """Raise `YachtError` unless a seat may make a move now. Only the game's own dice can be rolled."""
        if self.finished:
            raise RefusedError("the game is over", code="game-over")
        if not self.is_due(seat):
            raise RefusedError(f"seat {seat} has nothing to decide", code="wrong-seat", seat=seat)
        if not isinstance(move, Roll | Score):
            raise RefusedError("a seat can only roll and score", code="not-a-move")
        apply(self.state_of(seat), move)

    def play(self, seat: int, choice: Choice, now: datetime) -> None:
        """Take a seat's move, or raise `YachtError` having changed nothing."""
        self.check(seat, choice.move)
        self._take(seat, choice)
        if self.finished:
            for session in self.sessions:
                session.save(session.game.amended(finished=now), NOTHING_HELD)
            self._note_change()

    def standings(self) -> list[Standing]:
        """Return what everyone may see of each seat, in the order of the seats."""
        return [each._replace(is_due=self.is_due(seat)) for seat, each in enumerate(self._standings)]

    @cached_property
    def _standings(self) -> list[Standing]:
        totals = [self.sheet_of(seat).total for seat in range(len(self.players))]
        ranks = ranks_of(totals, winner=self.served_winner)
        return [self._standing(seat, totals[seat], rank) for seat, rank in enumerate(ranks)]

    def _standing(self, seat: int, total: int, rank: int) -> Standing:
        session, own = self.place_of(seat)
        record = session.game
        dice = record.state.dice if record.state.seat == own else ()
        is_rolling = bool(dice)
        scored = None
        for ply in reversed(range(len(record.moves))):
            move = record.moves[ply]
            before = record.states[ply]
            if isinstance(move, Score) and before.seat == own:
                scored = option_of(before.position, move)
                dice = dice or before.dice
                break
        return Standing(
            self.players[seat], total, rank, False, dice, is_rolling, scored, seat == self.served_winner
        )

    def _submit(self, session: Session[Record], choice: Choice) -> None:
        session.submit(session.state.seat, session.step, choice.move)
        if choice.by_stand_in:
            record = session.game
            session.save(record.amended(stand_in=record.stand_in | {len(record.moves) - 1}), session.held)
        self._note_change()

    def _note_change(self) -> None:
        for name in _CACHED:
            self.__dict__.pop(name, None)


class Turns(Game):
    """The ordinary game: one record, in which the seats take turns."""

    pace = Pace.TURNS

    def __init__(self, records: Sequence[Record]) -> None:
        super().__init__(records)
        self._moves = Counter(state.seat for state in records[0].states[:-1])

    def place_of(self, seat: int) -> tuple[Session[Record], int]:
        return self.sessions[0], seat

    def is_due(self, seat: int) -> bool:
        state = self.sessions[0].state
        return seat == state.seat and not state.finished

    def decisions(self, seat: int) -> int:
        return self._moves[seat] + self.is_due(seat)

    def _take(self, seat: int, choice: Choice) -> None:
        self._submit(self.sessions[0], choice)
        self._moves[seat] += 1


class Together(Game):
    """One throw for everyone: a solo record for each seat, all on one seed, that move on in step."""

    pace = Pace.TOGETHER

    def place_of(self, seat: int) -> tuple[Session[Record], int]:
        return self.sessions[seat], 0

    def is_due(self, seat: int) -> bool:
        return bool(self.sessions[seat].state.dice) and seat not in self.choices

    def decisions(self, seat: int) -> int:
        record = self.sessions[seat].game
        return len(record.moves) - record.state.sheet.turns_played  # each roll brings one

    @cached_property
    def roll(self) -> int:
        """The number of the turn's present throw, from 1, or 0 once the game is over."""
        return self.rules.rolls - min(session.state.rolls_left for session in self.sessions)

    @cached_property
    def throw(self) -> Dice:
        """The five faces of the present throw, of which each seat has taken those that it did not hold."""
        seed = self.sessions[0].game.seed
        turn = self.turn
        roll = self.roll
        return tuple(self.rules.faces[face(seed, 1, turn, roll, place) - 1] for place in PLACES if roll)

    def throw_for_all(self) -> None:
        """Begin a turn for every seat."""
        for session in self.sessions:
            self._submit(session, Choice(Roll()))

    def _take(self, seat: int, choice: Choice) -> None:
        self.choices[seat] = choice
        if not self.due:
            for each, chosen in self.choices.items():
                self._submit(self.sessions[each], chosen)
            self.choices = {}
            if not (self.finished or self.due):
                self.throw_for_all()


GAMES: dict[Pace, type[Turns] | type[Together]] = {Pace.TURNS: Turns, Pace.TOGETHER: Together}


def new_game(pace: Pace, rules: Rules, players: tuple[Player, ...], now: datetime) -> Game:
    """Start a game on a new seed. With one throw for everyone, the first throw is made at once."""
    seed = new_seed()

    def record(seats: tuple[Player, ...], party: str | None) -> Record:
        known = {"id": secrets.token_hex(16), "started": now, "player_ids": ids_of(seats), "party": party}
        return Record(rules, seed, seats, mode=Mode.FRIENDS).amended(**known)

    if pace is Pace.TURNS:
        return Turns([record(players, None)])
    party = secrets.token_hex(16)
    game = Together([record((player,), party) for player in players])
    game.throw_for_all()
    return game
