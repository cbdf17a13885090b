"""A game as its seed and its moves. Dice and scores are always derived from those."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from engine.built_in import as_rules
from engine.errors import IllegalMoveError, RecordError, quote
from engine.moves import Move, RealDice, Roll, Score, as_move
from engine.replay import Outcome, replay
from engine.rules import Rules
from engine.state import Position, State, apply, new_game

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

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", as_rules(self.rules))

    @cached_property
    def states(self) -> tuple[State, ...]:
        """The state before each move, then the last. Raises `RecordError` naming an illegal move."""
        states = [new_game(self.rules, self.seed, len(self.players))]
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
        if outcome is None:
            self.states  # noqa: B018 - the slow replay names the illegal move
        assert outcome, "the two replays disagree"
        return outcome

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def has_real_dice(self) -> bool:
        return bool(self.moves) and isinstance(self.moves[0], RealDice)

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

    def _apply(self, state: State, move: Move) -> State:
        if self.moves and not state.dice and isinstance(move, Roll if self.has_real_dice else RealDice):
            raise IllegalMoveError("a game has 'roll' moves or 'dice' moves, not both", code="mixed-dice")
        return apply(state, move)

    def steps(self) -> Iterator[Step]:
        for ply, move in enumerate(self.moves):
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
        return replace(self, moves=self.moves[:point])

    def _undo_point(self) -> int | None:
        if not self.state.finished:
            for ply in reversed(range(len(self.moves))):
                if self.players[self.states[ply].seat].is_person:
                    return ply if isinstance(self.moves[ply], Score) else None
        return None
