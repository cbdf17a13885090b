"""The ways to play, and where each keeps its games. Their words are in `game.text.modes`.

A *slot* is where an unfinished game waits. A *board* is the bests that a finished game counts toward.
"""

from datetime import date
from typing import NamedTuple

from engine import YACHT, YACHT_DICE, Mode, Player, Record, Rules, daily_date
from game.play.rivals import PIP, RIVALS, Rival
from game.play.seats import YOU, people

FRIENDS_SLOT = "friends"


def _slot(rules: Rules, rival: str | None) -> str:
    return f"{rules.id}/{rival or 'solo'}"


class GameMode(NamedTuple):
    """A rule set, played alone or against one rival, on fresh dice or on the day's."""

    rules: Rules
    rival: Rival | None = None
    daily: bool = False
    on_menu: bool = True
    """A rival's own mode need not be: it is offered among the line-ups."""
    face: int = 1
    """The die on its card, if it has no rival's portrait."""

    @property
    def id(self) -> str:
        """Permanent: it names the mode's board, and but for the daily its slot."""
        return "daily" if self.daily else _slot(self.rules, self.rival.id if self.rival else None)

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU, self.rival.player) if self.rival else (YOU,)


VERSUS_PIP = GameMode(YACHT_DICE, PIP)
SOLO = GameMode(YACHT_DICE)
DAILY = GameMode(YACHT, daily=True)
CLASSIC = GameMode(YACHT, face=6)

MODES = {
    mode.id: mode
    for mode in (
        VERSUS_PIP,
        SOLO,
        DAILY,
        CLASSIC,
        *(GameMode(YACHT_DICE, rival, on_menu=False) for rival in RIVALS.values() if rival is not PIP),
    )
}
SWITCHES = {VERSUS_PIP.id: SOLO, SOLO.id: VERSUS_PIP}
"""What a game in each slot can be switched to, until its first box is written."""


def usual_mode(rules: Rules) -> GameMode:
    """Return how a rule set is played when nothing else is asked for."""
    return next((mode for mode in MODES.values() if mode.rules is rules and not mode.daily), GameMode(rules))


def day_slot(mode: Mode, day: date) -> str:
    return f"{mode}/{day}"


def slot_of(record: Record) -> str:
    if day := daily_date(record):
        return day_slot(record.mode, day)
    first, *others = record.players
    if record.mode is Mode.FRIENDS or not first.is_person or len(others) > 1 or len(people(record)) > 1:
        return FRIENDS_SLOT
    return _slot(record.rules, others[0].kind if others else None)


def board_of(record: Record) -> str | None:
    if record.mode is Mode.DAILY:
        return DAILY.id
    slot = slot_of(record)
    return slot if record.mode is Mode.FREE and slot != FRIENDS_SLOT else None
