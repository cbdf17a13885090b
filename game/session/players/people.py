"""A person who plays, and their seat at a table."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple, Self

from engine import Player
from game.session.players.seats import YOU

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
    removed: bool = False
    """Whether they are hidden on this computer. They are still named in the games that they shared."""
    also: tuple[str, ...] = ()
    """The ids of those who have been merged into this person."""

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.also}

    @property
    def unnamed(self) -> bool:
        return self.name == YOU.name

    @property
    def player(self) -> "Member":
        return Member(self)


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
