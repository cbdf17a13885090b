"""Registers the main menu as the home screen."""

from game.platform.registry import LazyImports
from game.ui.routes import Home, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Home, lazy("screens:MenuScreen")),
]
