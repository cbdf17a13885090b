"""Reading the finished games, with the numbers and the grades that ``yacht history`` gives them."""

from collections.abc import Mapping
from typing import NamedTuple

from engine import Record
from game.session.players.people import Person
from game.session.store.store import Store


class ListedGame(NamedTuple):
    """A finished game, with its number in ``yacht history`` and whatever grades it has so far."""

    number: int
    record: Record
    par: int | None = None
    accuracies: Mapping[int, float | None] = {}
    """By seat."""


def listed_ids(store: Store, person: Person | None = None) -> list[tuple[int, str]]:
    """List the number and the id of each of a person's finished games, or of everyone's, newest first."""
    numbers = store.stats.numbers()
    ids = [result.id for result in store.stats.of(person).recent()] if person else numbers
    return [(numbers[game_id], game_id) for game_id in ids if game_id in numbers]


def read_game(store: Store, number: int, game_id: str) -> ListedGame | None:
    """Return a finished game, or None if it cannot be read."""
    if not (record := store.games.get(game_id)):
        return None
    sql = "SELECT par, seat, seats.accuracy FROM results LEFT JOIN seats ON game = id WHERE id = ?"
    rows = store.database.read(sql, game_id)
    par = rows[0][0] if rows else None
    return ListedGame(number, record, par, {seat: accuracy for _par, seat, accuracy in rows})
