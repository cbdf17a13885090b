"""How a score pad's record tells which of its earlier copies a correction has replaced."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256

from engine import Move, Record

NEVER = datetime.min.replace(tzinfo=UTC)
_ONE_CORRECTION = 3
"""The most moves that one correction changes: a turn's dice, its box, and the box that it swaps with."""


def as_correction_of(old: Record, new: Record, when: datetime) -> Record:
    """Mark a record as the correction of another, and so of every copy that was made along the way."""
    lengths = (n for n in range(1, len(old.moves) + 1) if old.moves[:n] != new.moves[:n])
    digests = {_digest(old.moves[:length]) for length in lengths}
    return new.amended(corrected=when, replaces=old.replaces | digests)


def corrects(later: Record, earlier: Record) -> bool:
    """Whether one copy of a score pad is a correction of another, and not another way that it went on."""
    if not later.corrected or later.corrected <= (earlier.corrected or NEVER):
        return False
    if not later.has_real_dice or not earlier.has_real_dice:
        return False
    if later.replaces:
        return _digest(earlier.moves) in later.replaces
    # It says only when it was corrected, as one does that has been edited in its file.
    if earlier.finished:
        return earlier.finished == later.finished
    changes = sum(old != new for old, new in zip(earlier.moves, later.moves, strict=False))
    return len(later.moves) >= len(earlier.moves) and changes <= _ONE_CORRECTION


def _digest(moves: Sequence[Move]) -> str:
    return sha256("\n".join(map(str, moves)).encode()).hexdigest()[:10]
