"""Finding the people and the winners among a game's seats."""

from engine import Player, Record

MAX_SEATS = 6
YOU = Player("You")
"""The default player. Records save the name untranslated, and `game.session.text.names` translates it."""


def is_you(player: Player) -> bool:
    return player.name == YOU.name


def people(record: Record) -> list[int]:
    """List the seats that people, and not rivals, sit in."""
    return [seat for seat, player in enumerate(record.players) if player.is_person]


def is_shared(record: Record) -> bool:
    """Return whether a game is for the standings: it has several people, or is one sheet of a party's."""
    return len(people(record)) > 1 or record.party is not None


def own_seat(record: Record) -> int | None:
    """Return the seat of a game's only person, whose play the statistics follow, or None."""
    seats = people(record)
    return seats[0] if len(seats) == 1 else None


def winners(record: Record) -> list[int]:
    """List the seats that are in first place."""
    return [seat for seat, rank in enumerate(record.state.ranks) if rank == 1]
