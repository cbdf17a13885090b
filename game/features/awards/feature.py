"""The entries that the awards add to the game."""

from game.board.routes import NewsSource
from game.platform.registry import LazyImports
from game.ui.routes import ThemeSource

lazy = LazyImports(__package__)

ENTRIES = [
    NewsSource(lazy("screens.notifier:AwardNotifier")),
    ThemeSource(lazy("theme:players_theme")),
]
