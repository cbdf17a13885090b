"""What the solver makes of a game once it has been saved."""

from collections.abc import Iterator
from functools import lru_cache

import ai
from ai.review import Reviewer
from engine import Mode, Record, daily_date
from game.matches.computer import par
from game.play.dailies import SMALLEST_MISTAKE, DailyResult, Mark
from game.play.results import Grades, Mistake
from game.play.seats import own_seat

_MOVES_AT_A_TIME = 6


def grades_for(record: Record) -> Grades:
    """Only a game with one person at the table has an accuracy, and mistakes to practise."""
    seat, day_par = own_seat(record), par(record.seed) if daily_date(record) else None
    if seat is None:
        return Grades(day_par)
    steps = (step for step in record.steps() if step.seat == seat)
    review = ai.review_game(record.rules, len(record.players), steps)[seat]
    mistakes = tuple(
        Mistake(decision.step.ply, str(decision.grade.slip), decision.grade.lost)
        for decision in review.decisions
        if decision.grade.lost >= SMALLEST_MISTAKE
    )
    return Grades(day_par, review.accuracy, mistakes)


class Analysis:
    """Every seat's review of a finished game, which can be worked out a little at a time."""

    def __init__(self, record: Record) -> None:
        self._record, self._steps = record, record.steps()
        self._reviewer = Reviewer(record.rules, len(record.players))

    def work(self) -> Iterator[None]:
        for step in self._steps:
            self._reviewer.see(step)
            if (step.ply + 1) % _MOVES_AT_A_TIME == 0:
                yield

    def reviews(self) -> list[ai.Review]:
        for _ in self.work():
            pass
        return self._reviewer.reviews

    def daily_result(self) -> DailyResult | None:
        """Return None for any game but a daily or a practice run of one."""
        record = self._record
        if not daily_date(record):
            return None
        (review,) = self.reviews()
        marks = tuple(map(Mark.for_loss, review.lost_by_turn))
        practice = record.mode is not Mode.DAILY
        return DailyResult(record.seed, review.total, par(record.seed), marks, record.hinted, practice)


analysis_of = lru_cache(maxsize=2)(Analysis)
"""The results, the review and the shared text of one game all draw on the same work."""
