"""Sets of puzzles: ten of a theme, or the player's own mistakes."""

import secrets
from abc import ABC, abstractmethod
from functools import partial
from random import Random

from engine import State
from game.features.learn.model.attempt import Attempt
from game.features.learn.model.puzzle_bank import Puzzle, pick
from game.features.learn.store import Answer, Answers
from game.platform.clock import Clock
from game.session.players.seats import YOU
from game.session.puzzles import POINTS, SET_SIZE, Theme, rating_after
from game.session.store.games import Games
from game.session.store.mistakes import Mistake, Puzzles


class Round(ABC):
    theme: Theme | None = None
    """None for the player's own mistakes, which have no rating either."""
    ratings: tuple[int, int] | None = None
    """When the player sat down, and now."""

    def __init__(self, size: int, marks: list[int]) -> None:
        self.size = size
        self.marks = marks

    @abstractmethod
    def deal(self) -> Attempt | None:
        """Set up the next puzzle, if one is left."""

    def _note(self, number: int, points: int) -> None:
        self.marks[number:] = [points]


class ThemeRound(Round):
    """It takes up the theme's unfinished set, if there is one."""

    theme: Theme
    ratings: tuple[int, int]

    def __init__(self, theme: Theme, answers: Answers, clock: Clock) -> None:
        earlier = answers.unfinished(theme)
        super().__init__(SET_SIZE, [answer.points for answer in earlier])
        self.theme = theme
        self._answers = answers
        self._clock = clock
        self._seen = answers.seen()
        self._id = earlier[0].round if earlier else secrets.token_hex(8)
        self.ratings = (answers.rating(),) * 2
        self._rng = Random(self._id)

    def deal(self) -> Attempt | None:
        if len(self.marks) == self.size:
            return None
        puzzle = pick(self.theme, self.ratings[1], self._seen, self._rng)
        self._seen.append(puzzle.code)
        mark = partial(self._mark, len(self.marks), puzzle, self.ratings[1])
        return Attempt((YOU,), State.at(puzzle.position), mark)

    def _mark(self, number: int, puzzle: Puzzle, before: int, points: int) -> None:
        rating = rating_after(before, puzzle.difficulty, points)
        now = self._clock().timestamp()
        self._answers.put(Answer(self._id, number, self.theme, puzzle.code, points, rating, now))
        self.ratings = self.ratings[0], rating
        self._note(number, points)


class PracticeRound(Round):
    """A mistake comes back in later sets until it is put right at the first try."""

    def __init__(self, puzzles: Puzzles, games: Games) -> None:
        found = [(mistake, record) for mistake in puzzles.hand() if (record := games.get(mistake.game))]
        self._puzzles = puzzles
        self._hand = found[:SET_SIZE]
        super().__init__(len(self._hand), [])

    def deal(self) -> Attempt | None:
        for mistake, record in self._hand[len(self.marks) :]:
            return Attempt(
                record.players, record.states[mistake.ply], partial(self._mark, len(self.marks), mistake)
            )
        return None

    def _mark(self, number: int, mistake: Mistake, points: int) -> None:
        if number == len(self.marks):
            self._puzzles.answer(mistake, points == POINTS[0])
        self._note(number, points)
