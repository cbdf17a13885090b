"""A table as JSON data, as its file holds it."""

from typing import Any

from engine import Player, parse_move, record_from_json, rules_from_json, rules_named
from engine.fields import Fields
from engine.record_json import rules_to_field
from game.features.party.model.games import GAMES, Choice, Game, Pace
from game.features.party.model.table import Occupant, Table
from game.session.players.people import Help, Person, person_in
from game.session.players.rivals import RIVALS


def table_to_json(table: Table) -> Fields:
    return {
        "code": table.code,
        "rules": rules_to_field(table.rules),
        "pace": table.pace,
        "rivals": [rival.id for rival in table.rivals],
        "guests_help": table.guests_help,
        "locked": table.is_locked,
        "occupants": [{**_person_to_json(each.person), "token": each.token} for each in table.occupants],
        "games_begun": table.games_begun,
        "away": sorted(table.away),
        "game": table.game and _game_to_json(table.game),
    }


def table_from_json(data: Any) -> Table:
    """Read what `table_to_json` wrote, and replay its game."""
    rules = data["rules"]
    return Table(
        data["code"],
        rules_named(rules) if isinstance(rules, str) else rules_from_json(rules),
        Pace(data["pace"]),
        tuple(RIVALS[rival] for rival in data["rivals"]),
        Help(data["guests_help"]),
        data["locked"],
        [Occupant(_person(each), each["token"]) for each in data["occupants"]],
        data["game"] and _game(data["game"]),
        data["games_begun"],
        set(data["away"]),
    )


def _person_to_json(person: Person) -> Fields:
    looks = {"colour": person.colour, "badge": person.badge, "help": person.help}
    return {"id": person.id, "name": person.name, **looks, "guest": person.removed}


def _person(data: Any) -> Person:
    return Person(data["id"], data["name"], data["colour"], data["badge"], Help(data["help"]), data["guest"])


def _game_to_json(game: Game) -> Fields:
    return {
        "pace": game.pace,
        "people": [_person_to_json(person) for person in filter(None, map(person_in, game.players))],
        "records": game.records_as_json,
        "choices": [[seat, str(move), by_stand_in] for seat, (move, by_stand_in) in game.choices.items()],
    }


def _game(data: Any) -> Game:
    people = map(_person, data["people"])

    def seated(player: Player) -> Player:
        return next(people).player if player.is_person else player

    records = [
        each.amended(players=tuple(map(seated, each.players)))
        for each in map(record_from_json, data["records"])
    ]
    game = GAMES[Pace(data["pace"])](records)
    game.choices = {
        seat: Choice(parse_move(move), by_stand_in) for seat, move, by_stand_in in data["choices"]
    }
    return game
