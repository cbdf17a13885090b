"""The boxes, charms and items that a player has collected on a voyage, and how they come and go."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine import ROLLS_PER_TURN, Box, Charm, Pattern, Rules, rules_from_json
from engine.box_json import box_to_json
from engine.charms_json import MOST_CHARMS, charm_to_json, more_rolls
from engine.ids import slug
from engine.rule_keys import LIMITS
from game.features.voyage.model.items import Item

MOST_BOXES = 6
MOST_ITEMS = 3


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


class VoyageCharm(NamedTuple):
    """A charm as a voyage has it: its rule for the dice, its price, and what it does from port to port."""

    rule: Charm
    price: int = 0
    is_rare: bool = False
    grows: int = 0
    """How much more it adds after each port that is made. One that shrinks to nothing is lost."""
    coins: int = 0
    """What it earns at each port that is made, or costs if this is negative."""
    raises_goals: int = 0
    """The percentage by which it raises every goal."""

    @property
    def id(self) -> str:
        return self.rule.id


Thing = Line | VoyageCharm | Item


class Kind(StrEnum):
    """The kinds of find. A better box is one that the player has, with a higher multiplier."""

    BOX = "box"
    BETTER = "better"
    CHARM = "charm"
    ITEM = "item"
    LIFEBUOY = "lifebuoy"


class Find(NamedTuple):
    """Something that is offered between ports, for free or at the market."""

    kind: Kind
    what: Thing

    @property
    def id(self) -> str:
        return f"{Kind.BETTER}-{self.what.id}" if self.kind is Kind.BETTER else self.what.id


class Build(NamedTuple):
    """The boxes, charms and items that a voyage has gathered."""

    lines: tuple[Line, ...]
    charms: tuple[VoyageCharm, ...] = ()
    items: tuple[Item, ...] = ()

    @property
    def things(self) -> tuple[Thing, ...]:
        return *self.lines, *self.charms, *self.items

    @property
    def charm_rules(self) -> tuple[Charm, ...]:
        return tuple(charm.rule for charm in self.charms)

    def rules(self, weather: Charm | None = None) -> Rules:
        """Return the engine's `Rules` for a game with these boxes and charms, and a port's weather if any."""
        return _rules(self.lines, self.charm_rules, weather)

    def raised(self, goal: int) -> int:
        """Return a port's goal as these charms raise it."""
        return goal + goal * sum(charm.raises_goals for charm in self.charms) // 100

    def in_the_way_of(self, find: Find) -> tuple[Thing, ...]:
        """Return the things that the player could give up to make room for a find, or () if there is room."""
        limits: dict[Kind, tuple[tuple[Thing, ...], int]] = {
            Kind.BOX: (self.lines, MOST_BOXES),
            Kind.CHARM: (self.charms, MOST_CHARMS),
            Kind.ITEM: (self.items, MOST_ITEMS),
        }
        owned, most = limits.get(find.kind, ((), 0))
        return owned if len(owned) >= most else ()

    def taking(self, find: Find, instead_of: str = "") -> "Build":
        """Return a new `Build` with a find added, replacing any thing with the id ``instead_of``.

        A box that replaces another takes over the old one's multiplier, if that is higher.
        """
        new = find.what
        if isinstance(new, Item):
            items = self.without(instead_of).items
            return self._replace(items=(*items, new)) if find.kind is Kind.ITEM else self
        if isinstance(new, VoyageCharm):
            charms = [new if charm.id == instead_of else charm for charm in self.charms]
            return self._replace(charms=tuple(charms) if instead_of else (*charms, new))
        old = new.id if find.kind is Kind.BETTER else instead_of
        lines = [
            new.times(max(line.pattern.times, new.pattern.times)) if line.id == old else line
            for line in self.lines
        ]
        uppers_first = sorted(lines if old else [*lines, new], key=lambda line: not line.pattern.face)
        return self._replace(lines=tuple(uppers_first))

    def without(self, thing_id: str) -> "Build":
        """Return a new `Build` that lacks the charm or item with an id."""
        charms = tuple(charm for charm in self.charms if charm.id != thing_id)
        return Build(self.lines, charms, tuple(item for item in self.items if item.id != thing_id))

    def grown(self, ports: int = 1) -> "Build":
        """Return the build as it is after some ports are made, with its charms grown or melted away."""
        charms = []
        for charm in self.charms:
            adds = min(charm.rule.adds + ports * charm.grows, LIMITS["adds"][-1])
            if adds > 0 or not charm.grows:
                charms.append(charm._replace(rule=charm.rule._replace(adds=adds)))
        return self._replace(charms=tuple(charms))


@lru_cache(maxsize=128)
def _rules(lines: tuple[Line, ...], charms: tuple[Charm, ...], weather: Charm | None) -> Rules:
    change = more_rolls((*charms, weather) if weather else charms)
    return rules_from_json(
        {
            "name": "Voyage",
            "rolls": max(ROLLS_PER_TURN, 1 - change),  # a turn always keeps one roll
            "boxes": [box_to_json(line.box) for line in lines],
            "charms": [charm_to_json(charm) for charm in charms],
            "weather": weather and charm_to_json(weather),
        }
    )
