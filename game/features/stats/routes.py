"""What other features may know of Stats."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from engine import Record
from game.session.players.people import Person
from game.ui.routes import Route


class Stats(Route):
    """The current player's statistics."""


class Standings(Route):
    """Stats, opened at the standings of the people who played a game."""

    record: Record


class HistorySection(NamedTuple):
    """A feature's entry for a section at the end of ``yacht history``."""

    key: str
    """The permanent key of the section in the JSON result."""
    read: Callable[[Any, Person | None], tuple[object, Iterable[str]]]
    """Takes the store, and a player or None for everyone. Returns the section as JSON data and as lines."""
