"""Changing who is at the table of a game that has begun, and their head starts."""

from dataclasses import replace
from datetime import datetime

from engine import Join, Mode, Player, Record
from game.session.corrections import later_than
from game.session.players.people import person_in
from game.session.players.seats import people


def with_newcomer(record: Record, player: Player) -> Record:
    """Return a game with one more seat, whose player joins now and has no head start."""
    seat = len(record.players)
    person = person_in(player)
    ids = *(record.player_ids or (None,) * seat), person.id if person else None
    return replace(
        record,
        players=(*record.players, player),
        moves=(*record.moves, Join(seat)),
        mode=Mode.FRIENDS,
        player_ids=ids if any(ids) else (),
        hinted_seats=frozenset(filter(record.is_hinted, people(record))),
        head_starts=record.head_starts and (*record.head_starts, 0),
    )


def with_first_seats(record: Record, count: int) -> Record:
    """Return a game without its later seats, which must be in none of its moves."""
    hinted = [seat for seat in range(count) if record.is_hinted(seat)]
    fewer = replace(
        record,
        players=record.players[:count],
        player_ids=record.player_ids[:count],
        mode=record.mode if count > 1 else Mode.FREE,
        hinted=False,
        hinted_seats=frozenset(),
    )
    return fewer.with_head_starts(record.head_starts[:count]).with_hints(hinted)


def with_change_dated(old: Record, new: Record, now: datetime) -> Record:
    """Return a changed game, marked with the time if a head start has changed, for a merge to go by."""
    seats = range(min(len(old.players), len(new.players)))
    if all(old.head_start(seat) == new.head_start(seat) for seat in seats):
        return new
    return new.amended(head_starts_changed=later_than(now, old.head_starts_changed))
