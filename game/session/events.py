"""The events that a session sends to its listeners. Each follows the save, and none holds the seed."""

from collections.abc import Callable
from typing import NamedTuple

from engine import Option, State


class Rolled(NamedTuple):
    """The event that the dice have been thrown, all but those that were held."""

    before: State
    after: State
    held: frozenset[int]
    by_rival: bool
    skipped: bool
    """Whether the player has asked not to watch this roll."""


class Revealed(NamedTuple):
    """The event that the rolled dice have landed on screen, so that the player can see their faces."""

    state: State


class Held(NamedTuple):
    """The event that a die has been held or let go."""

    before: frozenset[int]
    held: frozenset[int]
    by_rival: bool


class Scored(NamedTuple):
    """The event that a box has been filled."""

    before: State
    after: State
    option: Option


class Jumped(NamedTuple):
    """The event that the game has jumped to another state, by an undo, a correction or an item."""

    state: State
    held: frozenset[int]


class Hinted(NamedTuple):
    """The event that the player whose turn it is has taken a hint."""


class MovedOn(NamedTuple):
    """The event that another window changed this saved game first, so the session loaded that version."""


Event = Rolled | Revealed | Held | Scored | Jumped | Hinted | MovedOn
Listener = Callable[[Event], None]
