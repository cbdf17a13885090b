"""What the results pick out of a game: its best moment, its costliest idea, and what to play next."""

from collections import defaultdict
from collections.abc import Generator
from enum import Enum, auto
from typing import NamedTuple

from ai import Decision, Idea, Reason, Review, Severity, reason_for
from ai.ideas import LESSONS
from engine import Record
from engine.scoring import is_yacht
from game.session.players.rivals import RIVALS, Rival
from game.session.players.seats import own_seat

_LOW_ACCURACY = 80
"""The accuracy below which a player is offered practice or a weaker rival."""


class Advice(Enum):
    """A kind of suggestion after a game, such as a stronger rival, practice or a rematch."""

    MOVE_UP = auto()
    EASE_OFF = auto()
    PRACTISE = auto()
    REMATCH = auto()
    DEFEND = auto()
    BEAT_IT = auto()


class NextStep(NamedTuple):
    """A suggestion of what to play next."""

    advice: Advice
    rival: Rival | None = None
    """The rival that the suggestion is about, or None after a solo game."""

    @property
    def is_different_rival(self) -> bool:
        """Whether the suggestion is a game against a different rival."""
        return self.advice in (Advice.MOVE_UP, Advice.EASE_OFF)

    @property
    def is_a_rematch(self) -> bool:
        """Whether the suggestion is to play again with the same rules and the same rival, if any."""
        return self.advice in (Advice.REMATCH, Advice.DEFEND, Advice.BEAT_IT)


def next_step(rival: Rival | None, won: bool, has_beaten: bool, accuracy: float) -> NextStep:
    """Return what to suggest playing next: a stronger or weaker rival, practice, or the same again.

    The choice depends on who won and on the player's accuracy. ``rival`` is None after a solo game, and
    ``has_beaten`` says whether the player has ever beaten this rival.
    """
    weakest_first = list(RIVALS.values())
    struggling = accuracy < _LOW_ACCURACY
    if not rival:
        return NextStep(Advice.PRACTISE if struggling else Advice.BEAT_IT)
    level = weakest_first.index(rival)
    if won:
        return (
            NextStep(Advice.MOVE_UP, weakest_first[level + 1])
            if weakest_first[level + 1 :]
            else NextStep(Advice.DEFEND, rival)
        )
    if struggling and level and not has_beaten:
        return NextStep(Advice.EASE_OFF, weakest_first[level - 1])
    return NextStep(Advice.PRACTISE if struggling else Advice.REMATCH, rival)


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
