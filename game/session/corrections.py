"""Marking a real-dice game as corrected, and telling which older copies of it the correction replaces."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from engine import Move, Record

NEVER = datetime.min.replace(tzinfo=UTC)
"""The time of correction assumed for a record that was never corrected. It is earlier than any other."""

_A_MOMENT = timedelta(milliseconds=1)
_ONE_CORRECTION = 3
"""The most moves that correcting one turn can change: its dice, its box, and a later turn's box."""


def later_than(now: datetime, *earlier: datetime | None) -> datetime:
    """Return the time to stamp a change with: now, or just after any earlier change that the clock denies."""
    return max([now, *(time + _A_MOMENT for time in earlier if time)])


def as_correction_of(old: Record, new: Record, when: datetime) -> Record:
    """Return the corrected record, marked with the time of correction and hashes of the outdated move lists.

    Each prefix of the old moves is hashed, unless the new moves also start with it. An import uses the hashes
    to recognise and drop copies of the game from before the correction.
    """
    lengths = (n for n in range(1, len(old.moves) + 1) if old.moves[:n] != new.moves[:n])
    digests = {_digest(old.moves[:length]) for length in lengths}
    return new.amended(corrected=later_than(when, old.corrected), replaces=old.replaces | digests)


def corrects(later: Record, earlier: Record) -> bool:
    """Return whether one copy of a real-dice game is a later correction of another, and so replaces it."""
    if not later.corrected or later.corrected <= (earlier.corrected or NEVER):
        return False
    if not later.has_real_dice or not earlier.has_real_dice:
        return False
    if later.replaces:
        return _digest(earlier.moves) in later.replaces
    # The record has a time of correction but no digests, as after its file has been edited by hand.
    if earlier.finished:
        return earlier.finished == later.finished
    changes = sum(old != new for old, new in zip(earlier.moves, later.moves, strict=False))
    return len(later.moves) >= len(earlier.moves) and changes <= _ONE_CORRECTION


def _digest(moves: Sequence[Move]) -> str:
    return sha256("\n".join(map(str, moves)).encode()).hexdigest()[:10]
