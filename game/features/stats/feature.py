"""The entries that Stats adds to the game."""

from game.features.menu.routes import MenuButton
from game.features.stats.routes import Standings, Stats
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Stats, lazy("opening:stats")),
    Opens(Standings, lazy("opening:standings")),
    MenuButton("stats", N_("Stats"), Stats()),
    Command(
        "history",
        "list finished games, bests and streaks",
        lazy("commands.history:add_arguments"),
        lazy("commands.history:run"),
        order=90,
    ),
]
