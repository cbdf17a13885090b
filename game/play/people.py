"""The people who play on one computer, and how they are recognised in games and in backups."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import reduce
from hashlib import sha256
from itertools import count
from typing import NamedTuple, Self

from engine import Player, Record
from game.play.seats import YOU, people

COLOURS = ("sun", "sky", "rose", "leaf", "amber", "silver", "lagoon", "heather")
BADGES = ("anchor", "star", "fish", "sail", "moon", "shell", "heart", "crown", "wheel", "whale")
"""Both are permanent ids."""


class Help(StrEnum):
    """What a person can have at the table. The values are permanent."""

    NONE = "none"
    HINTS = "hints"
    COACH = "coach"


class Person(NamedTuple):
    id: str
    name: str
    colour: str = COLOURS[0]
    badge: str = BADGES[0]
    help: Help = Help.HINTS
    changed: float = 0.0
    """When any of those was last chosen. Of two copies, the later one stands."""
    removed: bool = False
    """Someone who has been removed is still named in the games that they shared."""
    also: tuple[str, ...] = ()
    """The ids of those who have been merged into this person."""

    @classmethod
    def read(
        cls,
        person_id: str,
        name: str,
        colour: str,
        badge: str,
        aid: str,
        changed: float,
        removed: bool,
        also: Iterable[str],
    ) -> "Person":
        """A colour, a badge or a kind of help that this release lacks reads as the usual one."""
        return cls(
            person_id,
            name,
            colour if colour in COLOURS else COLOURS[0],
            badge if badge in BADGES else BADGES[0],
            Help(aid) if aid in list(Help) else Help.HINTS,
            changed,
            bool(removed),
            tuple(sorted(set(also) - {person_id})),
        )

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.also}

    @property
    def unnamed(self) -> bool:
        return self.name == YOU.name

    @property
    def player(self) -> "Member":
        return Member(self)

    def joined(self, other: "Person") -> "Person":
        """Make one person of two. It comes out the same either way round, and so on any computer."""
        latest = max(self, other, key=lambda person: (not person.removed, person.changed, person))
        return latest._replace(also=tuple(sorted((self.ids | other.ids) - {latest.id})))


class Member(Player):
    """A seat's occupant who is one of the household, so that any view can have their colour and badge."""

    person: Person

    def __new__(cls, person: Person) -> Self:
        member = super().__new__(cls, person.name)
        member.person = person
        return member


def person_in(player: Player) -> Person | None:
    return player.person if isinstance(player, Member) else None


def ids_of(players: Sequence[Player]) -> tuple[str | None, ...]:
    """Give a record's ``player_ids`` for these seats."""
    ids = tuple(person.id if (person := person_in(player)) else None for player in players)
    return ids if any(ids) else ()


def help_for(player: Player) -> Help:
    return person.help if (person := person_in(player)) else Help.HINTS


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or the way an accent is stored are one name."""
    return " ".join(unicodedata.normalize("NFC", name.casefold()).split())


def id_from(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


class Household:
    """Everyone, in the order in which they came. At least one has not been removed."""

    def __init__(self, everyone: Iterable[Person]) -> None:
        self.everyone = tuple(everyone)
        self.present = tuple(person for person in self.everyone if not person.removed)
        self._by_id = {each: person for person in self.everyone for each in person.ids}
        self._by_name = {name_key(person.name): person for person in self.present}

    @property
    def first(self) -> Person:
        return self.present[0]

    def find(self, person_id: str | None) -> Person | None:
        return self._by_id.get(person_id or "")

    def or_first(self, person_id: str | None) -> Person:
        person = self.find(person_id)
        return person if person and not person.removed else self.first

    def named(self, name: str) -> Person | None:
        """Unless somebody is called that, "You" is the first player."""
        key = name_key(name)
        return self._by_name.get(key) or (self.first if key == name_key(YOU.name) else None)

    def newcomer(self, name: str, person_id: str | None = None) -> Person:
        """An id that is made from the name is the same on each computer that imports the same games."""
        ids = (id_from(f"{salt} {name_key(name)}") for salt in count())
        colours, badges = zip(*((person.colour, person.badge) for person in self.present), strict=True)
        return Person(
            person_id or next(each for each in ids if each not in self._by_id),
            name,
            min(COLOURS, key=colours.count),
            min(BADGES, key=badges.count),
        )

    def joined(self, others: Iterable[Person]) -> "Household":
        """Take in people. Those with an id in common are one person, and after that those of one name."""
        everyone = list(self.everyone)
        for other in others:
            everyone = _take_in(everyone, other, [each for each in everyone if each.ids & other.ids])
        distinct: list[Person] = []
        for person in everyone:
            key = None if person.removed else name_key(person.name)
            namesakes = [each for each in distinct if not each.removed and name_key(each.name) == key]
            distinct = _take_in(distinct, person, namesakes)
        return Household(distinct)

    def enrolled(self, record: Record) -> tuple["Household", Record]:
        """Give each person in a game an id. One who has none that is known here goes by their name."""
        household, given = self, record.player_ids or (None,) * len(record.players)
        ids = [each if self.find(each) else None for each in given]
        for seat in people(record):
            if not ids[seat]:
                seated = [household.find(each) for each in ids]
                names = _names_for(record.players[seat].name, seat)
                name = next(name for name in names if (household.named(name) or name) not in seated)
                if not (person := household.named(name)):
                    household = Household((*household.everyone, person := household.newcomer(name)))
                ids[seat] = person.id
        wanted = tuple(ids) if any(ids) else ()
        return household, record if wanted == record.player_ids else record.amended(player_ids=wanted)

    def seated(self, record: Record) -> dict[int, Person]:
        """Give the person in each seat that has one."""
        found = {seat: self.find(each) for seat, each in enumerate(record.player_ids)}
        return {seat: person for seat, person in found.items() if person and record.players[seat].is_person}

    def dressed(self, record: Record) -> Record:
        """Show a game's people as they are today. A name that a solo game has is kept in place of "You"."""
        seated = self.seated(record)
        if len(seated) == 1:
            seated = {
                seat: person._replace(name=record.players[seat].name) if person.unnamed else person
                for seat, person in seated.items()
            }
        players = (
            seated[seat].player if seat in seated else each for seat, each in enumerate(record.players)
        )
        return record.amended(players=tuple(players))


def _take_in(everyone: Sequence[Person], other: Person, same: Sequence[Person]) -> list[Person]:
    """The person who is made of several takes the place of the earliest."""
    if not same:
        return [*everyone, other]
    one = reduce(Person.joined, same, other)
    return [one if each is same[0] else each for each in everyone if each not in same[1:]]


def _names_for(name: str, seat: int) -> Iterator[str]:
    """Two seats at one table are two people, even under one name."""
    name = name.strip() or f"Player {seat + 1}"
    yield name
    yield from (f"{name[:190]} {number}" for number in count(2))
