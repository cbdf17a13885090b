"""The entries that More games adds to the game."""

from game.features.menu.routes import Door
from game.features.more_games.routes import MoreGames
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(MoreGames, lazy("screens:MoreGamesScreen")),
    Door("more-games", lazy("door:describe")),
]
