"""What is stored about each player id, and which ids are one person. Computers exchange both in backups.

A *profile* holds one id's name, looks and help. A *link* says that two ids are the same person, or are not.
Joining two computers' profiles and links gives the same result in any order.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.session.players.seats import YOU

FIELDS = ("name", "colour", "badge", "help")
GUESSED = -1.0
"""The time of a field that nobody chose, such as a name taken from a record. Any chosen value beats it."""


class Choice(NamedTuple):
    """A field's value, and when it was chosen."""

    changed: float
    value: str


class Profile(NamedTuple):
    id: str
    choices: Mapping[str, Choice]
    """One for each of `FIELDS`."""
    number: int = 0
    """What follows the name on this computer, to tell it from a namesake's; or 0."""
    removed: bool = False
    """Whether it is hidden on this computer."""

    @classmethod
    def of(cls, person_id: str, values: Iterable[str], changed: float) -> "Profile":
        """Make a profile whose fields were all chosen at one time."""
        choices = (Choice(changed, value) for value in values)
        return cls(person_id, dict(zip(FIELDS, choices, strict=True)))

    @property
    def name(self) -> str:
        return self.choices["name"].value

    @property
    def changed(self) -> float:
        return max(choice.changed for choice in self.choices.values())

    @property
    def is_untouched(self) -> bool:
        """Whether it is as a new save file makes it."""
        return self.name == YOU.name and self.changed <= 0

    def joined(self, other: "Profile") -> "Profile":
        """Take each field from the copy that chose it last. The number goes with the old name."""
        choices = {field: latest([self.choices[field], other.choices[field]]) for field in FIELDS}
        number = self.number if choices["name"].value == self.name else 0
        return self._replace(choices=choices, number=number)


def latest(choices: Iterable[Choice]) -> Choice:
    """Pick the last choice. Of two at one time, a real name beats the default."""
    return max(choices, key=lambda choice: (choice.changed, choice.value != YOU.name, choice.value))


class Link(NamedTuple):
    """The last word on two ids. If they are the same, ``merged`` takes the name and looks of ``kept``."""

    changed: float
    same: bool
    merged: str
    kept: str

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.merged, self.kept))


def latest_links(links: Iterable[Link]) -> list[Link]:
    """Keep the last link of each pair of ids, the oldest first."""
    return sorted({link.pair: link for link in sorted(links)}.values())


def merges_in_force(links: Iterable[Link]) -> list[Link]:
    """Return the links that hold people together today, the oldest first. No circle is among them."""
    joins: dict[str, dict[str, Link]] = defaultdict(dict)
    for link in latest_links(links):
        step = _first_step(joins, link.merged, link.kept)
        if link.same and not step and link.merged != link.kept:
            joins[link.merged][link.kept] = link
            joins[link.kept][link.merged] = link
        elif step and not link.same:
            del joins[link.merged][step]
            del joins[step][link.merged]
    return sorted({link for neighbours in joins.values() for link in neighbours.values()})


def _first_step(joins: Mapping[str, Mapping[str, Link]], start: str, goal: str) -> str | None:
    """Return the id next to ``start`` on the way to ``goal``, or None if the two are not joined."""
    seen = {start}
    waiting = [(neighbour, neighbour) for neighbour in joins.get(start, ())]
    while waiting:
        here, step = waiting.pop()
        if here == goal:
            return step
        seen.add(here)
        waiting += [(neighbour, step) for neighbour in joins[here] if neighbour not in seen]
    return None
