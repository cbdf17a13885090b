"""The rule set and the players chosen on the "More games" screen, and their form as JSON."""

from collections.abc import Iterable
from typing import NamedTuple

from engine import YACHT_DICE, Mode, Player, Rules
from game.session.modes import VERSUS_PIP, is_among_friends
from game.session.players.household import Household
from game.session.players.people import Person, ids_of, person_in
from game.session.players.rivals import PIP, RIVALS
from game.session.players.seats import MAX_SEATS


class Seating(NamedTuple):
    """A rule set and the players in their seats, as chosen before a game starts."""

    rules: Rules
    seats: tuple[Player, ...]

    @classmethod
    def from_json(
        cls, stored: dict[str, object], offered: Iterable[Rules], household: Household
    ) -> "Seating":
        """Build a seating from saved JSON data.

        Invalid data gives Yacht Dice against Pip. A rule set that no longer exists is replaced by Yacht Dice.
        """
        match stored:
            case {"rules": str(rules), "seats": list(seats)} if len(seats) <= MAX_SEATS:
                players = [player for seat in seats if (player := _occupant(seat, household))]
                people = {person_in(player) or seat: player for seat, player in enumerate(players)}
                if people:
                    chosen = next((each for each in offered if each.id == rules), YACHT_DICE)
                    return cls(chosen, tuple(people.values()))
        return cls(VERSUS_PIP.rules, VERSUS_PIP.players)

    def to_json(self) -> dict[str, object]:
        seats = [[*seat, person.id] if (person := person_in(seat)) else [*seat] for seat in self.seats]
        return {"rules": self.rules.id, "seats": seats}

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(seat for seat in self.seats if seat.is_person)

    def with_seat(self, index: int, seat: Player) -> "Seating":
        """Return the seating with a player in a seat. An index just past the end adds a seat."""
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_person(self, index: int, person: Person) -> "Seating":
        """Return the seating with a person in a seat. If they already have one, the two seats swap."""
        ids = ids_of(self.seats)
        if person.id not in ids:
            return self.with_seat(index, person.player)
        if index >= len(self.seats):
            return self
        return self.with_seat(ids.index(person.id), self.seats[index]).with_seat(index, person.player)

    def without_seat(self, index: int) -> "Seating":
        return self._replace(seats=self.seats[:index] + self.seats[index + 1 :])

    def with_rival(self) -> "Seating":
        """Return a copy of the seating with a seat added for a rival.

        The rival chosen is the one that has the fewest seats so far, with Pip preferred on a tie.
        """
        taken = [seat.kind for seat in self.seats]
        rival = min((PIP, *RIVALS.values()), key=lambda rival: taken.count(rival.id))
        return self.with_seat(len(self.seats), rival.player)

    @property
    def mode(self) -> Mode:
        return Mode.FRIENDS if is_among_friends(self.seats) else Mode.FREE

    @property
    def players(self) -> tuple[Player, ...]:
        """The players for a new game, with a number after a rival's name if that name is taken."""
        players: list[Player] = []
        for seat in self.seats:
            if not seat.is_person:
                name = RIVALS[seat.kind].name
                taken = [other.name for other in (*players, *self.people)]
                names = (name, *(f"{name} {number}" for number in range(2, MAX_SEATS + 2)))
                seat = Player(next(name for name in names if name not in taken), seat.kind)
            players.append(seat)
        return tuple(players)


def _occupant(stored: object, household: Household) -> Player | None:
    """Return the player in a saved seat, or None if the seat is invalid or its person has been removed."""
    match stored:
        case [str(), str(kind)] if kind in RIVALS:
            return RIVALS[kind].player
        case [str(), "person", str(person_id)]:
            return person.player if (person := household.find(person_id)) and not person.removed else None
        case [str(name), "person"]:
            return person.player if (person := household.named(name)) else None
    return None
