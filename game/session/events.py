"""What a session announces. A change is saved before anyone hears of it, and no event holds the seed."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Option, State


class Rolled(NamedTuple):
    """The dice have been thrown, all but those that were held."""

    before: State
    after: State
    held: frozenset[int]
    by_rival: bool
    skipped: bool
    """Whether the player has asked not to watch this roll."""


class Revealed(NamedTuple):
    """The dice of the last roll can now be seen."""

    state: State


class Held(NamedTuple):
    """A die has been held or let go."""

    before: frozenset[int]
    held: frozenset[int]
    by_rival: bool


class Scored(NamedTuple):
    """A box has been filled."""

    before: State
    after: State
    option: Option


class Undone(NamedTuple):
    """The game has jumped to another state, by an undo or a correction."""

    state: State
    held: frozenset[int]


class Hinted(NamedTuple):
    """The player whose turn it is has taken a hint."""


class MovedOn(NamedTuple):
    """Another window played on in this game first. The session now has that window's version."""


Event = Rolled | Revealed | Held | Scored | Undone | Hinted | MovedOn
Listener = Callable[[Event], None]
