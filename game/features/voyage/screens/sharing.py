"""Sharing a finished voyage."""

from collections.abc import Sequence

from game.board.routes import Share
from game.features.voyage.model.odds import TryOdds
from game.features.voyage.model.record import Voyage
from game.features.voyage.store import Sailed, is_repeat
from game.features.voyage.text.ending import best_moment
from game.features.voyage.text.voyage import marks_of, shared_lines


def share_route(voyage: Voyage, odds: Sequence[TryOdds], sailed: Sequence[Sailed]) -> Share:
    """Return the route that copies a voyage's share text, given its tries' odds and the player's voyages."""
    name = f"yacht-voyage-{voyage.finished:%Y-%m-%d}.txt" if voyage.finished else "yacht-voyage.txt"
    lines = shared_lines(voyage, best_moment(voyage, odds), is_repeat(voyage, sailed))
    return Share(name, lines, marks_of(voyage))
