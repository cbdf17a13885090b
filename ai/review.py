"""Splitting a score into luck and skill: total = perfect average + luck - lost."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from ai.advice import Choice, rank
from ai.arguments import as_position
from ai.table import expected_total, perfect_average
from ai.turn import EQUAL
from engine import Move, Position, Rules, Score, Sheet, State, Step, Write, apply
from engine.errors import bad_argument
from engine.moves import as_move


class Severity(StrEnum):
    """How bad a move is, by the points that it loses on average."""

    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, lost: float) -> "Severity":
        return next((severity for severity, least in _LEAST_LOSSES.items() if lost >= least), cls.GOOD)


_LEAST_LOSSES = {Severity.BLUNDER: 10, Severity.MISTAKE: 4, Severity.SLIP: 0.5}


class Grade(NamedTuple):
    """A move beside the best one. ``lost`` is 0 for a best or equal move, whose ``best`` is itself."""

    played: Choice
    best: Choice
    lost: float

    @property
    def severity(self) -> Severity:
        return Severity.of(self.lost)


class Decision(NamedTuple):
    """A graded move, and the luck of the roll that it answered."""

    step: Step
    grade: Grade
    luck: float

    @property
    def turn(self) -> int:
        return self.step.before.sheet.turns_played + 1


@dataclass
class Review:
    """One seat's game. ``expected`` is the final score now in view: the total, once the sheet is full."""

    start: float
    expected: float
    total: int = 0
    luck: float = 0
    decisions: list[Decision] = field(default_factory=list)
    graded_share: float = 1
    """The share of the game that is graded. A turn with no dice is not, and nor is a stand-in's move."""
    is_cut_short: bool = False
    """Whether the game ended with boxes open, so that luck and choices add up to ``expected``."""

    def cut_short(self, sheet: Sheet) -> "Review":
        """Return the review of a game that has ended at a sheet. Its accuracy is over the turns played."""
        turn = 1 / len(sheet.points)
        share = max(self.graded_share - turn * sheet.turns_left, turn if self.decisions else 0)
        return replace(self, graded_share=share, is_cut_short=bool(sheet.turns_left))

    @property
    def lost(self) -> float:
        return sum(decision.grade.lost for decision in self.decisions)

    @property
    def accuracy(self) -> float:
        return accuracy(self.lost, self.start * self.graded_share) if self.decisions else 100.0

    @property
    def lost_by_turn(self) -> list[float]:
        turns = [0.0] * max((decision.turn for decision in self.decisions), default=0)
        for decision in self.decisions:
            turns[decision.turn - 1] += decision.grade.lost
        return turns


def accuracy(lost: float, start: float) -> float:
    """Return the percentage of the perfect average that a player's choices kept."""
    return max(0.0, 100 * (1 - lost / start))


def grade(position: Position, move: Move | str) -> Grade:
    """Grade a move, or raise `IllegalMoveError` saying why it can't be made."""
    position = as_position(position)
    move = as_move(move, position.sheet.rules)
    choices = rank(position)
    apply(State.at(position), move)  # only to check it
    return _grade_among(choices, move)


def _grade_among(choices: list[Choice], move: Move) -> Grade:
    played = next(choice for choice in choices if choice.matches(move))
    lost = max(choice.expected for choice in choices) - played.expected
    if lost <= EQUAL:
        return Grade(played, played, 0.0)
    return Grade(played, choices[0], lost)


class Reviewer:
    """Reviews a game a move at a time, for a caller who cannot wait for the whole."""

    def __init__(self, rules: Rules | str, seats: int, stand_in: Collection[int] = ()) -> None:
        start = perfect_average(rules)
        self.reviews = [Review(start, start) for _ in range(seats)]
        self._stand_in = stand_in
        self._left_out = [0] * seats
        """How many of each seat's decisions a stand-in made."""
        self._last_luck = 0.0
        self._choices: list[Choice] = []

    def see(self, step: Step) -> None:
        if step.seat >= len(self.reviews):
            raise bad_argument("seats", f"at least {step.seat + 1} for these steps", len(self.reviews))
        review = self.reviews[step.seat]
        if step.before.dice and step.ply in self._stand_in:
            self._left_out[step.seat] += 1
        elif step.before.dice:
            graded = _grade_among(self._choices, step.move)
            review.decisions.append(Decision(step, graded, self._last_luck))
            review.expected -= graded.lost
        if left_out := self._left_out[step.seat]:
            review.graded_share = len(review.decisions) / (len(review.decisions) + left_out)
        if isinstance(step.move, Write):
            review.graded_share -= 1 / len(step.before.sheet.points)
        if isinstance(step.move, Score | Write):
            expected = expected_total(step.after.sheet)
        else:
            self._choices = rank(step.after)
            expected = self._choices[0].expected
        self._last_luck = expected - review.expected
        review.luck += self._last_luck
        review.expected, review.total = expected, step.after.sheet.total


def review_game(
    rules: Rules | str, seats: int, steps: Iterable[Step], stand_in: Collection[int] = ()
) -> list[Review]:
    """Review each seat of a game, finished or not, from `Record.steps`.

    The moves in ``stand_in``, as `Record.stand_in` gives them, are not graded. What they lose counts as luck.
    """
    reviewer = Reviewer(rules, seats, stand_in)
    for step in steps:
        reviewer.see(step)
    return reviewer.reviews
