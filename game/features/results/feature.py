"""The entries that the results add to the game."""

from game.features.results.routes import GameOver, PlayerAdvice, Results
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Results, lazy("screens.results:ResultsScreen")),
    Opens(GameOver, lazy("screens.results:ResultsScreen")),
    Opens(PlayerAdvice, lazy("screens.advice:AdviceDialog")),
]
