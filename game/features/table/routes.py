"""The routes that open the table screen, and the entry by which features extend ``yacht simulate``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from engine import Player, Rules, State
from game.session.modes import GameMode
from game.session.store.games import Saved
from game.ui.routes import Route


class Play(Route):
    """The route that opens a given game at the table, or on the score pad if it uses real dice."""

    saved: Saved
    closes_others = True


class Start(Route):
    """The route that opens a game, but first asks if starting it would discard an unfinished game."""

    saved: Saved


class PlayMode(Route):
    """The route that resumes the unfinished game for a rule set and rival, or else starts a new one."""

    mode: GameMode
    anew: bool = False
    """Whether to start a new game in any case."""


class PlaySeed(Route):
    """The route that starts a new game whose dice come from a seed that the player has chosen."""

    rules: Rules
    players: tuple[Player, ...]
    seed: str


class PlayOn(Route):
    """The route that plays on from a position with fresh dice, in a game that counts for nothing."""

    players: tuple[Player, ...]
    state: State
    held: frozenset[int] = frozenset()


class Simulation(NamedTuple):
    """A feature's entry for something that ``yacht simulate`` can play instead of ordinary games."""

    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, str], bool]
    """Takes the arguments and the seed. Plays and prints if its flags were given, and says whether it did."""
