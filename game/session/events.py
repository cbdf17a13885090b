"""What a game announces. By the time that anyone hears of a move, it has been saved."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import Option, Position, Record, State


class Rolled(NamedTuple):
    before: State
    after: State
    held: frozenset[int]
    by_rival: bool
    skipped: bool
    """The player has asked not to watch this roll."""


class Revealed(NamedTuple):
    """The dice of the last roll can now be seen."""

    state: State


class Held(NamedTuple):
    before: frozenset[int]
    held: frozenset[int]
    by_rival: bool


class Scored(NamedTuple):
    before: State
    after: State
    option: Option


class Finished(NamedTuple):
    record: Record


class Undone(NamedTuple):
    """The game has gone back to an earlier state."""

    state: State
    held: frozenset[int]


class Hinted(NamedTuple):
    position: Position


class Answered(NamedTuple):
    """A move has been offered in a puzzle."""

    right: bool


class MovedOn(NamedTuple):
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
