"""The entries that the score pad adds to the game."""

from game.features.score_pad.routes import AskPoints, KeepScore
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(KeepScore, lazy("screens.pad:ScorePadScreen")),
    Opens(AskPoints, lazy("screens.points:PointsDialog")),
]
