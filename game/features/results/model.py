"""What the results pick out of a game: its best moment, its costliest move, and what to play next."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ai import Decision, Review
from engine import Record
from engine.scoring import is_yacht
from game.session.players.rivals import RIVALS, Rival
from game.session.players.seats import own_seat, people
from game.session.puzzles import GOOD_MOVE_MAX_LOSS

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
        """Whether the suggestion is to play the same mode again."""
        return self.advice in (Advice.REMATCH, Advice.DEFEND, Advice.BEAT_IT)


def next_step(rival: Rival | None, won: bool, has_beaten: bool, accuracy: float) -> NextStep:
    """Choose what to suggest after a game against a rival, or after a solo game if there is none.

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
    """Return the seat that the results are told from, or None if they are a ranking of all the players."""
    return own_seat(record) if len(record.players) <= 2 else None


def best_moment(review: Review) -> Decision:
    """Return a player's best scoring move: five alike that scored, or else the one with the most points."""

    def merit(decision: Decision) -> tuple[bool, int]:
        if not (option := decision.grade.played.option):
            return False, -1
        return is_yacht(decision.step.before.dice) and option.points > 0, option.gain

    return max(review.decisions, key=merit)


def costliest_move(record: Record, reviews: Sequence[Review]) -> Decision | None:
    """Return the costliest move that a person made, or None if none cost enough to matter."""
    decisions = [decision for seat in people(record) for decision in reviews[seat].decisions]
    worst = max(decisions, key=lambda decision: decision.grade.lost, default=None)
    return worst if worst and worst.grade.lost > GOOD_MOVE_MAX_LOSS else None
