"""Grading and reviewing a finished game with the solver."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

import ai
from ai import Decision, Idea, Reason, Review, Severity, reason_for
from ai.ideas import LESSONS
from ai.review import Reviewer
from engine import Mode, Record, daily_date
from game.session.computer import par
from game.session.dailies import SMALLEST_MISTAKE, DailyResult, Mark
from game.session.players.seats import is_shared, people
from game.session.results import Grades, Mistake

_MOVES_AT_A_TIME = 6
_LEAST_GRADED = 0.499
"""The share of a seat's game that must be graded for its accuracy to be kept: half, less any rounding."""


def has_accuracy(review: Review) -> bool:
    """Return whether enough of a player's game was graded for its accuracy to count."""
    return bool(review.decisions) and review.graded_share >= _LEAST_GRADED


def _as_ended(record: Record, seat: int, review: Review) -> Review:
    """Return a seat's review, cut short if five alike on a first roll has ended the game."""
    state = record.state
    return review if state.served_winner is None else review.cut_short(state.sheets[seat])


def grade(record: Record) -> Generator[None, None, Grades]:
    """Work out a finished game's `Grades`: each person's accuracy and mistakes, and the par of a daily.

    This is a generator that yields after each seat and returns the grades. A rival is graded only in a game
    with several people, where the standings need its accuracy. One with too few dice has none.
    """
    persons = people(record)
    accuracies = []
    mistakes = []
    steps = list(record.steps())
    for seat in range(len(record.players)) if is_shared(record) else persons:
        own = (step for step in steps if step.seat == seat)
        review = _as_ended(record, seat, ai.review_game(record.rules, seat + 1, own, record.stand_in)[seat])
        if has_accuracy(review):
            accuracies.append((seat, review.accuracy))
        mistakes += [
            Mistake(decision.step.ply, seat, decision.grade.lost)
            for decision in review.decisions
            if decision.grade.lost >= SMALLEST_MISTAKE and seat in persons
        ]
        yield
    return Grades(par(record.seed) if daily_date(record) else None, tuple(accuracies), tuple(mistakes))


class Analysis:
    """The solver's review of each seat's luck and choices in a finished game, worked out in small steps."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._steps = record.steps()
        self._reviewer = Reviewer(record.rules, len(record.players), record.stand_in)

    def work(self) -> Iterator[None]:
        """Review the moves not yet reviewed, as a generator that yields after every few moves."""
        for step in self._steps:
            self._reviewer.see(step)
            if (step.ply + 1) % _MOVES_AT_A_TIME == 0:
                yield

    def reviews(self) -> list[Review]:
        """Finish any work that remains, and return each seat's review."""
        for _ in self.work():
            pass
        return [_as_ended(self._record, seat, review) for seat, review in enumerate(self._reviewer.reviews)]

    def daily_result(self) -> DailyResult | None:
        """Return the summary of a daily or a practice run of one, or None for any other game."""
        record = self._record
        if not daily_date(record):
            return None
        (review,) = self.reviews()
        marks = tuple(map(Mark.for_loss, review.lost_by_turn))
        practice = record.mode is not Mode.DAILY
        return DailyResult(record.seed, review.total, par(record.seed), marks, record.hinted, practice)


analysis_of = lru_cache(maxsize=4)(Analysis)
"""Return a game's `Analysis`, cached so that its results, review and shared text use the same work."""


class CostliestIdea(NamedTuple):
    """The idea that cost a player most: the decision where it cost most, and the reason given for that."""

    example: Decision
    reason: Reason


def costliest_idea(review: Review) -> Generator[None, None, CostliestIdea | None]:
    """Find the idea whose moves lost a player the most points in all, yielding after each move.

    An idea that only good moves missed is passed over, so the result is None if every move was good. One that
    teaches nothing is chosen only if there is no other.
    """
    lost: dict[Idea, float] = defaultdict(float)
    examples: dict[Idea, CostliestIdea] = {}
    for decision in sorted(review.decisions, key=lambda decision: -decision.grade.lost):
        if decision.grade.lost:
            reason = reason_for(decision.step.before, decision.grade.played)
            lost[reason.idea] += decision.grade.lost
            if decision.grade.severity is not Severity.GOOD:
                examples.setdefault(reason.idea, CostliestIdea(decision, reason))
            yield
    return examples[max(examples, key=lambda idea: (idea in LESSONS, lost[idea]))] if examples else None
