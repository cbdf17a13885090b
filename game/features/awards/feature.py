"""The entries that the awards add to the game."""

from game.board.routes import NewsSource
from game.platform.registry import LazyImports

lazy = LazyImports(__package__)

ENTRIES = [
    NewsSource(lazy("screens.notifier:AwardNotifier")),
]
