"""Putting a table's finished game into the household's save."""

from game.features.party.model.games import Game
from game.session.players.people import Person, person_in
from game.session.store.records import Stored
from game.session.store.store import Store


def known_people(store: Store) -> list[Person]:
    """List those who can be joined as by name: the players, and then past guests."""
    household = store.people.household
    return [*household.present, *(person for person in household.everyone if person.is_guest)]


def unsaved_records(store: Store, game: Game) -> list[int]:
    """Store a finished game's guests as hidden players, and list its records that are yet to be stored."""
    store.people.add_guests([person for person in map(person_in, game.players) if person and person.is_guest])
    sql = "SELECT 1 FROM games WHERE id = ?"
    return [index for index, record in enumerate(game.records) if not store.database.read(sql, record.id)]


def save_record(store: Store, game: Game, index: int) -> None:
    record = game.records[index]
    store.games.save(Stored(record), record)
