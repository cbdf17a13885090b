"""Starting a new voyage, on a new seed or on the day's."""

import secrets
from datetime import date

from game.features.voyage.model.record import Voyage
from game.features.voyage.model.seas import FIRST_SEA, chart_for
from game.features.voyage.model.stock import FIRST_BOAT
from game.platform.clock import Clock
from game.session.dailies import dates_on_earth
from game.session.players.people import Person

_SEED_BYTES = 5
"""The length of a new seed, which is short enough for a friend to type."""


def new_seed() -> str:
    return secrets.token_hex(_SEED_BYTES)


def daily_seed(day: date) -> str:
    return f"daily-{day}"


def day_of(voyage: Voyage) -> date | None:
    """Return the date whose daily voyage this is, or None. A daily has the first sea and boat."""
    if not voyage.started or (voyage.chart.sea, voyage.chart.boat) != (FIRST_SEA, FIRST_BOAT):
        return None
    days = voyage.started.date(), *dates_on_earth(voyage.started)
    return next((day for day in days if daily_seed(day) == voyage.seed), None)


def new_voyage(seed: str, sea: int, boat: str, sailor: Person, clock: Clock) -> Voyage:
    """Return the record of a new voyage, with no moves. It is not saved until the first move is made."""
    chart = chart_for(seed, sea, boat)
    return Voyage(chart, seed, id=secrets.token_hex(16), player=sailor.id, started=clock())
