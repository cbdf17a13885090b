"""What is chosen under Together, and its form as JSON."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from engine import YACHT_DICE, Player, Rules
from engine.record_json import HEAD_STARTS
from game.session.players.household import Household
from game.session.players.people import person_in
from game.session.players.rivals import RIVALS
from game.session.players.seats import MAX_SEATS

ROLL_FOR_IT = "by roll"
"""The choice of who starts that leaves it to the dice. No player's key has a space."""


def key_of(player: Player) -> str:
    """Return what tells a player from the others at a table: a person's id, or a rival's."""
    return person.id if (person := person_in(player)) else player.kind


class Plan(NamedTuple):
    """Who is here, and how they will play."""

    rules: Rules
    here: tuple[Player, ...]
    """Everyone who is ticked, in the order of play."""
    real_dice: bool = False
    first: str = ""
    """The key of the player who starts, or `ROLL_FOR_IT`. With any other value, the first ticked does."""
    has_head_starts: bool = False
    set_by_hand: Mapping[str, int] = {}
    """The head starts that were changed from those offered, by the players' keys."""

    @classmethod
    def from_json(
        cls, stored: Mapping[str, object], offered: Iterable[Rules], household: Household
    ) -> "Plan":
        """Read a stored plan, without anyone who has since been removed.

        If there is none, or an older release stored one for a single person, the whole household is ticked.
        """
        seats = stored.get("seats")
        players = (_occupant(seat, household) for seat in seats) if isinstance(seats, list) else ()
        here = tuple({key_of(player): player for player in players if player}.values())[:MAX_SEATS]
        rules = next((each for each in offered if each.id == stored.get("rules")), YACHT_DICE)
        if "real_dice" not in stored and sum(player.is_person for player in here) < 2:
            return cls(YACHT_DICE, tuple(person.player for person in household.present[:MAX_SEATS]))
        by_hand = stored.get("set_by_hand")
        points = by_hand.items() if isinstance(by_hand, dict) else ()
        return cls(
            rules,
            here,
            stored.get("real_dice") is True,
            str(stored.get("first", "")),
            stored.get("has_head_starts") is True,
            {key: value for key, value in points if isinstance(value, int) and value in HEAD_STARTS},
        )

    def to_json(self) -> dict[str, object]:
        seats = [[*seat, person.id] if (person := person_in(seat)) else [*seat] for seat in self.here]
        options = {key: value for key, value in self._asdict().items() if key not in ("rules", "here")}
        return {"rules": self.rules.id, "seats": seats, **options}

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.here if player.is_person)

    @property
    def players(self) -> tuple[Player, ...]:
        """Those who will play. Rivals have no real dice, and one with a person's name gets a number."""
        if self.real_dice:
            return self.people
        taken = {player.name for player in self.people}
        return tuple(player if player.is_person else _named_apart(player, taken) for player in self.here)

    @property
    def is_full(self) -> bool:
        return len(self.here) >= MAX_SEATS

    @property
    def gives_head_starts(self) -> bool:
        return self.has_head_starts and len(self.players) > 1

    @property
    def rolls_for_first(self) -> bool:
        return self.first == ROLL_FOR_IT and len(self.players) > 1

    def in_order(self, first: str) -> tuple[Player, ...]:
        """Return the players, going round from the one with a key, if there is one."""
        players = self.players
        start = next((seat for seat, player in enumerate(players) if key_of(player) == first), 0)
        return players[start:] + players[:start]

    def has(self, player: Player) -> bool:
        return key_of(player) in map(key_of, self.here)

    def with_player(self, player: Player) -> "Plan":
        """Tick a player, if there is room. People sit before rivals. Head starts are offered afresh."""
        if self.has(player) or self.is_full:
            return self
        here = sorted((*self.here, player), key=lambda each: not each.is_person)
        return self._replace(here=tuple(here), set_by_hand={})

    def without_player(self, player: Player) -> "Plan":
        here = tuple(each for each in self.here if key_of(each) != key_of(player))
        return self._replace(here=here, set_by_hand={})

    def with_rules(self, rules: Rules) -> "Plan":
        return self if rules == self.rules else self._replace(rules=rules, set_by_hand={})


def _named_apart(rival: Player, taken: set[str]) -> Player:
    numbered = (f"{rival.name} {number}" for number in count(2))
    return rival._replace(name=next(n for n in numbered if n not in taken)) if rival.name in taken else rival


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
