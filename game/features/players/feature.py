"""The entries that the players add to the game."""

from game.features.players.routes import EditPlayer, NamePlayer, PickPlayer
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(PickPlayer, lazy("opening:picker")),
    Opens(EditPlayer, lazy("opening:editor")),
    Opens(NamePlayer, lazy("opening:name")),
]
