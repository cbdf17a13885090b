"""The entries that the review adds to the game."""

from game.board.routes import MoveComparison
from game.features.review.routes import Review, SideBySide
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Review, lazy("opening:review")),
    Opens(SideBySide, lazy("opening:side_by_side")),
    Opens(MoveComparison, lazy("opening:why")),
]
