"""A game as its seed and its moves. Dice and scores are always derived from those."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from engine.built_in import as_rules
from engine.errors import IllegalMoveError, RecordError, quote
from engine.moves import PAD_MOVES, Join, Leave, Move, Roll, Score, TakeTurn, as_move
from engine.replay import Outcome, outcome_of, replay
from engine.rules import Rules
from engine.state import Position, State, apply, begin_turn, new_game, ranks_of

PERSON = "person"
_REPLAYS = {"states", "outcome"}
"""The properties of a record that keep what a replay has worked out."""


class Mode(StrEnum):
    FREE = "free"
    DAILY = "daily"
    PRACTICE = "practice"
    SEEDED = "seeded"
    FRIENDS = "friends"


class Player(NamedTuple):
    """A seat's occupant: ``kind`` is ``"person"`` or a computer rival's id."""

    name: str
    kind: str = PERSON

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON


class Step(NamedTuple):
    """One move as its player saw it, with no seed. ``ply`` is its place in the record's moves."""

    ply: int
    seat: int
    before: Position
    move: Move
    after: Position


@dataclass(frozen=True)
class Record:
    rules: Rules
    seed: str
    players: tuple[Player, ...]
    moves: tuple[Move, ...] = ()
    id: str | None = None
    mode: Mode = Mode.FREE
    started: datetime | None = None
    finished: datetime | None = None
    hinted: bool = False
    """Whether anyone has had a hint or the coach."""
    hinted_seats: frozenset[int] = frozenset()
    """Who has, if the record says so."""
    player_ids: tuple[str | None, ...] = ()
    """For each seat, the permanent id of whoever sits there; or none at all."""
    corrected: datetime | None = None
    """When a turn with real dice was last put right."""
    challenge: "Record | None" = None
    """The finished solo game on these dice that this one answers."""
    replaces: frozenset[str] = frozenset()
    """A digest of each list of moves that a correction has done away with."""
    head_starts: tuple[int, ...] = ()
    """For each seat, the points that it starts with; or none at all."""
    head_starts_changed: datetime | None = None
    """When those were last changed, if that was after the game began."""
    set_aside: datetime | None = None
    """When the game was last set aside, so as not to count."""
    put_back: datetime | None = None
    """When that was last undone."""
    party: str | None = None
    """The id that this solo game shares with those that others played at once, on the same throws."""
    stand_in: frozenset[int] = frozenset()
    """The place in ``moves`` of each move that the computer made for a person who was away."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", as_rules(self.rules))

    @cached_property
    def states(self) -> tuple[State, ...]:
        """The state before each move, then the last. Raises `RecordError` naming an illegal move."""
        states = [self._first_state()]
        for number, move in enumerate(self.moves, 1):
            try:
                states.append(self._apply(states[-1], move))
            except IllegalMoveError as error:
                raise RecordError.caused_by(error, f"move {number} ({quote(str(move))})") from None
        return tuple(states)

    @cached_property
    def outcome(self) -> Outcome:
        """The scores, worked out faster than the states. Raises `RecordError` as `states` does."""
        outcome = replay(self.rules, self.seed, len(self.players), self.moves)
        return outcome or outcome_of(self.states, self.moves)

    @property
    def finals(self) -> tuple[int, ...]:
        """Each seat's total with its head start added."""
        return tuple(total + self.head_start(seat) for seat, total in enumerate(self.outcome.totals))

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place, by its total and any head start, unless it won by a first roll."""
        outcome = self.outcome
        return (
            ranks_of(self.finals, outcome.away, outcome.served_winner) if self.head_starts else outcome.ranks
        )

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def has_real_dice(self) -> bool:
        return are_real_dice(self.moves, self.seed)

    @property
    def is_set_aside(self) -> bool:
        return self.set_aside is not None and (self.put_back is None or self.put_back < self.set_aside)

    @property
    def late_seats(self) -> frozenset[int]:
        """The seats that were not at the table at the start: those that join without having left."""
        if Join not in map(type, self.moves):
            return frozenset()
        firsts = {move.seat: move for move in reversed(self.moves) if isinstance(move, Join | Leave)}
        return frozenset(seat for seat, move in firsts.items() if isinstance(move, Join))

    @property
    def stood_in_for(self) -> frozenset[int]:
        """The seats of the people for whom the computer made a move."""
        return frozenset(self.states[ply].seat for ply in self.stand_in)

    def head_start(self, seat: int) -> int:
        return self.head_starts[seat] if self.head_starts else 0

    def with_head_starts(self, points: Iterable[int]) -> "Record":
        """Return the record with these head starts, one for each seat."""
        starts = tuple(points)
        return replace(self, head_starts=starts if any(starts) else ())

    def is_hinted(self, seat: int) -> bool:
        return self.hinted and (seat in self.hinted_seats or not self.hinted_seats)

    def with_hints(self, seats: Iterable[int]) -> "Record":
        """Mark more seats as hinted. Once every person's is, the game's own mark says it all."""
        people = {seat for seat, player in enumerate(self.players) if player.is_person} or {0}
        marked = frozenset(seats).union(filter(self.is_hinted, people))
        return self.amended(hinted=bool(marked), hinted_seats=frozenset() if marked >= people else marked)

    def amended(self, **changes: Any) -> "Record":
        """Change what has no bearing on play, and so keep the states that have been worked out."""
        changed = replace(self, **changes)
        for name in self.__dict__.keys() & _REPLAYS:
            changed.__dict__[name] = self.__dict__[name]
        return changed

    def _first_state(self) -> State:
        state = new_game(self.rules, self.seed, len(self.players))
        seats = range(len(self.players))
        away = self.late_seats.intersection(seats)
        if not (away or self.head_starts):
            return state
        if len(away) == len(seats):
            raise RecordError("every player joins late, so nobody begins", code="no-players")
        sheets = tuple(replace(state.sheet, head_start=self.head_start(seat)) for seat in seats)
        return begin_turn(self.seed, sheets, away)

    def _apply(self, state: State, move: Move) -> State:
        is_real = self.has_real_dice
        # If the move could not be made anyway, `apply` gives the better reason.
        could_be_made = state.rolls_left if is_real else not state.dice
        if self.moves and could_be_made and isinstance(move, Roll if is_real else PAD_MOVES):
            message = "a game has 'roll' moves, or 'dice', 'write' and 'seat' moves, not both"
            raise IllegalMoveError(message, code="mixed-dice")
        return apply(state, move)

    def steps(self) -> Iterator[Step]:
        """Yield the moves of the players' turns, leaving out those that only change who plays."""
        for ply, move in enumerate(self.moves):
            if isinstance(move, TakeTurn | Join | Leave):
                continue
            before, after = self.states[ply : ply + 2]
            seen = Position(after.sheets[before.seat], after.dice, after.rolls_left)
            yield Step(ply, before.seat, before.position, as_move(move, self.rules), seen)

    def play(self, move: Move | str) -> "Record":
        """Return the record with one more move, or raise `IllegalMoveError`."""
        move = as_move(move, self.rules)
        longer = replace(self, moves=(*self.moves, move))
        # Filling the cache spares a replay of the whole game after every move.
        longer.__dict__["states"] = (*self.states, self._apply(self.state, move))
        return longer

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> "Record":
        """Take back the box that a person just scored, and every computer move since."""
        point = self._undo_point()
        if point is None:
            raise IllegalMoveError(
                "a box can be taken back only until the next roll, while the game is on",
                code="nothing-to-undo",
            )
        return replace(self, moves=self.moves[:point], stand_in=self.stand_in.intersection(range(point)))

    def _undo_point(self) -> int | None:
        if not self.state.finished:
            for ply in reversed(range(len(self.moves))):
                move = self.moves[ply]
                if self.players[self.states[ply].seat].is_person or isinstance(move, Join | Leave):
                    return ply if isinstance(move, Score) else None
        return None


def are_real_dice(moves: Sequence[Move], seed: str) -> bool:
    """Return whether moves are those of a score pad. If no turn has begun yet, only a pad lacks a seed."""
    for move in moves:
        if not isinstance(move, Join | Leave):
            return isinstance(move, PAD_MOVES)
    return bool(moves) and not seed
