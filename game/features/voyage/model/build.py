"""The boxes and charms that a player has collected on a voyage, and how taking a find changes them."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine import Box, Charm, Pattern, Rules, rules_from_json
from engine.charms_json import MOST_CHARMS, charm_to_json
from engine.rule_keys import LIMITS
from engine.rules import slug
from engine.rules_json import box_to_json

MOST_BOXES = 6


class Line(NamedTuple):
    """The definition of one box on a voyage's sheet: its name, its id and the dice pattern that it scores."""

    name: str
    id: str
    pattern: Pattern

    @property
    def box(self) -> Box:
        return Box.of(self.name, self.pattern, "" if self.id == slug(self.name) else self.id)

    def times(self, times: int) -> "Line":
        """Return a copy of this box with its score multiplier set to a number, capped at the rules' limit."""
        return self._replace(pattern=self.pattern._replace(times=min(times, LIMITS["times"][-1])))


class Kind(StrEnum):
    """The kinds of find: a new box, a higher multiplier for a box that the player has, or a charm."""

    BOX = "box"
    BETTER = "better"
    CHARM = "charm"


class Find(NamedTuple):
    """A reward offered after a port: a charm, a new box, or an owned box with a higher multiplier."""

    kind: Kind
    what: Line | Charm

    @property
    def id(self) -> str:
        return f"{Kind.BETTER}-{self.what.id}" if self.kind is Kind.BETTER else self.what.id


class Build(NamedTuple):
    """The boxes and charms that a voyage has gathered."""

    lines: tuple[Line, ...]
    charms: tuple[Charm, ...] = ()

    @property
    def things(self) -> tuple[Line | Charm, ...]:
        """One tuple of all the boxes that the player owns, followed by all their charms."""
        return *self.lines, *self.charms

    def rules(self, weather: Charm | None = None) -> Rules:
        """Return the engine's `Rules` for a game with these boxes and charms, and a port's weather if any."""
        return _rules(self, weather)

    def in_the_way_of(self, find: Find) -> tuple[Line | Charm, ...]:
        """Return the boxes or charms that the player could discard to make room for a find.

        The tuple is empty if there is room already.
        """
        if find.kind is Kind.CHARM:
            return self.charms if len(self.charms) >= MOST_CHARMS else ()
        return self.lines if find.kind is Kind.BOX and len(self.lines) >= MOST_BOXES else ()

    def taking(self, find: Find, instead_of: str = "") -> "Build":
        """Return a new `Build` with a find added, replacing any box or charm with the id ``instead_of``.

        A box that replaces another takes over the old one's multiplier, if that is higher.
        """
        new = find.what
        if isinstance(new, Charm):
            charms = [new if charm.id == instead_of else charm for charm in self.charms]
            return self._replace(charms=tuple(charms) if instead_of else (*charms, new))
        old = new.id if find.kind is Kind.BETTER else instead_of
        lines = [
            new.times(max(line.pattern.times, new.pattern.times)) if line.id == old else line
            for line in self.lines
        ]
        uppers_first = sorted(lines if old else [*lines, new], key=lambda line: not line.pattern.face)
        return self._replace(lines=tuple(uppers_first))


@lru_cache(maxsize=128)
def _rules(build: Build, weather: Charm | None) -> Rules:
    return rules_from_json(
        {
            "name": "Voyage",
            "boxes": [box_to_json(line.box) for line in build.lines],
            "charms": [charm_to_json(charm) for charm in build.charms],
            "weather": weather and charm_to_json(weather),
        }
    )
