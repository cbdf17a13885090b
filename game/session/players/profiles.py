"""The stored profile of each player id, and the links that say which ids are one person.

A *profile* holds one id's name, colour, badge and level of help. A *link* says that two ids are the same
person, or are not. Computers exchange both in backups, and joining them gives the same result in any order.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.session.players.seats import YOU

FIELDS = ("name", "colour", "badge", "help")
GUESSED = -1.0
"""The timestamp of a value that nobody chose, such as a name from a record. Any chosen value is later."""


class Choice(NamedTuple):
    """The value of one field of a profile, and the time at which it was chosen."""

    changed: float
    value: str


class Profile(NamedTuple):
    """The name, colour, badge and level of help stored for one player id."""

    id: str
    choices: Mapping[str, Choice]
    """The value and time of each of the `FIELDS`."""
    number: int = 0
    """The number shown after the name on this computer to distinguish it from a namesake's, or 0."""
    removed: bool = False
    """Whether the profile is hidden on this computer."""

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
        """The time of the latest change to any field."""
        return max(choice.changed for choice in self.choices.values())

    @property
    def is_untouched(self) -> bool:
        """Whether this is still the default profile that a new save file starts with."""
        return self.name == YOU.name and self.changed <= 0

    def joined(self, other: "Profile") -> "Profile":
        """Merge two copies of a profile, taking the more recently set value of each field.

        If the name changes, the number that made it unique (the 2 of "Ana 2") is dropped.
        """
        choices = {field: latest([self.choices[field], other.choices[field]]) for field in FIELDS}
        number = self.number if choices["name"].value == self.name else 0
        return self._replace(choices=choices, number=number)


def latest(choices: Iterable[Choice]) -> Choice:
    """Return the most recently set of a profile field's values. On a tie, any other name beats "You"."""
    return max(choices, key=lambda choice: (choice.changed, choice.value != YOU.name, choice.value))


class Link(NamedTuple):
    """A dated statement that two player ids are the same person, or are not.

    If they are the same, ``merged`` takes the name, colour and badge of ``kept``.
    """

    changed: float
    same: bool
    merged: str
    kept: str

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.merged, self.kept))


def latest_links(links: Iterable[Link]) -> list[Link]:
    """Return the latest link for each pair of ids, the oldest first."""
    return sorted({link.pair: link for link in sorted(links)}.values())


def merges_in_force(links: Iterable[Link]) -> list[Link]:
    """Return the "same person" links that no later link has undone, the oldest first.

    A link between two ids that are already joined through others is left out.
    """
    graph: dict[str, dict[str, Link]] = defaultdict(dict)
    for link in latest_links(links):
        step = _first_step(graph, link.merged, link.kept)
        if link.same and not step and link.merged != link.kept:
            graph[link.merged][link.kept] = link
            graph[link.kept][link.merged] = link
        elif step and not link.same:
            del graph[link.merged][step]
            del graph[step][link.merged]
    return sorted({link for neighbours in graph.values() for link in neighbours.values()})


def _first_step(graph: Mapping[str, Mapping[str, Link]], start: str, goal: str) -> str | None:
    """Return the first id after ``start`` on the path of links to ``goal``, or None if there is no path."""
    seen = {start}
    waiting = [(neighbour, neighbour) for neighbour in graph.get(start, ())]
    while waiting:
        here, step = waiting.pop()
        if here == goal:
            return step
        seen.add(here)
        waiting += [(neighbour, step) for neighbour in graph[here] if neighbour not in seen]
    return None
