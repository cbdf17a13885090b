"""Summaries of finished games, so that lists and best scores need never replay them."""

from datetime import datetime
from typing import NamedTuple

from engine import Mode, Record, Rules, daily_date
from game.platform.clock import local_time
from game.session.dailies import is_on_time
from game.session.modes import board_of
from game.session.players.seats import own_seat, people


class Victory(NamedTuple):
    """The winners' names, the top score and the number of seats of a finished group game."""

    winners: tuple[str, ...]
    top: int
    seats: int


class Result(NamedTuple):
    """The summary of a finished game.

    ``par`` and ``accuracy`` come from the solver, and are None until the game has been graded.
    """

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
    """The result against a single rival: 1 for a win, 0 for a draw and -1 for a loss; otherwise None."""
    accuracy: float | None
    victory: Victory | None
    player: str | None = None
    """The id of the game's only person, once the game has been stored."""
    real_dice: bool = False
    challenger: str | None = None
    party: str | None = None

    @property
    def finished_locally(self) -> datetime | None:
        return None if self.finished is None else local_time(self.finished)


class Mistake(NamedTuple):
    """A move that lost expected points: its index in the record, its seat and the loss."""

    ply: int
    seat: int
    lost: float


class Grades(NamedTuple):
    """The solver's figures for a finished game: its par, its accuracies and its mistakes."""

    par: int | None = None
    accuracies: tuple[tuple[int, float], ...] = ()
    """The accuracy of each graded seat, as pairs of seat and accuracy."""
    mistakes: tuple[Mistake, ...] = ()


def result_of(record: Record, game_id: str) -> Result:
    """Summarise a finished game, leaving out the figures that need the solver."""
    seat = own_seat(record)
    day = daily_date(record)
    totals = record.outcome.totals
    rival = None
    outcome = None
    victory = None
    counts_against_rival = record.mode in (Mode.FREE, Mode.FRIENDS) and not record.has_real_dice
    if seat is not None and len(record.players) == 2 and counts_against_rival and not record.outcome.away:
        rival = record.players[1 - seat].kind
        outcome = record.outcome.ranks[1 - seat] - record.outcome.ranks[seat]
    if seat is None or (record.mode is Mode.FRIENDS and len(totals) > 1):
        firsts = [each for each, rank in enumerate(record.ranks) if rank == 1]
        names = tuple(record.players[each].name for each in firsts)
        victory = Victory(names, record.finals[firsts[0]], len(totals))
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
        party=record.party,
    )
