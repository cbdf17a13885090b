"""The line-up for pass and play, and how it is remembered."""

from collections.abc import Callable
from typing import NamedTuple

from engine import PERSON, RULES, Player, Rules
from game.play.rivals import RIVALS
from game.play.seats import MAX_SEATS

FEWEST_SEATS = 2


class Seating(NamedTuple):
    rules: Rules
    seats: tuple[Player, ...]
    """A seat keeps its person's name while a rival sits in it."""

    @classmethod
    def from_json(cls, stored: dict[str, object]) -> "Seating | None":
        """Return None for anything but a whole line-up."""
        match stored:
            case {"rules": str(rules), "seats": list(seats)} if rules in RULES:
                pairs = [seat for seat in seats if isinstance(seat, list) and len(seat) == 2]
                kinds = (PERSON, *RIVALS)
                players = [
                    Player(name, kind) for name, kind in pairs if isinstance(name, str) and kind in kinds
                ]
                if FEWEST_SEATS <= len(players) == len(seats) <= MAX_SEATS:
                    return cls(RULES[rules], tuple(players))
        return None

    def to_json(self) -> dict[str, object]:
        return {"rules": self.rules.id, "seats": [list(seat) for seat in self.seats]}

    def with_seat(self, index: int, seat: Player) -> "Seating":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def without_seat(self, index: int) -> "Seating":
        return self._replace(seats=self.seats[:index] + self.seats[index + 1 :])

    def with_newcomer(self, numbered_name: Callable[[int], str]) -> "Seating":
        """Add a person, named for the new seat's number or else for the first that is free."""
        names = map(numbered_name, (len(self.seats) + 1, *range(1, MAX_SEATS + 1)))
        name = next(name for name in names if all(name != seat.name for seat in self.seats))
        return self.with_seat(len(self.seats), Player(name))

    @property
    def players(self) -> tuple[Player, ...]:
        """Rivals go by their own names, and a name that is there twice gets a number."""
        players: list[Player] = []
        for seat in self.seats:
            player = seat if seat.is_person else RIVALS[seat.kind].player
            taken = [other.name for other in players]
            names = (player.name, *(f"{player.name} {number}" for number in range(2, MAX_SEATS + 2)))
            players.append(player._replace(name=next(name for name in names if name not in taken)))
        return tuple(players)
