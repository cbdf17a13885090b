"""What the results pick out of a game: its best moment and its costliest idea."""

from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple

from ai import Decision, Idea, Reason, Review, Severity, reason_for
from ai.ideas import LESSONS
from engine import Record
from engine.scoring import is_yacht
from game.session.players.seats import own_seat


def side_of(record: Record) -> int | None:
    """Return the seat of the person whom the results screen addresses as "you".

    It is None if there is no one such person or there are over two players. The screen then shows a ranking.
    """
    return own_seat(record) if len(record.players) <= 2 else None


def best_moment(review: Review) -> Decision:
    """Return the decision to show as a player's highlight: the one that gained the most points.

    Scoring five of a kind for more than zero is preferred to any other decision.
    """

    def merit(decision: Decision) -> tuple[bool, int]:
        if not (option := decision.grade.played.option):
            return False, -1
        return is_yacht(decision.step.before.dice) and option.points > 0, option.gain

    return max(review.decisions, key=merit)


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
