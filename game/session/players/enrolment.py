"""Finding the player for each seat of a game, and making players of those who are new."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from game.session.players.household import Household, numbered
from game.session.players.people import BADGES, COLOURS, Help, id_from, name_key
from game.session.players.profiles import GUESSED, Profile
from game.session.players.seats import YOU

PLAYER_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Enrolment:
    """Gives ids to the people of any number of games, and collects the profiles of the `newcomers`."""

    def __init__(self, household: Household, nicknames: Mapping[str, str] = {}) -> None:
        """``nicknames`` has the ids of players here, by other names that seats with no id may have."""
        self.household = household
        self.newcomers: dict[str, Profile] = {}
        everyone = sorted(household.everyone, key=lambda person: not person.removed)
        self._by_name = {name_key(person.name): person.id for person in everyone}
        self._by_name[name_key(YOU.name)] = (household.named(YOU.name) or household.first).id
        self._by_name |= {name_key(name): person_id for name, person_id in nicknames.items()}
        self._colours = Counter(person.colour for person in household.present)
        self._badges = Counter(person.badge for person in household.present)

    def ids_for(self, seats: Sequence[tuple[str | None, str]], game_id: str) -> tuple[str, ...]:
        """Return an id for each pair of an id and a name. Only a seat with no id is matched by its name."""
        ids = [self.meet(given, name) if given else "" for given, name in seats]
        for seat, (given, name) in enumerate(seats):
            if not given:
                seated = set(map(self.household.lead_id, ids))
                candidates = (self._called(each, game_id) for each in _names_for(name, seat))
                ids[seat] = next(each for each in candidates if each not in seated)
        return tuple(ids)

    def meet(self, given_id: str, name: str) -> str:
        """Make a player of an id that is new here. Returns the id in a form that a save file can hold."""
        if self.household.find(given_id):
            return given_id
        person_id = given_id if PLAYER_ID.fullmatch(given_id) else id_from(given_id)
        if not self.household.find(person_id) and person_id not in self.newcomers:
            self.newcomers[person_id] = self.profile_for(person_id, name.strip() or YOU.name, GUESSED)
        return person_id

    def profile_for(self, person_id: str, name: str, changed: float) -> Profile:
        """Make a profile with the colour and the badge that are least used."""
        colour = min(COLOURS, key=self._colours.__getitem__)
        badge = min(BADGES, key=self._badges.__getitem__)
        self._colours[colour] += 1
        self._badges[badge] += 1
        return Profile.of(person_id, (name, colour, badge, Help.HINTS.value), changed)

    def _called(self, name: str, game_id: str) -> str:
        """Return the id of who has a name. A new one comes from the game, so one file gives it anywhere."""
        key = name_key(name)
        if key not in self._by_name:
            self._by_name[key] = self.meet(id_from(f"{game_id} {key}"), name)
        return self._by_name[key]


def _names_for(name: str, seat: int) -> Iterator[str]:
    """Give a seat's name, and then numbered ones: two seats at one table are two people."""
    name = name.strip() or f"Player {seat + 1}"
    yield name
    yield from (numbered(name, number) for number in count(2))
