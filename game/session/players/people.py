"""A person who plays: their name, colour, badge and level of help."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple, Self

from engine import Player
from game.session.players.seats import YOU

# The ids of colours and badges are saved, and must not change.
COLOURS = ("sun", "sky", "rose", "leaf", "amber", "silver", "lagoon", "heather")
BADGES = ("anchor", "star", "fish", "sail", "moon", "shell", "heart", "crown", "wheel", "whale")
GUEST_PREFIX = "guest-"
"""How the id begins of someone who typed their name on a phone. It is saved, and must not change."""


class Help(StrEnum):
    """The level of help that a person has in a game. The values are saved, and must not change."""

    NONE = "none"
    HINTS = "hints"
    COACH = "coach"


class Person(NamedTuple):
    """Someone who plays on this computer, with any profiles merged into theirs."""

    id: str
    name: str
    colour: str = COLOURS[0]
    badge: str = BADGES[0]
    help: Help = Help.HINTS
    removed: bool = False
    """Whether the person is hidden on this computer. Games shared with others still show their name."""
    also: tuple[str, ...] = ()
    """The ids of the profiles that have been merged into this person."""

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.also}

    @property
    def is_guest(self) -> bool:
        """Whether the person came by phone, and is hidden from the list of players. Their games show."""
        return self.removed and self.id.startswith(GUEST_PREFIX)

    @property
    def unnamed(self) -> bool:
        """Whether the person still has the default name, "You"."""
        return self.name == YOU.name

    @property
    def player(self) -> "Member":
        return Member(self)


class Member(Player):
    """A `Player` that carries its `Person`, so that any screen can show their colour and badge."""

    person: Person

    def __new__(cls, person: Person) -> Self:
        member = super().__new__(cls, person.name)
        member.person = person
        return member


def person_in(player: Player) -> Person | None:
    """Return the `Person` that a player carries, or None for a rival or an unknown person."""
    return player.person if isinstance(player, Member) else None


def ids_of(players: Sequence[Player]) -> tuple[str | None, ...]:
    """Return a tuple of each seat's player id, with None where it has none, or () if no seat has an id."""
    ids = tuple(person.id if (person := person_in(player)) else None for player in players)
    return ids if any(ids) else ()


def help_for(player: Player) -> Help:
    return person.help if (person := person_in(player)) else Help.HINTS


def name_key(name: str) -> str:
    """Return a key for comparing names that ignores case, spacing and the way an accent is encoded."""
    return " ".join(unicodedata.normalize("NFC", name.casefold()).split())


def id_from(text: str) -> str:
    """Derive a stable id of 16 hex digits from a text."""
    return sha256(text.encode()).hexdigest()[:16]
