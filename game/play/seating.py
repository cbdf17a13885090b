"""The line-up for pass and play, and how it is remembered."""

from dataclasses import dataclass

from engine import PERSON, RULES, YACHT_DICE, Player, Rules
from game.play.lineups import MAX_SEATS, RIVALS

KINDS = (PERSON, *RIVALS)
FEWEST_SEATS = 2


@dataclass
class Seating:
    rules: Rules
    seats: list[Player]
    """A seat keeps its person's name while a rival sits in it."""

    @classmethod
    def from_json(cls, stored: dict[str, object]) -> "Seating":
        """Anything but a whole line-up gives the first one: two people at Yacht Dice."""
        match stored:
            case {"rules": str(rules), "seats": list(seats)} if rules in RULES:
                pairs = [seat for seat in seats if isinstance(seat, list) and len(seat) == 2]
                players = [
                    Player(name, kind) for name, kind in pairs if isinstance(name, str) and kind in KINDS
                ]
                if FEWEST_SEATS <= len(players) == len(seats) <= MAX_SEATS:
                    return cls(RULES[rules], players)
        return cls(YACHT_DICE, [Player("Player 1"), Player("Player 2")])

    def to_json(self) -> dict[str, object]:
        return {"rules": self.rules.id, "seats": [list(seat) for seat in self.seats]}

    def add(self) -> None:
        names = (f"Player {number}" for number in (len(self.seats) + 1, *range(1, MAX_SEATS + 1)))
        self.seats.append(
            Player(next(name for name in names if all(name != seat.name for seat in self.seats)))
        )

    @property
    def players(self) -> tuple[Player, ...]:
        """Rivals go by their own names, and a name that is there twice gets a number."""
        players: list[Player] = []
        for seat in self.seats:
            player, taken = RIVALS.get(seat.kind, seat), [other.name for other in players]
            names = (player.name, *(f"{player.name} {number}" for number in range(2, MAX_SEATS + 2)))
            players.append(player._replace(name=next(name for name in names if name not in taken)))
        return tuple(players)
