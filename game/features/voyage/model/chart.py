"""A voyage's fixed set-up, called its chart: the ports and goals, the first sheet and all that can be found.

The chart is saved in the record, so an old voyage replays the same after the game is rebalanced.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from engine import Charm
from game.features.voyage.model.build import Build, Kind, Line, VoyageCharm
from game.features.voyage.model.market import Market

T = TypeVar("T")


class Port(NamedTuple):
    """One short game of a voyage: its id, the score to reach, and any rule that hinders play there."""

    id: str
    goal: int
    weather: Charm | None = None
    """The hindering rule, which is the creature's if one holds the port."""
    has_creature: bool = False
    is_rich: bool = False
    """Whether it pays more, and has a rare charm among its finds."""


Leg = tuple[Port, ...]
"""The ports at one step of the route. At a fork there are two, the safe one first."""


class Chart(NamedTuple):
    """The fixed set-up of one voyage: its difficulty, lives, first sheet, route, finds and any market."""

    sea: int
    boat: str
    lifebuoys: int
    start: Build
    legs: tuple[Leg, ...]
    length: int
    """How many ports complete the voyage. Any further legs are for sailing on."""
    boxes: tuple[Line, ...]
    charms: tuple[VoyageCharm, ...]
    offers: tuple[tuple[Kind, ...], ...]
    """The kinds of find that may be offered together."""
    market: Market | None = None
    """Without one, a voyage has no coins, items or score, and sails on as soon as a find is taken."""


def draw(choices: Sequence[T], seed: str, *purpose: object) -> T:
    """Return a pseudo-random item, picked by a hash of the seed and some labels, the same on every system."""
    digest = sha256("|".join(map(str, (seed, *purpose))).encode()).digest()
    return choices[int.from_bytes(digest[:8], "big") % len(choices)]
