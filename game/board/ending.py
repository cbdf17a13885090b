"""Leaving a board for the results, a moment after its last box is filled."""

from collections.abc import Callable

from game.board.board import Board
from game.ui.control import Control
from game.ui.screen import Controller

BEFORE_RESULTS = 1.2


class Ending(Controller):
    """The controller that opens the results screen a moment after the game and its animations have ended."""

    def __init__(self, board: Board, open_results: Callable[[], object], is_due: Callable[[], bool]) -> None:
        self._board = board
        self._open_results = open_results
        self._is_due = is_due
        self._seconds_left = BEFORE_RESULTS * board.context.settings.tempo
        board.screen.parts.insert(0, self)

    @property
    def busy(self) -> bool:
        return self._is_due()

    def update(self, seconds: float) -> None:
        if self._is_due() and not self._board.busy:
            self._seconds_left -= seconds
            if self._seconds_left <= 0:
                self._open_results()

    def skip_animation(self, control: Control | None) -> bool:
        """If the game has ended, open the results without the usual delay. Return whether it has ended."""
        if is_due := self._is_due():
            self._open_results()
        return is_due
