"""A finished game in brief, so that lists and bests need never replay it."""

from datetime import datetime
from typing import NamedTuple

from engine import Mode, Record, Rules, daily_date
from game.platform.clock import local_time
from game.session.dailies import is_on_time
from game.session.modes import board_of
from game.session.players.seats import own_seat, people


class Victory(NamedTuple):
    """Who won a game that has no one person's score to stand for it."""

    winners: tuple[str, ...]
    top: int
    seats: int


class Result(NamedTuple):
    """``par`` and ``accuracy`` are the solver's, and are None until the game has been graded."""

    id: str
    finished: float | None
    rules: Rules
    mode: str
    seed: str
    board: str | None
    total: int
    hinted: bool
    par: int | None
    on_time: bool
    rival: str | None
    outcome: int | None
    """1 for a win against the rival, 0 for a draw, and -1 for a loss."""
    accuracy: float | None
    victory: Victory | None
    player: str | None = None
    """The id of the only person at the table, once the game has been stored."""
    real_dice: bool = False
    challenger: str | None = None

    @property
    def finished_locally(self) -> datetime | None:
        return None if self.finished is None else local_time(self.finished)


class Mistake(NamedTuple):
    ply: int
    seat: int
    slip: str
    lost: float


class Grades(NamedTuple):
    """What the solver makes of a finished game."""

    par: int | None = None
    accuracies: tuple[tuple[int, float], ...] = ()
    """With the seat of each."""
    mistakes: tuple[Mistake, ...] = ()


def result_of(record: Record, game_id: str) -> Result:
    """Sum up a finished game, as far as the engine alone can."""
    seat = own_seat(record)
    day = daily_date(record)
    _finished, totals, ranks, _yachts = record.outcome
    rival = None
    outcome = None
    victory = None
    is_open = record.mode in (Mode.FREE, Mode.FRIENDS) and not record.has_real_dice
    if seat is not None and len(record.players) == 2 and is_open:
        rival = record.players[1 - seat].kind
        outcome = ranks[1 - seat] - ranks[seat]
    if seat is None or record.mode is Mode.FRIENDS:
        names = tuple(player.name for player, rank in zip(record.players, ranks, strict=True) if rank == 1)
        victory = Victory(names, max(totals), len(totals))
    return Result(
        id=game_id,
        finished=record.finished.timestamp() if record.finished else None,
        rules=record.rules,
        mode=record.mode.value,
        seed=record.seed,
        board=board_of(record),
        total=totals[min(people(record), default=0)],
        hinted=record.hinted,
        par=None,
        on_time=bool(day and record.started and is_on_time(day, record.started)),
        rival=rival,
        outcome=outcome,
        accuracy=None,
        victory=victory,
        real_dice=record.has_real_dice,
        challenger=record.challenge.players[0].name if record.challenge else None,
    )
