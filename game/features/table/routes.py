"""What other features may know of the table."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple

from engine import Player, Rules
from game.session.modes import GameMode
from game.session.store.games import Saved
from game.ui.routes import Route


class Play(Route):
    """The table with a game on it, or the score pad if the game has real dice."""

    saved: Saved
    closes_others = True


class Start(Route):
    """The table with a game on it, after asking if that is new and would replace an unfinished one."""

    saved: Saved


class PlayMode(Route):
    """The table with a mode's unfinished game, or else with a new one."""

    mode: GameMode
    anew: bool = False
    """Whether to start a new game in any case."""


class PlaySeed(Route):
    """The table with a new game on chosen dice."""

    rules: Rules
    players: tuple[Player, ...]
    seed: str


class Simulation(NamedTuple):
    """A feature's entry for something that ``yacht simulate`` can play instead of ordinary games."""

    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace, str], bool]
    """Takes the arguments and the seed. Plays and prints if its flags were given, and says whether it did."""
