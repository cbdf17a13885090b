"""A game's graded decisions, grouped into turns and traced as a curve."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import ai
from ai.target import EQUAL_CHANCES
from engine import Option, Record
from game.features.review.model.moves import RankedMoves, WinChances, work_out_wins
from game.session.analysis import analysis_of
from game.session.players.seats import people, winners

_PERCENT = 100


class Turn(NamedTuple):
    """One turn of a player's game: the box that it filled, and its costliest decision."""

    number: int
    option: Option | None
    """The box and its points, or None if the game was given up in this turn."""
    worst: int
    """The index of the decision that lost most, or of the first if none lost anything."""
    severity: ai.Severity


class Curve(NamedTuple):
    """How a player's prospects went: an expected final score, or a chance in percent."""

    start: float
    decisions: list[tuple[float, float]]
    """For each decision, the value after the best move, and after the move that was played."""
    end: float

    @property
    def values(self) -> list[float]:
        return [self.start, *(value for pair in self.decisions for value in pair), self.end]


class GradedGame:
    """A game under analysis: which player is followed, and which of their decisions is shown."""

    def __init__(self, record: Record, ply: int | None, target: int | None) -> None:
        """Open at the player's decision at or after a ply, or else at the first person's first decision."""
        self.record = record
        self.target = target
        self._reviews = (
            analysis_of(record).reviews() if target is None else [_review_to_reach(record, target)]
        )
        self._wins: defaultdict[int, WinChances] = defaultdict(dict)
        """The chances to win after the moves of each decision, by its ply."""
        self.seats = [seat for seat, review in enumerate(self._reviews) if review.decisions]
        """The seats that can be followed. One whose points were all written with no dice cannot."""
        first = next((seat for seat in people(record) if seat in self.seats), self.seats[0])
        self.seat = first if ply is None else record.states[ply].seat
        self._show_from(ply or 0)

    @property
    def review(self) -> ai.Review:
        return self._reviews[self.seat]

    @property
    def decision(self) -> ai.Decision:
        return self.review.decisions[self.index]

    @property
    def mistakes(self) -> list[int]:
        """The indexes of the decisions that are a slip or worse."""
        decisions = enumerate(self.review.decisions)
        return [index for index, each in decisions if each.grade.severity is not ai.Severity.GOOD]

    @property
    def turns(self) -> list[Turn]:
        turns = []
        for number, group in groupby(enumerate(self.review.decisions), lambda pair: pair[1].turn):
            grades = {index: decision.grade for index, decision in group}
            worst = max(grades, key=lambda index: grades[index].lost)
            turns.append(Turn(number, grades[max(grades)].played.option, worst, grades[worst].severity))
        return turns

    @property
    def curve(self) -> Curve | None:
        """The followed player's curve, or None in a game for two until the chances to win are worked out."""
        review = self.review
        if not self.moves.is_for_two:
            pairs = [(each.grade.best.expected, each.grade.played.expected) for each in review.decisions]
            return Curve(review.start, pairs, review.expected)
        pairs = []
        for step, grade, _luck in review.decisions:
            if not (wins := self._wins.get(step.ply)):
                return None
            pairs.append((_PERCENT * wins[grade.best.move], _PERCENT * wins[grade.played.move]))
        firsts = winners(self.record)
        return Curve(_PERCENT / 2, pairs, _PERCENT * (self.seat in firsts) / len(firsts))

    def work_out_wins(self, seat: int) -> Iterator[None]:
        """Work out the chances to win at each of a seat's decisions, a little at a time."""
        for step, _grade, _luck in self._reviews[seat].decisions:
            yield from work_out_wins(self.record.states[step.ply], self._wins[step.ply])

    def show(self, index: int) -> None:
        """Show the decision at an index, or the nearest that there is."""
        self.index = max(0, min(index, len(self.review.decisions) - 1))
        step = self.decision.step
        self.moves = RankedMoves(self.record.states[step.ply], self.target, self._wins[step.ply], step.move)

    def show_turn(self, number: int) -> None:
        """Show the first decision of a turn, if the game has that turn."""
        decisions = enumerate(self.review.decisions)
        self.show(next((index for index, each in decisions if each.turn == number), self.index))

    def show_next_mistake(self) -> None:
        self.show(next((index for index in self.mistakes if index > self.index), self.mistakes[0]))

    def follow_next_player(self) -> None:
        """Follow the player in the next seat, from the start of the same turn."""
        turn = self.decision.turn
        self.seat = next((seat for seat in self.seats if seat > self.seat), self.seats[0])
        self.index = 0
        self.show_turn(turn)

    def _show_from(self, ply: int) -> None:
        self.show(sum(decision.step.ply < ply for decision in self.review.decisions))


def _review_to_reach(record: Record, target: int) -> ai.Review:
    """Review a solo game that was played for a total. Its values are chances of that total, in percent."""
    start = _PERCENT * ai.chance_to_reach(record.states[0].position, target)
    review = ai.Review(start, start, record.state.sheet.total)
    for step in record.steps():
        if step.before.dice:
            choices = ai.rank_to_reach(step.before, target)
            choices = [choice._replace(expected=_PERCENT * choice.expected) for choice in choices]
            played = next(choice for choice in choices if choice.matches(step.move))
            lost = choices[0].expected - played.expected
            is_equal = lost <= _PERCENT * EQUAL_CHANCES
            grade = ai.Grade(played, played, 0) if is_equal else ai.Grade(played, choices[0], lost)
            review.decisions.append(ai.Decision(step, grade, choices[0].expected - review.expected))
            review.expected = played.expected
    review.expected = _PERCENT * ai.chance_to_reach(record.state.position, target)
    return review
