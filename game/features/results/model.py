"""What the results pick out of a game: its best moment and its costliest idea."""

from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple

from ai import Decision, Idea, Reason, Review, Severity, reason_for
from ai.ideas import LESSONS
from engine import Dice, Option, Record, Score, Write
from engine.scoring import is_yacht
from engine.state import option_of
from game.session.players.seats import own_seat, people


def side_of(record: Record) -> int | None:
    """Return the seat of the person whom the results screen addresses as "you".

    It is None if there is no one such person, there are over two players, or one has left. The screen then
    shows a ranking.
    """
    return own_seat(record) if len(record.players) <= 2 and not record.outcome.away else None


class Moment(NamedTuple):
    """A score to show as a player's highlight, with its dice if they are known."""

    turn: int
    option: Option
    dice: Dice

    @property
    def is_five_alike(self) -> bool:
        return is_yacht(self.dice) and self.option.points > 0


def best_moment(record: Record, seat: int) -> Moment | None:
    """Return a seat's turn that gained the most points, or any five alike first. With no turns, None."""
    moments = (
        Moment(step.before.sheet.turns_played + 1, option_of(step.before, step.move), step.before.dice)
        for step in record.steps()
        if step.seat == seat and isinstance(step.move, Score | Write)
    )
    return max(moments, key=lambda moment: (moment.is_five_alike, moment.option.gain), default=None)


def can_be_set_aside(record: Record) -> bool:
    """Return whether a game may be struck from the standings. One that sets a best or a streak may not."""
    return record.has_real_dice or len(people(record)) > 1 or record.is_set_aside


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
