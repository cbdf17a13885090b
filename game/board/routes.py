"""The routes and entries that any dice screen may use."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine import Move, Player, State
from game.platform.solver.requests import SolverRequest
from game.session.dailies import Mark
from game.ui.routes import Route


class PositionAnalysis(Route):
    """The analysis of one position: its best moves, and what each of the others costs."""

    players: tuple[Player, ...]
    state: State
    chosen: Move | None = None
    """The move that is selected at first. Without it, the best is."""
    play: Callable[[Move], object] | None = None
    """Makes a move, if the game is still being played."""
    target: int | None = None
    """A total to reach. With it, moves are ranked by their chance of that, and not by average points."""
    can_play_on: bool = False
    """Whether the player may play on from the position, in a game that counts for nothing."""

    def solver_request(self) -> SolverRequest | None:
        return SolverRequest(self.state.rules, reasons=True) if self.target is None else None


class Share(Route):
    """The route to the dialog that copies a result's text to the clipboard, to send to a friend.

    The dialog previews ``lines``, but draws ``marks``, a coloured grade for each turn, as the third line.
    """

    file_name: str
    lines: Sequence[str]
    marks: Sequence[Mark]
    has_legend: bool = False


class NewsSource(NamedTuple):
    """A feature's entry for telling players something after a game, such as a new award."""

    make: Callable[[Any, Any, Any], Any]
    """Takes the context, the screen and the people who played. Returns a `game.board.news.News`."""
