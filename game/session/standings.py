"""How people who play together stand with each other."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import NamedTuple

from engine import Player, Record, Rules
from game.session.players.household import Household
from game.session.players.people import id_from, person_in
from game.session.players.rivals import rival_for
from game.session.players.seats import people

BREAK = timedelta(hours=5)
"""An evening lasts until this long passes with no game, so midnight does not end it."""
_RIVAL = "rival "
"""No person's id has a space."""


class SeatResult(NamedTuple):
    total: int
    rank: int
    yachts: int


class Line(NamedTuple):
    """One player's figures. The best and the average are by one rule set, and may be missing."""

    key: str
    player: Player
    games: int
    wins: int
    """A shared first place is a win for each."""
    yachts: int
    accuracy: float | None
    box_accuracy: float | None
    """With real dice, where only the choice of box is known."""
    best: int | None
    average: float | None


class Duel(NamedTuple):
    """How often one player finished ahead of another, level, and behind."""

    ahead: int
    level: int
    behind: int


class Group(NamedTuple):
    """People who have sat at one table."""

    id: str
    games: int
    latest: float | None


class Evening(NamedTuple):
    games: int
    wins: Mapping[str, int]

    def wins_of(self, player: Player) -> int:
        person = person_in(player)
        return self.wins.get(person.id if person else _RIVAL + rival_for(player).id, 0)


class Played(NamedTuple):
    rules: Rules
    games: int


def seat_results(record: Record) -> tuple[SeatResult, ...]:
    outcome = record.outcome
    return tuple(map(SeatResult, outcome.totals, outcome.ranks, outcome.yachts))


def group_of(keys: Iterable[str]) -> str | None:
    """Give the id of the group that these players make. Rivals come and go without changing it."""
    ids = sorted({key for key in keys if not key.startswith(_RIVAL)})
    return id_from(" ".join(ids)) if len(ids) > 1 else None


def keys_of(record: Record) -> dict[int, str]:
    """Give each seat's player id, or its rival's key. A rival has figures only in a group's games."""
    ids = record.player_ids or (None,) * len(record.players)
    is_group = len(people(record)) > 1
    return {
        seat: person_id if player.is_person and person_id else _RIVAL + rival_for(player).id
        for seat, (player, person_id) in enumerate(zip(record.players, ids, strict=True))
        if (person_id if player.is_person else is_group)
    }


def player_for(key: str, household: Household) -> Player:
    if person := household.find(key):
        return person.player
    return rival_for(Player("", key.removeprefix(_RIVAL))).player
