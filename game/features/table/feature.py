"""The entries that the table adds to the game."""

from game.features.menu.routes import Door
from game.features.table.routes import Play, PlayMode, Start
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Play, lazy("screens:open_game")),
    Opens(Start, lazy("screens:start_game")),
    Opens(PlayMode, lazy("screens:open_mode")),
    Door("play-pip", lazy("door:describe")),
]
