"""A finished daily in a few lines that give away no dice."""

from enum import Enum
from typing import NamedTuple

import ai
from engine import Mode, Record
from game.play.computer import par

SMALL_SLIP = 0.05
BIG_SLIP = 4.0


class Mark(Enum):
    """How a turn was played. The marks differ in shape as well as colour."""

    BEST = "🟩", "best play"
    SMALL = "🟡", "small slip"
    BIG = "🔺", "big slip"

    def __init__(self, symbol: str, meaning: str) -> None:
        self.symbol, self.meaning = symbol, meaning


def mark_for(lost: float) -> Mark:
    return Mark.BEST if lost < SMALL_SLIP else Mark.SMALL if lost < BIG_SLIP else Mark.BIG


class DailyResult(NamedTuple):
    day: str
    total: int
    par: int
    marks: tuple[Mark, ...]
    hinted: bool
    practice: bool

    @classmethod
    def of(cls, record: Record) -> "DailyResult":
        (review,) = ai.review_game(record.rules, 1, record.steps())
        marks = tuple(map(mark_for, review.lost_by_turn))
        return cls(
            record.seed, review.total, par(record.seed), marks, record.hinted, record.mode is not Mode.DAILY
        )

    @property
    def against_par(self) -> str:
        lead = self.total - self.par
        return f"{abs(lead)} {'above' if lead > 0 else 'below'} par" if lead else "level with par"

    @property
    def lines(self) -> list[str]:
        return [
            f"Yacht daily {self.day}{' (practice)' * self.practice}",
            f"Score {self.total}, par {self.par}",
            "".join(mark.symbol for mark in self.marks),
            "Hints used" if self.hinted else "No hints",
        ]
