"""A puzzle's position, and a player's two tries at finding its best move."""

from collections.abc import Callable
from typing import NamedTuple, NoReturn

import ai
from engine import Move, Player, Position, State
from game.session.mastery import reasons_at
from game.session.puzzles import GOOD_MOVE_MAX_LOSS, POINTS


def reason_on(idea: ai.Idea, position: Position) -> ai.Reason:
    """Return the reason for a position's best move that has this idea, or else the hint's own."""
    reasons = list(reasons_at(position))
    return next((reason for reason in reasons if reason.idea is idea), reasons[0])


class FixedGame(NamedTuple):
    """A stand-in for a game that never leaves a puzzle's position.

    It lets a `Session` track which dice the player holds. Playing a move on it raises an error.
    """

    state: State
    players: tuple[Player, ...]

    def play(self, move: Move) -> NoReturn:
        raise NotImplementedError("a puzzle's moves are graded, and never played")


class Attempt:
    """One puzzle being answered: its position, and the grades of the player's one or two answers."""

    def __init__(
        self,
        players: tuple[Player, ...],
        state: State,
        on_points: Callable[[int], None] | None = None,
        idea: ai.Idea | None = None,
    ) -> None:
        """Start a puzzle with no answers given.

        ``on_points`` is called after each answer with the points that it earned, 0 if it was wrong. It is not
        called if the player replays the puzzle after finishing it. A puzzle from the bank has an ``idea``.
        """
        self.players = players
        self.state = state
        self.tries: list[ai.Grade] = []
        self._on_points = on_points
        self._idea = idea
        self._can_miss_again = True

    @property
    def right(self) -> bool:
        """Whether the latest answer was correct: within half a point of the best move's expected score."""
        return bool(self.tries) and self.tries[-1].lost <= GOOD_MOVE_MAX_LOSS

    @property
    def settled(self) -> bool:
        """Whether the puzzle is over, because it was answered right or no try is left.

        There is no second try if every move that remains is right.
        """
        return self.right or len(self.tries) == len(POINTS) or not self._can_miss_again

    @property
    def has_final_points(self) -> bool:
        """Whether further answers earn no points, because the puzzle was finished once or is not scored."""
        return self._on_points is None

    @property
    def nearest_miss(self) -> ai.Grade | None:
        """The grade of the answer that came closest to the best move without equalling it, or None."""
        return min((grade for grade in self.tries if grade.lost), key=lambda grade: grade.lost, default=None)

    @property
    def wrong_boxes(self) -> frozenset[str]:
        """The ids of the boxes that have been given as wrong answers."""
        options = (grade.played.option for grade in self.tries if grade.lost > GOOD_MOVE_MAX_LOSS)
        return frozenset(option.box.id for option in options if option)

    def reason(self) -> ai.Reason:
        """Return the reason for the best move against the nearest miss, unless that has the wrong idea."""
        position = self.state.position
        reason = ai.reason_for(position, (self.nearest_miss or self.tries[-1]).played)
        return reason_on(self._idea, position) if self._idea and reason.idea is not self._idea else reason

    def has_tried(self, move: Move) -> bool:
        return any(grade.played.matches(move) for grade in self.tries)

    def answer(self, move: Move) -> None:
        """Grade a move, add the grade to `tries`, and call ``on_points`` with the points earned."""
        self.tries.append(ai.grade(self.state.position, move))
        best, *others = ai.rank(self.state.position)
        wrong = sum(best.expected - other.expected > GOOD_MOVE_MAX_LOSS for other in others)
        self._can_miss_again = wrong > len(self.tries)
        if self._on_points:
            self._on_points(POINTS[len(self.tries) - 1] if self.right else 0)
        if self.settled:
            self._on_points = None

    def retry(self) -> None:
        """Clear the player's answers so that they can replay the puzzle. The replay earns no points."""
        self.tries = []
        self._can_miss_again = True
