"""Starting a new voyage."""

import secrets

from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stock import chart_for
from game.platform.clock import Clock
from game.session.players.people import Person

_SEED_BYTES = 5
"""The length of a new seed, which is short enough for a friend to type."""


def new_seed() -> str:
    return secrets.token_hex(_SEED_BYTES)


def new_voyage(seed: str, sea: int, boat: str, sailor: Person, clock: Clock) -> Voyage:
    """Return the record of a new voyage, with no moves. It is not saved until the first move is made."""
    chart = chart_for(seed, sea, boat)
    return Voyage(chart, seed, id=secrets.token_hex(16), player=sailor.id, started=clock())
