"""Who sits where."""

from engine import Player, Record

MAX_SEATS = 6
YOU = Player("You")
"""Whoever plays alone. The name is the id that records have for them; `game.session.text.names` words it."""


def is_you(player: Player) -> bool:
    return player.name == YOU.name


def people(record: Record) -> list[int]:
    """List the seats that people sit in."""
    return [seat for seat, player in enumerate(record.players) if player.is_person]


def own_seat(record: Record) -> int | None:
    """Return the seat of the only person at the table, whose play the statistics follow."""
    seats = people(record)
    return seats[0] if len(seats) == 1 else None


def winners(record: Record) -> list[int]:
    return [seat for seat, rank in enumerate(record.state.ranks) if rank == 1]
