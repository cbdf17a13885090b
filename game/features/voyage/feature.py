"""The entries that Voyage adds to the game."""

from game.features.menu.routes import Door
from game.features.voyage.routes import Embark, Harbour, Logs, Sail
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Harbour, lazy("opening:harbour")),
    Opens(Embark, lazy("opening:embark")),
    Opens(Sail, lazy("opening:sail")),
    Opens(Logs, lazy("opening:logs")),
    Door("voyage", lazy("door:describe")),
]
