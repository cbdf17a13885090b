"""How people who play together stand with each other."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import NamedTuple

from engine import Player, Record, Rules, Score
from engine.scoring import is_yacht
from game.play.people import Household, id_from, person_in
from game.play.rivals import rival_for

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
    """A yacht is five alike that has been written for some points."""
    yachts, state = [0] * len(record.players), record.state
    for before, move in zip(record.states, record.moves, strict=False):
        if isinstance(move, Score) and is_yacht(before.dice):
            yachts[before.seat] += before.position.option(move.box).gain > 0
    return tuple(map(SeatResult, (sheet.total for sheet in state.sheets), state.ranks, yachts))


def group_of(keys: Iterable[str]) -> str | None:
    """Give the id of the group that these players make. Rivals come and go without changing it."""
    ids = sorted({key for key in keys if not key.startswith(_RIVAL)})
    return id_from(" ".join(ids)) if len(ids) > 1 else None


def keys_of(record: Record, household: Household) -> dict[int, str]:
    """Give what each seat's figures are kept under. A rival has figures only in a group's games."""
    keys = {seat: person.id for seat, person in household.seated(record).items()}
    if group_of(keys.values()):
        keys |= {
            seat: _RIVAL + rival_for(player).id
            for seat, player in enumerate(record.players)
            if not player.is_person
        }
    return dict(sorted(keys.items()))


def player_for(key: str, household: Household) -> Player:
    if person := household.find(key):
        return person.player
    return rival_for(Player("", key.removeprefix(_RIVAL))).player
