"""The `Session` class, which runs a game: it checks each move, saves it, and then announces it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol, Self, TypeVar

from engine import PLACES, Dice, Move, Player, Roll, Score, State, Write, YachtError
from engine.state import option_of
from game.session.events import Event, Held, Hinted, Jumped, Listener, MovedOn, Revealed, Rolled, Scored
from game.session.views import View, view_of

NOTHING_HELD: frozenset[int] = frozenset()


class Game(Protocol):
    """The protocol for an immutable game that a session can run: a state, players, and a `play` method."""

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
"""The type of the function that a session calls to save: it takes the new game, held dice and old game.

It returns the stored game, the stored held dice, and True; or, if another window changed the game first, that
window's game and held dice, and False.
"""


class Driver(Protocol):
    """Whatever makes the moves of a seat by itself, such as a computer rival."""

    def think(self) -> None:
        """Do a little of the work for a coming move. This is called in every step, whoever's turn it is."""

    def take_turn(self, seconds: float) -> None:
        """Advance the driver's timer by some seconds of its seat's turn, and submit a move if one is due."""


class RefusedError(YachtError):
    """A move came from the wrong seat, or was meant for an earlier step."""


class Session(Generic[G]):
    """A game in progress, which checks each move, saves it, and sends events to its listeners.

    A method that changes the game returns False if another window changed the saved game first. The session
    then drops its own change, loads that window's version and announces `MovedOn`.
    """

    def __init__(self, game: G, held: frozenset[int] = NOTHING_HELD, saver: Saver[G] | None = None) -> None:
        """Start a session on a new or resumed game. With no ``saver`` function, nothing is stored."""
        self.game = game
        self.held = held
        self.step = 0
        """A counter that goes up with each move or undo. A move must be submitted with its present value."""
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
        """Play and save a seat's move, announce its events, and return whether it was saved.

        Several moves may be given as one, such as real dice and their box. Raises `RefusedError` for the
        wrong seat or step and `IllegalMoveError` for an illegal move, having changed nothing.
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
            elif isinstance(move, Score | Write):
                events.append(Scored(before, after, option_of(before.position, move)))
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
        """Send listeners a `Revealed` event, which says that the dice are now visible on screen.

        The event carries the given state, or by default the present one.
        """
        self._announce(Revealed(_without_seed(state or self.state)))

    def jump_to(self, game: G, held: frozenset[int] = NOTHING_HELD) -> bool:
        """Replace the game by an earlier or altered version, save it, and send a `Jumped` event."""
        if saved := self.save(game, held):
            self.step += 1
            self._announce(Jumped(_without_seed(self.state), self.held))
        return saved

    def undo(self: "Session[R]") -> bool:
        """Take back the box that has just been scored."""
        game = self.game.undo()
        return self.jump_to(game, held_by(game.moves[-1]))

    def mark_hinted(self: "Session[R]", seat: int) -> bool:
        """Save in the game that a seat has had a hint, without announcing an event."""
        return self.game.is_hinted(seat) or self.save(self.game.with_hints([seat]), self.held)

    def take_hint(self: "Session[R]", seat: int) -> bool:
        """Save in the game that a seat has had a hint, and send a `Hinted` event."""
        if saved := self.mark_hinted(seat):
            self._announce(Hinted())
        return saved

    def drive(self, seconds: float, paused: bool = False) -> None:
        """Let each driver do a little calculation, then advance by ``seconds`` the driver whose turn it is.

        That driver submits a move if its delay is over. With ``paused``, only the calculation is done.
        """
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
    """Return the positions of the dice that a `Roll` move keeps, or an empty set for any other move."""
    return move.held if isinstance(move, Roll) else NOTHING_HELD


def keep_held(move: Move, dice: Dice, held: frozenset[int]) -> Move:
    """Return a move that keeps the same faces as ``move``, and chooses a held die over its loose twin.

    A `Score` is returned as it is. The next roll depends on which places are thrown, so it may differ.
    """
    if not isinstance(move, Roll):
        return move
    places: set[int] = set()
    for face, count in Counter(dice[place - 1] for place in move.held).items():
        twins = [place for place in PLACES if dice[place - 1] == face]
        places.update(sorted(twins, key=lambda place: place not in held)[:count])
    return Roll(frozenset(places))


def _without_seed(state: State) -> State:
    return replace(state, seed="")
