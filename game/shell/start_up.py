"""What can wait until the first frame is up. It is done a piece at a time, in the frames' spare time."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

import game.scenes
from engine import RULES, Position, Sheet
from game.devices.audio import Audio
from game.devices.gamepads import Gamepads
from game.shell.memory import tune_memory


def finish_starting(gamepads: Gamepads, audio: Audio) -> Iterator[None]:
    gamepads.start()
    audio.start()
    yield
    import_module("game.shell.boards")
    yield
    for module in walk_packages(game.scenes.__path__, f"{game.scenes.__name__}."):
        import_module(module.name)
        yield
    tune_memory()
    yield from _load_the_solvers_tables()


def _load_the_solvers_tables() -> Iterator[None]:
    """Left until they were needed, these would hold up the first frame of some scene."""
    import ai

    for rules in RULES.values():
        blank = Sheet.blank(rules)
        ai.expected_total(blank)
        yield
        ai.win_chance(Position(blank), [blank])
        yield
