"""Grading games after they have been saved: those just finished, imported, migrated, or cut off by a kill."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.players.seats import people
from game.session.store.games import Games

Watch = Callable[[Sequence[str]], Iterable[str]]
"""A wrapper for the loop over game ids, which yields them and may show the progress."""


def grade_waiting_games(
    games: Games, is_met: Callable[[SolverRequest], bool], watch: Watch = iter, shared: bool = True
) -> Iterator[None]:
    """Grade the ungraded games, yielding often, and stop at one whose rules are not solved.

    Without ``shared``, the games of several people are left for later.
    """
    if waiting := games.ungraded(shared):
        from game.session.analysis import grade  # loads numpy, which is seldom needed here

        for game_id in watch(waiting):
            while games.is_checkpointing:  # the log can be emptied only in a pause between writes
                yield
            if record := games.get(game_id):
                if people(record) and not is_met(SolverRequest(record.rules)):
                    return
                games.store_grades(game_id, (yield from grade(record)))
            yield


class Grader:
    """Grades the waiting games in the window's spare time, and asks the solver for the tables it needs."""

    def __init__(self, games: Games, solver: Solver) -> None:
        self._games = games
        self._solver = solver
        self.requests: list[SolverRequest] = []
        """The solver request that grading has stopped to wait for, if any."""

    def work(self) -> Iterator[None]:
        """Grade until no game is left or a table is missing, yielding often."""
        self.requests = []
        return grade_waiting_games(self._games, self._is_met)

    def _is_met(self, request: SolverRequest) -> bool:
        self.requests = [request] if self._solver.wait_for(request) else []
        return not self.requests


def grade_now(games: Games, watch: Watch, shared: bool = True) -> None:
    """Grade the ungraded games before returning, and solve any rules that this needs.

    Without ``shared``, the games of several people are left for later.
    """

    def meet(request: SolverRequest) -> bool:
        from game.platform.solver.tables import solve_now

        solve_now(request)
        return True

    for _ in grade_waiting_games(games, meet, watch, shared):
        pass
