"""The ways to play, and where each keeps its games. Their words are in `game.session.text.modes`.

A *slot* is where an unfinished game waits. A *board* is the bests that a finished game counts toward.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine import RULES, YACHT, YACHT_DICE, Mode, Player, Record, Rules, daily_date
from engine.built_in import is_built_in
from game.session.players.rivals import PIP, RIVALS, Rival
from game.session.players.seats import YOU

FRIENDS_SLOT = "friends"
REAL_DICE_SLOT = "real-dice"
"""In these two, each table keeps a game of its own."""

_BUILT_IN = {rules.fingerprint: rules for rules in RULES.values()}


def _slot(rules: Rules, rival: str | None) -> str:
    """House rules go by what they are, so an edit starts afresh and a new name does not."""
    return f"{rules.id if is_built_in(rules) else f'house-{rules.fingerprint}'}/{rival or 'solo'}"


def _board(rules: Rules, rival: str | None) -> str:
    """House rules that play just like built-in ones share their bests."""
    return _slot(_BUILT_IN.get(rules.fingerprint, rules), rival)


class GameMode(NamedTuple):
    """A rule set, played alone or against one rival, on fresh dice or on the day's."""

    rules: Rules
    rival: Rival | None = None
    daily: bool = False

    @property
    def id(self) -> str:
        """Permanent: but for the daily, it names the mode's slot."""
        return "daily" if self.daily else _slot(self.rules, self.rival and self.rival.id)

    @property
    def board(self) -> str:
        return self.id if self.daily else _board(self.rules, self.rival and self.rival.id)

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU, self.rival.player) if self.rival else (YOU,)


VERSUS_PIP = GameMode(YACHT_DICE, PIP)
SOLO = GameMode(YACHT_DICE)
DAILY = GameMode(YACHT, daily=True)
CLASSIC = GameMode(YACHT)

SWITCHES = {VERSUS_PIP.id: SOLO, SOLO.id: VERSUS_PIP}
"""What a game in each slot can be switched to, until its first box is written."""


def modes_of(rules: Rules) -> list[GameMode]:
    """List every way to play a rule set that keeps bests."""
    dailies = [DAILY] if rules is DAILY.rules else []
    return [*dailies, GameMode(rules), *(GameMode(rules, rival) for rival in RIVALS.values())]


def usual_mode(rules: Rules) -> GameMode:
    """Return how a rule set is played when nothing else is asked for."""
    return CLASSIC if rules is CLASSIC.rules else GameMode(rules, PIP)


def is_among_friends(players: Sequence[Player]) -> bool:
    """Whether the seats are any but one person's, alone or ahead of one rival."""
    first, *others = players
    return not first.is_person or len(others) > 1 or any(other.is_person for other in others)


def day_slot(mode: Mode, day: date) -> str:
    return f"{mode}/{day}"


def slot_of(record: Record) -> str:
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
    if record.mode is Mode.DAILY:
        return DAILY.board
    if record.has_real_dice or record.challenge:
        return None
    counts = record.mode is Mode.FREE and not is_among_friends(record.players)
    return _board(record.rules, _rival_in(record)) if counts else None


def _rival_in(record: Record) -> str | None:
    return record.players[1].kind if record.players[1:] else None
