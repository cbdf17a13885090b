"""A voyage's chart: all that is fixed when it sets out.

The record holds the chart, and so replays alike after any retuning.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from engine import Charm
from game.features.voyage.model.build import Build, Find, Kind, Line

T = TypeVar("T")


class Port(NamedTuple):
    """One stop of a voyage, with the total to reach there and any weather."""

    id: str
    goal: int
    weather: Charm | None = None


class Chart(NamedTuple):
    """The ports, the first sheet and the possible finds of one voyage."""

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
        """Return the finds that are offered at a port. Records depend on this choice, so it never changes."""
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
    """Choose one of the choices by a hash of the seed and the purpose, the same on every system."""
    digest = sha256("|".join(map(str, (seed, *purpose))).encode()).digest()
    return choices[int.from_bytes(digest[:8], "big") % len(choices)]
