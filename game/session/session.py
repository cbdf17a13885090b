"""The one session, which runs every game: it checks each move, saves it, and then announces it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol, Self, TypeVar

from engine import Player, Roll, Score, State, YachtError
from game.session.events import Event, Held, Hinted, Listener, MovedOn, Revealed, Rolled, Scored, Undone
from game.session.views import View, view_of

NOTHING_HELD: frozenset[int] = frozenset()


class Game(Protocol):
    """Anything that a session can run. It is a value that never changes: a move gives a new one."""

    @property
    def state(self) -> State: ...

    @property
    def players(self) -> tuple[Player, ...]: ...

    def play(self, move: Any) -> Self:
        """Return the game after a move, or raise `IllegalMoveError`."""


class RecordedGame(Game, Protocol):
    """A game that keeps its moves, so that one can be undone, and notes who has had hints."""

    @property
    def moves(self) -> Sequence[object]: ...

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> Self: ...

    def is_hinted(self, seat: int) -> bool: ...

    def with_hints(self, seats: Iterable[int]) -> Self: ...


G = TypeVar("G", bound=Game)
R = TypeVar("R", bound=RecordedGame)
Saver = Callable[[G, frozenset[int], G], tuple[G, frozenset[int], bool]]
"""Stores a changed game and its held dice, given the game that it came from.

It returns the game and the held dice that are now stored, and whether they are the change.
"""


class Driver(Protocol):
    """Whatever makes the moves of a seat by itself, such as a computer rival."""

    def think(self) -> None:
        """Do a little of the work for a coming move. This is called in every step, whoever's turn it is."""

    def take_turn(self, seconds: float) -> None:
        """Let time pass in the seat's turn, and submit a move if one is due."""


class RefusedError(YachtError):
    """A move came from the wrong seat, or was meant for an earlier step."""


class Session(Generic[G]):
    """A game in progress, with no window.

    A method that returns False has found that another window played on first. It then changed nothing, but
    took that window's version and announced `MovedOn`.
    """

    def __init__(self, game: G, held: frozenset[int] = NOTHING_HELD, saver: Saver[G] | None = None) -> None:
        """Start from a game as it stands. With no saver, nothing is stored."""
        self.game = game
        self.held = held
        self.step = 0
        """A number that goes up whenever there is something new to decide."""
        self.drivers: dict[int, Driver] = {}
        """The driver of each seat that has one. The moves of any other seat come from a person."""
        self._saver = saver
        self._listeners: list[Listener] = []

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.game.players[self.state.seat]

    @property
    def rivals_turn(self) -> bool:
        return not self.state.finished and not self.player.is_person

    def subscribe(self, listener: Listener) -> None:
        """Have a function called with each event, after those that subscribed earlier."""
        self._listeners.append(listener)

    def view(self, seat: int) -> View:
        """Return the game as one seat may see it: plain JSON data, with no seed."""
        return view_of(self.state, self.game.players, seat, self.step, self.held)

    def submit(self, seat: int, step: int, *moves: object, skipped: bool = False) -> bool:
        """Play a seat's move, or several that belong together, such as real dice and their box.

        Raises `RefusedError` or `IllegalMoveError`, having changed nothing.
        """
        if seat != self.state.seat:
            raise RefusedError(f"it is not the turn of seat {seat}", code="wrong-seat", seat=seat)
        if step != self.step:
            raise RefusedError(f"step {step} is not the present step", code="stale-step", step=step)
        by_rival = self.rivals_turn
        game = self.game
        events: list[Event] = []
        for move in moves:
            before = _without_seed(game.state)
            game = game.play(move)
            after = _without_seed(game.state)
            if isinstance(move, Roll):
                events.append(Rolled(before, after, move.held, by_rival, skipped))
            elif isinstance(move, Score):
                events.append(Scored(before, after, before.position.option(move.box)))
        if saved := self.save(game, held_by(moves[-1])):
            self.step += 1
            self._announce(*events)
        return saved

    def hold(self, held: frozenset[int]) -> bool:
        """Set which dice are held for the next roll."""
        before = self.held
        if saved := self.save(self.game, held):
            self._announce(Held(before, held, self.rivals_turn))
        return saved

    def reveal(self, state: State | None = None) -> None:
        """Announce that dice have come into view: those of the last roll, unless another state is given."""
        self._announce(Revealed(_without_seed(state or self.state)))

    def jump_to(self, game: G, held: frozenset[int] = NOTHING_HELD) -> bool:
        """Replace the game by another version of it, such as an earlier or a corrected one."""
        if saved := self.save(game, held):
            self.step += 1
            self._announce(Undone(_without_seed(self.state), self.held))
        return saved

    def undo(self: "Session[R]") -> bool:
        """Take back the box that has just been scored."""
        game = self.game.undo()
        return self.jump_to(game, held_by(game.moves[-1]))

    def mark_hinted(self: "Session[R]") -> bool:
        """Note that the player whose turn it is has had help."""
        seat = self.state.seat
        return self.game.is_hinted(seat) or self.save(self.game.with_hints([seat]), self.held)

    def take_hint(self: "Session[R]") -> bool:
        """Note and announce that the player whose turn it is has asked for a hint."""
        if saved := self.mark_hinted():
            self._announce(Hinted())
        return saved

    def drive(self, seconds: float, paused: bool = False) -> None:
        """Let the drivers think, and unless play is paused, let the one whose turn it is play."""
        for driver in set(self.drivers.values()):
            driver.think()
        if not paused and not self.state.finished and self.state.seat in self.drivers:
            self.drivers[self.state.seat].take_turn(seconds)

    def save(self, game: G, held: frozenset[int]) -> bool:
        """Store a changed game and make it the session's, without announcing the change."""
        self.game, self.held, saved = (
            self._saver(game, held, self.game) if self._saver else (game, held, True)
        )
        if not saved:
            self.step += 1
            self._announce(MovedOn())
        return saved

    def _announce(self, *events: Event) -> None:
        for event in events:
            for listener in self._listeners:
                listener(event)


def held_by(move: object) -> frozenset[int]:
    """Return the dice that a move held: none, unless it is a roll."""
    return move.held if isinstance(move, Roll) else NOTHING_HELD


def _without_seed(state: State) -> State:
    return replace(state, seed="")
