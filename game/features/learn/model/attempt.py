"""A position set up to be answered, with two tries. Any game that it comes from is left alone."""

from collections.abc import Callable

import ai
from engine import Move, Player, State
from game.session.events import Announcer, Answered, Held, Undone
from game.session.puzzles import NEAR_ENOUGH, POINTS


class Attempt(Announcer):
    """``mark`` is told the points after each try, until the answer has been shown."""

    def __init__(
        self, players: tuple[Player, ...], state: State, mark: Callable[[int], None] | None = None
    ) -> None:
        super().__init__()
        self.players = players
        self.state = state
        self._mark = mark
        self.held: frozenset[int] = frozenset()
        self.tries: list[ai.Grade] = []

    @property
    def right(self) -> bool:
        return bool(self.tries) and self.tries[-1].lost <= NEAR_ENOUGH

    @property
    def settled(self) -> bool:
        return self.right or len(self.tries) == len(POINTS)

    @property
    def marked(self) -> bool:
        """Whether its points are final."""
        return self._mark is None

    def hold(self, held: frozenset[int]) -> None:
        before = self.held
        self.held = held
        self._announce(Held(before, held, by_rival=False))

    def answer(self, move: Move) -> None:
        self.tries.append(ai.grade(self.state.position, move))
        if self._mark:
            self._mark(POINTS[len(self.tries) - 1] if self.right else 0)
        if self.settled:
            self._mark = None
        self._announce(Answered(self.right))

    def retry(self) -> None:
        self.held = frozenset()
        self.tries = []
        self._announce(Undone(self.state, self.held))
