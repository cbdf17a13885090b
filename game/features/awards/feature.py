"""The entries that the awards add to the game."""

from game.board.routes import NewsSource
from game.features.stats.routes import StatsPage
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.ui.routes import ThemeSource

lazy = LazyImports(__package__)

ENTRIES = [
    NewsSource(lazy("screens.notifier:AwardNotifier")),
    StatsPage("awards", N_("Awards"), lazy("screens.page:AwardsPage")),
    ThemeSource(lazy("theme:players_theme")),
]
