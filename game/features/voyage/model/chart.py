"""A voyage's fixed set-up, called its chart: the ports and goals, the first sheet and the possible finds.

The chart is saved in the record, so an old voyage replays the same after the game is rebalanced.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from engine import Charm
from game.features.voyage.model.build import Build, Find, Kind, Line

T = TypeVar("T")


class Port(NamedTuple):
    """One short game of a voyage: its id, the score to reach, and any weather (a hindering rule)."""

    id: str
    goal: int
    weather: Charm | None = None


class Chart(NamedTuple):
    """The fixed set-up of one voyage: its difficulty, lives, first sheet, ports and possible finds."""

    sea: int
    boat: str
    lifebuoys: int
    start: Build
    ports: tuple[Port, ...]
    boxes: tuple[Line, ...]
    charms: tuple[Charm, ...]
    offers: tuple[tuple[Kind, ...], ...]
    """The kinds of find that may be offered together."""

    def offer(self, seed: str, port: int, build: Build) -> tuple[Find, ...]:
        """Return the three finds to choose from on the way to a port, picked by a hash of the seed.

        Saved voyages are replayed through this method, so changing how it picks would break them.
        """
        aboard = {thing.id for thing in build.things}
        stock: dict[Kind, Sequence[Line | Charm]] = {
            Kind.BOX: [line for line in self.boxes if line.id not in aboard],
            Kind.BETTER: [line.times(line.pattern.times + 1) for line in build.lines],
            Kind.CHARM: [charm for charm in self.charms if charm.id not in aboard],
        }
        finds: list[Find] = []
        for slot, kind in enumerate(draw(self.offers, seed, "offer", port)):
            left = [find for what in stock[kind] if (find := Find(kind, what)) not in finds]
            finds.append(draw(left, seed, "find", port, slot))
        return tuple(finds)


def draw(choices: Sequence[T], seed: str, *purpose: object) -> T:
    """Return a pseudo-random item, picked by a hash of the seed and some labels, the same on every system."""
    digest = sha256("|".join(map(str, (seed, *purpose))).encode()).digest()
    return choices[int.from_bytes(digest[:8], "big") % len(choices)]
