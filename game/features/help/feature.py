"""The entries that the help adds to the game."""

from game.platform.registry import LazyImports
from game.ui.routes import Help, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Help, lazy("opening:how_to_play")),
]
