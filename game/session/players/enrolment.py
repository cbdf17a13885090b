"""Matching each seat of a game to a player's id, and creating profiles for new players."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from game.session.players.household import Household, numbered
from game.session.players.people import BADGES, COLOURS, Help, id_from, name_key
from game.session.players.profiles import GUESSED, Profile
from game.session.players.seats import YOU

PLAYER_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class SeatMatcher:
    """Finds the player id for each person in a game, and collects new players' profiles in `newcomers`."""

    def __init__(self, household: Household, nicknames: Mapping[str, str] = {}) -> None:
        """Start from a household. ``nicknames`` maps extra names to player ids, for seats with no id."""
        self.household = household
        self.newcomers: dict[str, Profile] = {}
        everyone = sorted(household.everyone, key=lambda person: not person.removed)
        self._by_name = {name_key(person.name): person.id for person in everyone}
        self._by_name[name_key(YOU.name)] = (household.named(YOU.name) or household.first).id
        self._by_name |= {name_key(name): person_id for name, person_id in nicknames.items()}
        self._colours = Counter(person.colour for person in household.present)
        self._badges = Counter(person.badge for person in household.present)

    def ids_for(self, seats: Sequence[tuple[str | None, str]], game_id: str) -> tuple[str, ...]:
        """Return a player id for each seat, given each seat's (id, name) pair.

        A seat with an id keeps it, or gets its hash if it is invalid. A seat with no id gets that of the
        player with its name. An unknown player gets a profile in `newcomers`.
        """
        ids = [self.meet(given, name) if given else "" for given, name in seats]
        for seat, (given, name) in enumerate(seats):
            if not given:
                seated = set(map(self.household.lead_id, ids))
                candidates = (self._id_for_name(each, game_id) for each in _names_for(name, seat))
                ids[seat] = next(each for each in candidates if each not in seated)
        return tuple(ids)

    def meet(self, given_id: str, name: str) -> str:
        """Return the player id to store for an id read from a record, adding a profile if the id is unknown.

        An id that is too long or has invalid characters is replaced by its hash.
        """
        if self.household.find(given_id):
            return given_id
        person_id = given_id if PLAYER_ID.fullmatch(given_id) else id_from(given_id)
        if not self.household.find(person_id) and person_id not in self.newcomers:
            self.newcomers[person_id] = self.profile_for(person_id, name.strip() or YOU.name, GUESSED)
        return person_id

    def profile_for(self, person_id: str, name: str, changed: float) -> Profile:
        """Create a profile with the colour and the badge that are least used."""
        colour = min(COLOURS, key=self._colours.__getitem__)
        badge = min(BADGES, key=self._badges.__getitem__)
        self._colours[colour] += 1
        self._badges[badge] += 1
        return Profile.of(person_id, (name, colour, badge, Help.HINTS.value), changed)

    def _id_for_name(self, name: str, game_id: str) -> str:
        """Return the id of the player with a name, creating the player if there is none.

        A new id is derived from the game's id and the name, so one file gives the same id on any computer.
        """
        key = name_key(name)
        if key not in self._by_name:
            self._by_name[key] = self.meet(id_from(f"{game_id} {key}"), name)
        return self._by_name[key]


def _names_for(name: str, seat: int) -> Iterator[str]:
    """Yield a name and then endless numbered forms of it: "Ana", "Ana 2", "Ana 3" and so on.

    A blank name is replaced by one from the seat's number, such as "Player 1".
    """
    name = name.strip() or f"Player {seat + 1}"
    yield name
    yield from (numbered(name, number) for number in count(2))
