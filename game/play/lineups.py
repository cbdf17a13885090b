"""Who plays, and which shelf a game is kept on."""

import unicodedata
from typing import NamedTuple

from engine import YACHT, YACHT_DICE, Mode, Player, Record, Rules, daily_date

YOU = Player("You")
RIVALS = {
    kind: Player(name, kind) for kind, name in (("gentle", "Minnow"), ("pip", "Pip"), ("champion", "Orca"))
}
MAX_SEATS = 6

DAILY = "daily"
FRIENDS = "friends"


class Table(NamedTuple):
    """A rule set, played solo or against one rival."""

    rules: Rules
    rival: str | None = None

    @property
    def slot(self) -> str:
        return f"{self.rules.id}/{self.rival or 'solo'}"

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU, RIVALS[self.rival]) if self.rival else (YOU,)


VERSUS_PIP = Table(YACHT_DICE, "pip")
SOLO = Table(YACHT_DICE)
CLASSIC = Table(YACHT)


def slot_of(record: Record) -> str:
    """Name the place where an unfinished game waits: each mode and each day has its own."""
    if daily_date(record):
        return f"{record.mode}/{record.seed}"
    first, *others = record.players
    if record.mode is Mode.FRIENDS or not first.is_person or len(others) > 1 or len(people(record)) > 1:
        return FRIENDS
    return Table(record.rules, others[0].kind if others else None).slot


def board_of(record: Record) -> str | None:
    """Name the bests that a game counts toward, if any."""
    if record.mode is Mode.DAILY:
        return DAILY
    slot = slot_of(record)
    return slot if record.mode is Mode.FREE and slot != FRIENDS else None


def people(record: Record) -> list[int]:
    """List the seats that people sit in."""
    return [seat for seat, player in enumerate(record.players) if player.is_person]


def own_seat(record: Record) -> int | None:
    """Return the seat of the only person at the table, whose play the statistics follow."""
    seats = people(record)
    return seats[0] if len(seats) == 1 else None


def strategy_of(player: Player) -> str:
    """A rival that this release doesn't know, from an imported game, is played by Pip."""
    return player.kind if player.kind in RIVALS else "pip"


def title_of(record: Record) -> str:
    if day := daily_date(record):
        return f"{'Daily' if record.mode is Mode.DAILY else 'Practice'} · {day.day} {day:%b %Y}"
    return "Classic Yacht" if record.rules is YACHT else record.rules.name


def outcome_of(record: Record) -> str:
    """Say who won a finished game, such as ``Ana and Pip won with 212, of 4 players``."""
    state = record.state
    winners = [
        printable(player.name) for player, rank in zip(record.players, state.ranks, strict=True) if rank == 1
    ]
    top = max(sheet.total for sheet in state.sheets)
    return f"{' and '.join(winners)} won with {top}, of {len(state.sheets)} players"


def printable(text: str) -> str:
    """Make a player's text safe for one line of a screen or terminal."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    shown = (" " if unicodedata.category(c) in hidden or c in _DIRECTION_MARKS else c for c in text)
    return unicodedata.normalize("NFC", "".join(shown))


_DIRECTION_MARKS = {chr(code) for code in (*range(0x202A, 0x202F), *range(0x2066, 0x206A))}
