"""What a match and a passage share: dice that are held, and changes that are saved and then announced."""

from abc import ABC, abstractmethod

from engine import Move, Roll, Score, State
from game.session.events import Announcer, Held, Hinted, Revealed, Rolled, Scored


class Session(Announcer, ABC):
    """A method that returns False found that another window had moved play on, and changed nothing."""

    held: frozenset[int]

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @property
    def rivals_turn(self) -> bool:
        return False

    @abstractmethod
    def play(self, move: Move) -> bool: ...

    @abstractmethod
    def undo(self) -> bool: ...

    @abstractmethod
    def mark_hinted(self) -> bool: ...

    @abstractmethod
    def _save_held(self, held: frozenset[int]) -> bool: ...

    def reveal(self) -> None:
        """Say that the dice of the last roll have come into view."""
        self._announce(Revealed(self.state))

    def hold(self, held: frozenset[int]) -> bool:
        before = self.held
        if saved := self._save_held(held):
            self._announce(Held(before, held, self.rivals_turn))
        return saved

    def take_hint(self) -> bool:
        if saved := self.mark_hinted():
            self._announce(Hinted(self.state.position))
        return saved

    def _announce_move(
        self, before: State, move: object, by_rival: bool = False, skipped: bool = False
    ) -> None:
        if isinstance(move, Roll):
            self._announce(Rolled(before, self.state, move.held, by_rival, skipped))
        elif isinstance(move, Score):
            self._announce(Scored(before, self.state, before.position.option(move.box)))


def held_by(move: object) -> frozenset[int]:
    return move.held if isinstance(move, Roll) else frozenset()
