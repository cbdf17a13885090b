"""Reading the finished games, with the numbers and the grades that ``yacht history`` gives them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine import Record
from game.platform.database.progress import Watch
from game.session.players.people import Person
from game.session.store.store import Store


class ListedGame(NamedTuple):
    """A finished game, with its number in ``yacht history`` and whatever grades it has so far."""

    number: int
    record: Record
    par: int | None
    accuracies: Mapping[int, float | None]
    """By seat."""
    in_party: tuple[int | None, int] | None = None
    """If it is one sheet of a party's, its place and the number of the party's players."""


def listed_games(store: Store, person: Person | None, watch: Watch) -> Iterator[ListedGame]:
    """Yield a person's finished games, or everyone's, newest first, but for any that cannot be read."""
    numbers = store.stats.numbers()
    for result in watch(store.stats.of(person).recent(), "reading"):
        if result.id in numbers and (record := store.games.get(result.id)):
            accuracies = store.database.read("SELECT seat, accuracy FROM seats WHERE game = ?", result.id)
            in_party = None
            if result.party and result.victory:
                ((place,),) = store.database.read("SELECT max(rank) FROM seats WHERE game = ?", result.id)
                in_party = place, result.victory.seats
            yield ListedGame(numbers[result.id], record, result.par, dict(accuracies), in_party)
