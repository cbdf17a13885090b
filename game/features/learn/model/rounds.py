"""Sets of puzzles: ten on a topic, or the player's own mistakes."""

import secrets
from abc import ABC, abstractmethod
from functools import partial
from random import Random

from engine import State
from game.features.learn.model.attempt import Attempt
from game.features.learn.model.puzzle_bank import Puzzle, Topic, pick
from game.features.learn.store import Answer, Answers
from game.platform.clock import Clock
from game.session.players.seats import YOU
from game.session.puzzles import POINTS, SET_SIZE, rating_after
from game.session.store.games import Games
from game.session.store.mistakes import Mistake, Puzzles


class Round(ABC):
    """A set of puzzles that is being played, with the points earned so far."""

    topic: Topic | None = None
    """The topic of the puzzles, or None if they are the player's own mistakes."""
    ratings: tuple[int, int] | None = None
    """The player's rating when the set was opened and at present, or None if the set is not rated."""

    def __init__(self, size: int, marks: list[int]) -> None:
        self.size = size
        self.marks = marks
        """The points for each puzzle that has been tried."""

    @abstractmethod
    def deal(self) -> Attempt | None:
        """Return the next puzzle, or None if the set is finished."""

    def _set_points(self, number: int, points: int) -> None:
        """Record the points for the current puzzle, replacing any from an earlier answer to it."""
        self.marks[number:] = [points]


class TopicRound(Round):
    """A set of ten puzzles on one topic, whose answers are saved and change the player's rating.

    If the player left a set on this topic unfinished, that set is resumed.
    """

    topic: Topic
    ratings: tuple[int, int]

    def __init__(self, topic: Topic, answers: Answers, clock: Clock) -> None:
        earlier = answers.unfinished(topic.theme)
        super().__init__(SET_SIZE, [answer.points for answer in earlier])
        self.topic = topic
        self._answers = answers
        self._clock = clock
        self._seen = answers.seen()
        self._id = earlier[0].round if earlier else secrets.token_hex(8)
        self.ratings = (answers.rating(),) * 2
        self._rng = Random(self._id)

    def deal(self) -> Attempt | None:
        if len(self.marks) == self.size:
            return None
        puzzle = pick(self.topic, self.ratings[1], self._seen, self._rng)
        self._seen.append(puzzle.code)
        save = partial(self._save_answer, len(self.marks), puzzle, self.ratings[1])
        return Attempt((YOU,), State.at(puzzle.position), save, puzzle.idea)

    def _save_answer(self, number: int, puzzle: Puzzle, rating_before: int, points: int) -> None:
        rating = rating_after(rating_before, puzzle.difficulty, points)
        now = self._clock().timestamp()
        self._answers.put(Answer(self._id, number, self.topic.theme, puzzle.code, points, rating, now))
        self.ratings = self.ratings[0], rating
        self._set_points(number, points)


class PracticeRound(Round):
    """A set of puzzles made from positions in which the player made a mistake in past games.

    A mistake is offered again in later sets until the player's first answer to it is right.
    """

    def __init__(self, puzzles: Puzzles, games: Games) -> None:
        found = [(mistake, record) for mistake in puzzles.hand() if (record := games.get(mistake.game))]
        self._puzzles = puzzles
        self._mistakes = found[:SET_SIZE]
        super().__init__(len(self._mistakes), [])

    def deal(self) -> Attempt | None:
        number = len(self.marks)
        if number == self.size:
            return None
        mistake, record = self._mistakes[number]
        save = partial(self._save_answer, number, mistake)
        return Attempt(record.players, record.states[mistake.ply], save)

    def _save_answer(self, number: int, mistake: Mistake, points: int) -> None:
        if number == len(self.marks):  # only the first try counts
            self._puzzles.answer(mistake, points == POINTS[0])
        self._set_points(number, points)
