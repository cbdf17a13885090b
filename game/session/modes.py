"""The game modes, and where each keeps its games. Their text is in `game.session.text.modes`.

A *slot* is the key under which an unfinished game is saved. A *board* is the key of the list of best scores
that a finished game counts toward.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine import RULES, YACHT, YACHT_DICE, Mode, Player, Record, Rules, daily_date
from engine.built_in import is_built_in
from game.session.players.rivals import PIP, RIVALS, Rival
from game.session.players.seats import YOU

# In these two slots, each group of players keeps a game of its own.
FRIENDS_SLOT = "friends"
REAL_DICE_SLOT = "real-dice"

_BUILT_IN_BY_FINGERPRINT = {rules.fingerprint: rules for rules in RULES.values()}


def _slot(rules: Rules, rival: str | None) -> str:
    """Return the save slot for a rule set, played against a rival or alone.

    House rules are keyed by their fingerprint, so editing them gives a new slot and renaming them does not.
    """
    return f"{rules.id if is_built_in(rules) else f'house-{rules.fingerprint}'}/{rival or 'solo'}"


def _board(rules: Rules, rival: str | None) -> str:
    """Return the key of the best-score list for a rule set and a rival, such as "yacht/solo".

    Rule sets that differ only in their names share a key.
    """
    return _slot(_BUILT_IN_BY_FINGERPRINT.get(rules.fingerprint, rules), rival)


class GameMode(NamedTuple):
    """A way to play: a rule set, a rival or none, and whether it is the daily."""

    rules: Rules
    rival: Rival | None = None
    daily: bool = False

    @property
    def id(self) -> str:
        """The mode's permanent id, which for any mode but the daily is also its save slot."""
        return "daily" if self.daily else _slot(self.rules, self.rival and self.rival.id)

    @property
    def board(self) -> str:
        """The key of the list of best scores that this mode's games count toward."""
        return self.id if self.daily else _board(self.rules, self.rival and self.rival.id)

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU, self.rival.player) if self.rival else (YOU,)


VERSUS_PIP = GameMode(YACHT_DICE, PIP)
SOLO = GameMode(YACHT_DICE)
DAILY = GameMode(YACHT, daily=True)
CLASSIC = GameMode(YACHT)

SWITCHES = {VERSUS_PIP.id: SOLO, SOLO.id: VERSUS_PIP}
"""A mapping from a mode's id to the mode that the player may switch to before scoring a box.

It swaps solo Yacht Dice and Yacht Dice against Pip.
"""


def modes_of(rules: Rules) -> list[GameMode]:
    """List a rule set's game modes: the daily if it uses these rules, solo, and one against each rival."""
    dailies = [DAILY] if rules is DAILY.rules else []
    return [*dailies, GameMode(rules), *(GameMode(rules, rival) for rival in RIVALS.values())]


def usual_mode(rules: Rules) -> GameMode:
    """Return a rule set's default mode: solo for Classic Yacht, and otherwise against Pip."""
    return CLASSIC if rules is CLASSIC.rules else GameMode(rules, PIP)


def is_among_friends(players: Sequence[Player]) -> bool:
    """Return whether these players make a group game.

    Every seating is a group game except two: one person alone, and one person followed by one rival.
    """
    first, *others = players
    return not first.is_person or len(others) > 1 or any(other.is_person for other in others)


def day_slot(mode: Mode, day: date) -> str:
    return f"{mode}/{day}"


def slot_of(record: Record) -> str:
    """Return the slot in which a game is saved while it is unfinished."""
    if day := daily_date(record):
        return day_slot(record.mode, day)
    if record.has_real_dice:
        return REAL_DICE_SLOT
    if record.challenge:
        return f"challenge/{record.seed}"
    if record.mode is Mode.FRIENDS or is_among_friends(record.players):
        return FRIENDS_SLOT
    return _slot(record.rules, _rival_in(record))


def board_of(record: Record) -> str | None:
    """Return the key of the list of best scores that a game counts toward, or None if there is none."""
    if record.mode is Mode.DAILY:
        return DAILY.board
    if record.has_real_dice or record.challenge or record.party or record.outcome.served_winner is not None:
        return None
    counts = record.mode is Mode.FREE and not is_among_friends(record.players)
    return _board(record.rules, _rival_in(record)) if counts else None


def _rival_in(record: Record) -> str | None:
    return record.players[1].kind if record.players[1:] else None
