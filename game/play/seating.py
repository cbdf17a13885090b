"""The rules and the seats that are chosen under More games, and how they are remembered."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine import PERSON, YACHT_DICE, Mode, Player, Rules
from game.play.modes import VERSUS_PIP, is_among_friends
from game.play.rivals import PIP, RIVALS
from game.play.seats import MAX_SEATS


class Seating(NamedTuple):
    rules: Rules
    seats: tuple[Player, ...]

    @classmethod
    def from_json(cls, stored: dict[str, object], offered: Iterable[Rules]) -> "Seating":
        """Anything but a whole line-up reads as a game against Pip, and rules that are gone as Yacht Dice."""
        match stored:
            case {"rules": str(rules), "seats": list(seats)}:
                pairs = [seat for seat in seats if isinstance(seat, list) and len(seat) == 2]
                kinds = (PERSON, *RIVALS)
                players = [
                    Player(name, kind) for name, kind in pairs if isinstance(name, str) and kind in kinds
                ]
                if 0 < len(players) == len(seats) <= MAX_SEATS:
                    return cls(
                        next((each for each in offered if each.id == rules), YACHT_DICE), tuple(players)
                    )
        return cls(VERSUS_PIP.rules, VERSUS_PIP.players)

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

    def with_rival(self) -> "Seating":
        """Add the rival who has the fewest seats, Pip first."""
        taken = [seat.kind for seat in self.seats]
        rival = min((PIP, *RIVALS.values()), key=lambda rival: taken.count(rival.id))
        return self.with_seat(len(self.seats), rival.player)

    @property
    def mode(self) -> Mode:
        return Mode.FRIENDS if is_among_friends(self.seats) else Mode.FREE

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
