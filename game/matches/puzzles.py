"""A position from a saved game, set up to be answered again. The game itself is left alone."""

from collections.abc import Callable
from functools import partial

import ai
from engine import Move, Record
from game.matches.events import Announcer, Answered, Held, Undone
from game.play.dailies import SMALLEST_MISTAKE
from game.storage.games import Games
from game.storage.puzzles import Puzzles


class Attempt(Announcer):
    """``mark`` is told whether the first answer was right."""

    def __init__(self, record: Record, ply: int, mark: Callable[[bool], None] | None = None) -> None:
        super().__init__()
        self.players, self.state, self._mark = record.players, record.states[ply], mark
        self.held: frozenset[int] = frozenset()
        self.grade: ai.Grade | None = None

    @property
    def right(self) -> bool:
        return self.grade is not None and self.grade.lost < SMALLEST_MISTAKE

    def hold(self, held: frozenset[int]) -> bool:
        before, self.held = self.held, held
        self._announce(Held(before, held, by_rival=False))
        return True

    def answer(self, move: Move) -> None:
        self.grade = ai.grade(self.state.position, move)
        if self._mark:
            self._mark(self.right)
            self._mark = None
        self._announce(Answered(self.right))

    def retry(self) -> None:
        self.held, self.grade = frozenset(), None
        self._announce(Undone(self.state, self.held))


def deal(puzzles: Puzzles, games: Games) -> Attempt | None:
    """Set up the next of the player's own mistakes. Each comes round until it is right at the first try."""
    for puzzle in puzzles.hand():
        if record := games.get(puzzle.game):
            return Attempt(record, puzzle.ply, partial(puzzles.answer, puzzle))
    return None
