"""The entries that the menu adds to the game."""

from game.platform.registry import LazyImports
from game.ui.routes import Home, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Home, lazy("screens:MenuScreen")),
]
