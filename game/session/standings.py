"""The data types of the standings, the league table of people who play together, and their keys."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from itertools import repeat
from typing import NamedTuple

from engine import Player, Record, Rules
from game.session.players.household import Household
from game.session.players.people import id_from, person_in
from game.session.players.rivals import rival_for
from game.session.players.seats import is_shared

BREAK = timedelta(hours=5)
"""The longest gap between two games of one evening. Midnight does not end an evening."""
_RIVAL_PREFIX = "rival "
"""The prefix of a rival's key in the standings. No person's id has a space, so the two cannot clash."""


class SeatResult(NamedTuple):
    """One seat's total, places and number of yachts in a finished game."""

    total: int
    rank: int
    """Its place by the sheet alone."""
    final_rank: int | None
    """Its place once the head starts are added, or None if the game had none."""
    yachts: int


class Line(NamedTuple):
    """One player's row of the standings. The best and the average are for one rule set, and may be None."""

    key: str
    player: Player
    games: int
    wins: int
    """The number of first places, counting shared ones, and with any head starts."""
    wins_without_head_starts: int | None
    """The number of first places by the sheets alone, or None if no game had head starts."""
    yachts: int
    accuracy: float | None
    box_accuracy: float | None
    """The average accuracy in games with real dice, where only the choice of box is known."""
    best: int | None
    average: float | None


class Duel(NamedTuple):
    """How often one player finished ahead of another, level, and behind."""

    ahead: int
    level: int
    behind: int


class Group(NamedTuple):
    """A set of people who have played together: its id, its count of games, and when the latest ended."""

    id: str
    games: int
    latest: float | None


class Evening(NamedTuple):
    """The count of games and each player's wins in one evening: shared games with no long break."""

    games: int
    wins: Mapping[str, int]

    def wins_of(self, player: Player) -> int:
        person = person_in(player)
        return self.wins.get(person.id if person else _RIVAL_PREFIX + rival_for(player).id, 0)


class Played(NamedTuple):
    """A rule set, and the number of games played by it."""

    rules: Rules
    games: int


def seat_results(record: Record) -> tuple[SeatResult, ...]:
    outcome = record.outcome
    final_ranks = record.ranks if record.head_starts else repeat(None)
    return tuple(map(SeatResult, outcome.totals, outcome.ranks, final_ranks, outcome.yachts))


def is_rivals(key: str) -> bool:
    """Return whether a key in the standings is a rival's, and not a person's."""
    return key.startswith(_RIVAL_PREFIX)


def group_of(keys: Iterable[str]) -> str | None:
    """Return an id for a set of people, hashed from their player ids, or None for fewer than two people.

    The keys of rivals are ignored.
    """
    ids = sorted({key for key in keys if not is_rivals(key)})
    return id_from(" ".join(ids)) if len(ids) > 1 else None


def keys_of(record: Record) -> dict[int, str]:
    """Return a dict from seat to the key that identifies its player in the standings.

    A person's key is their player id, and a rival's is its id with a prefix. People with no id and those who
    left early are left out, and so are rivals unless the game has several people.
    """
    ids = record.player_ids or (None,) * len(record.players)
    is_group = is_shared(record)
    return {
        seat: person_id if player.is_person and person_id else _RIVAL_PREFIX + rival_for(player).id
        for seat, (player, person_id) in enumerate(zip(record.players, ids, strict=True))
        if (person_id if player.is_person else is_group) and seat not in record.outcome.away
    }


def player_for(key: str, household: Household) -> Player:
    """Return the person or the rival that a key in the standings stands for."""
    if person := household.find(key):
        return person.player
    return rival_for(Player("", key.removeprefix(_RIVAL_PREFIX))).player
