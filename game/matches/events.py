"""What a game announces. By the time that anyone hears of a move, it has been saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine import Option, Position, Record, State


@dataclass(frozen=True)
class Rolled:
    before: State
    after: State
    held: frozenset[int]
    by_rival: bool
    skipped: bool
    """The player has asked not to watch this roll."""


@dataclass(frozen=True)
class Revealed:
    """The dice of the last roll can now be seen."""

    state: State


@dataclass(frozen=True)
class Held:
    before: frozenset[int]
    held: frozenset[int]
    by_rival: bool


@dataclass(frozen=True)
class Scored:
    before: State
    after: State
    option: Option


@dataclass(frozen=True)
class Finished:
    record: Record


@dataclass(frozen=True)
class Undone:
    """The game has gone back to an earlier state."""

    state: State
    held: frozenset[int]


@dataclass(frozen=True)
class Hinted:
    position: Position


@dataclass(frozen=True)
class Answered:
    """A move has been offered in a puzzle."""

    right: bool


@dataclass(frozen=True)
class MovedOn:
    """Another window moved this game on first. The match now holds that window's version."""


Event = Rolled | Revealed | Held | Scored | Finished | Undone | Hinted | Answered | MovedOn
Listener = Callable[[Event], None]


class Announcer:
    def __init__(self) -> None:
        self._listeners: Sequence[Listener] = ()

    def announce_to(self, listeners: Sequence[Listener]) -> None:
        """Replace the audience: a game is on show in one place at a time."""
        self._listeners = listeners

    def _announce(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)
