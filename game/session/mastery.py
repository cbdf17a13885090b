"""How well a player uses each of the coach's ideas, worked out from their latest games.

Nothing of this is stored, so a change to an idea's condition needs no migration.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import ai
from ai.ideas import LESSONS
from ai.ideas.case import is_in_a_row
from engine import Position, Record
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.puzzles import GOOD_MOVE_MAX_LOSS
from game.session.store.store import Store

GAMES = 20
"""How many of a player's latest games count."""
FEWEST_TIMES = 5
"""How often an idea must have come up before it can be mastered."""
GOOD_SHARE = 0.9
"""The share of those times in which it must have been played well."""
COSTLY = 1.0
"""The points a game from which an idea counts as still costing points."""


class IdeaStats(NamedTuple):
    """How often an idea came up for a player, how often they played it well, and its cost in each game."""

    times: int = 0
    good: int = 0
    cost: float = 0

    @property
    def is_costly(self) -> bool:
        return self.cost >= COSTLY

    @property
    def is_mastered(self) -> bool:
        return self.times >= FEWEST_TIMES and self.good >= GOOD_SHARE * self.times and not self.is_costly


def reasons_at(position: Position) -> Iterator[ai.Reason]:
    """Yield the reasons for the best move: the hint's own, and then those against the likely mistakes.

    Those are the nearest mistake, taking the most points, and chasing a straight. Some ideas show only there.
    """
    best, *others = ai.rank(position)
    yield ai.reason_for(position, best)
    wrong = [choice for choice in others if best.expected - choice.expected > GOOD_MOVE_MAX_LOSS]
    most = max(option.gain for option in position.options())
    greedy = [choice for choice in wrong if choice.option and choice.option.gain == most]
    chasing = [choice for choice in wrong if is_in_a_row(choice.keep)]
    for choice in dict.fromkeys(wrong[:1] + greedy[:1] + chasing[:1]):
        yield ai.reason_for(position, choice)


class _GameIdeas:
    """The ideas that came up for one seat of a finished game, worked out a decision at a time."""

    def __init__(self, record: Record, seat: int) -> None:
        self.is_done = False
        self.good: Counter[ai.Idea] = Counter()
        self.losses: dict[ai.Idea, list[float]] = defaultdict(list)
        own = (step for step in record.steps() if step.seat == seat and step.ply not in record.stand_in)
        self._steps = (step for step in own if step.before.dice)

    def work(self) -> Iterator[None]:
        """Credit a good move to each idea of its position, and charge a mistake to the one it missed."""
        for step in self._steps:
            grade = ai.grade(step.before, step.move)
            if grade.severity is ai.Severity.GOOD:
                self.good.update({reason.idea for reason in reasons_at(step.before)})
            else:
                self.losses[ai.reason_for(step.before, grade.played).idea].append(grade.lost)
            yield
        self.is_done = True


_ideas_of = lru_cache(maxsize=4 * GAMES)(_GameIdeas)


class Mastery:
    """The current player's `IdeaStats`, which a screen has worked out between frames."""

    def __init__(self, store: Store, solver: Solver) -> None:
        self._store = store
        self._solver = solver
        self.ideas: dict[ai.Idea, IdeaStats] = {}
        """The figures for every idea that teaches. It is empty until `work` has ended once."""
        self.requests: list[SolverRequest] = []
        """The request for the next tables that a game is waiting for, if any."""

    @property
    def mastered(self) -> list[ai.Idea]:
        """The ideas that are mastered, the commonest first."""
        ideas = [idea for idea, stats in self.ideas.items() if stats.is_mastered]
        return sorted(ideas, key=lambda idea: -self.ideas[idea].times)

    @property
    def costly(self) -> list[ai.Idea]:
        """The ideas that still cost points, the costliest first."""
        ideas = [idea for idea, stats in self.ideas.items() if stats.is_costly]
        return sorted(ideas, key=lambda idea: -self.ideas[idea].cost)

    def work(self) -> Iterator[None]:
        """Go through the latest games in small steps. One whose tables are not ready is left out for now."""
        self.requests = []
        games = []
        for game_id, seat in self._store.stats.latest_seats(GAMES):
            if record := self._store.games.get(game_id):
                game = _ideas_of(record, seat)
                if game.is_done or self._has_tables(SolverRequest(record.rules, reasons=True)):
                    for _ in game.work():
                        yield
                    games.append(game)
            yield
        self.ideas = {idea: _stats_for(idea, games) for idea in LESSONS}

    def _has_tables(self, request: SolverRequest) -> bool:
        """Return whether a request is met, and otherwise make it, unless another is being waited for."""
        progress = self._solver.wait_for(request)
        if progress and not progress.failed and not self.requests:
            self.requests = [request]
        return not progress


def _stats_for(idea: ai.Idea, games: list[_GameIdeas]) -> IdeaStats:
    good = sum(game.good[idea] for game in games)
    losses = [lost for game in games for lost in game.losses.get(idea, ())]
    return IdeaStats(good + len(losses), good, sum(losses) / max(1, len(games)))
