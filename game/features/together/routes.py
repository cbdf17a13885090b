"""The routes that open Together and its dialogs."""

from collections.abc import Callable, Sequence

from engine import Player, Record, Rules
from game.platform.solver.requests import SolverRequest
from game.ui.routes import Route


class Together(Route):
    """The screen for saying who is here, and starting their game."""


class StartTogether(Route):
    """The route that starts a new game as Together has planned it."""

    needs_table_for: Rules | None
    """The rules, if head starts must be worked out for them."""

    def solver_request(self) -> SolverRequest | None:
        return SolverRequest(self.needs_table_for) if self.needs_table_for else None


class ChooseHeadStarts(Route):
    """The dialog that offers each player of Together a head start."""

    rules: Rules

    def solver_request(self) -> SolverRequest:
        return SolverRequest(self.rules)


class RollForFirst(Route):
    """The dialog in which each player rolls a die. ``then`` gets the player who rolled highest."""

    players: Sequence[Player]
    then: Callable[[Player], object]


class RememberTable(Route):
    """The route that ticks, under Together, just those who are at a game's table. It opens no screen."""

    record: Record


class ChangePlayers(Route):
    """The dialog in which people join or leave a game, and change head starts. ``then`` gets the new game."""

    record: Record
    then: Callable[[Record], object]

    def solver_request(self) -> SolverRequest | None:
        return SolverRequest(self.record.rules) if self.record.head_starts else None
