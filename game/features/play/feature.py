"""The entries that the Play door adds to the game."""

from game.features.menu.routes import Door
from game.features.play.routes import ChangeGame, Unfinished
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(ChangeGame, lazy("screens.change:ChangeScreen")),
    Opens(Unfinished, lazy("screens.unfinished:UnfinishedScreen")),
    Door("play-pip", lazy("door:describe")),
]
