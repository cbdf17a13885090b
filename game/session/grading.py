"""Working out and storing the accuracy and mistakes of saved games that have not been graded yet."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.players.seats import people
from game.session.store.games import Games

Watch = Callable[[Sequence[str]], Iterable[str]]
"""The type of a function that wraps a list of game ids in an iterator, such as a progress bar."""


def grade_waiting_games(
    games: Games, is_met: Callable[[SolverRequest], bool], watch: Watch = iter, shared: bool = True
) -> Iterator[None]:
    """Grade each ungraded finished game and store its grades, as a generator that yields between steps.

    It stops at the first game whose solver table is not ready. With ``shared`` false, it skips games between
    several people.
    """
    if waiting := games.ungraded(shared):
        from game.session.analysis import grade  # loads numpy, which is seldom needed here

        for game_id in watch(waiting):
            while games.is_checkpointing:  # the log can be emptied only in a pause between writes
                yield
            if record := games.get(game_id):
                if (people(record) or record.party) and not is_met(SolverRequest(record.rules)):
                    return
                games.store_grades(game_id, (yield from grade(record)))
            yield


class Grader:
    """A background task that grades the ungraded games between frames, and requests the tables it needs."""

    def __init__(self, games: Games, solver: Solver) -> None:
        self._games = games
        self._solver = solver
        self.requests: list[SolverRequest] = []
        """The solver request that grading has stopped to wait for, if any."""

    def work(self) -> Iterator[None]:
        """Return a generator that grades games in small steps, until none is left or a table is missing."""
        self.requests = []
        return grade_waiting_games(self._games, self._is_met)

    def _is_met(self, request: SolverRequest) -> bool:
        self.requests = [request] if self._solver.wait_for(request) else []
        return not self.requests


def grade_now(games: Games, watch: Watch, shared: bool = True) -> None:
    """Grade all the ungraded games in one blocking call, solving any solver tables that are missing.

    With ``shared`` false, games between several people are skipped.
    """

    def meet(request: SolverRequest) -> bool:
        from game.platform.solver.tables import solve_now

        solve_now(request)
        return True

    for _ in grade_waiting_games(games, meet, watch, shared):
        pass
