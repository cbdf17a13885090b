"""The entries that Stats adds to the game."""

from game.features.menu.routes import MenuButton
from game.features.stats.routes import Standings, Stats, StatsPage
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Stats, lazy("screens.stats:StatsScreen")),
    Opens(Standings, lazy("screens.stats:StatsScreen")),
    StatsPage("scores", N_("Scores"), lazy("screens.scores:ScoresPage")),
    StatsPage("progress", N_("Progress"), lazy("screens.progress:ProgressPage")),
    StatsPage("games", N_("Games"), lazy("screens.games:GamesPage")),
    StatsPage("par", N_("Against par"), lazy("screens.par:ParPage")),
    StatsPage(
        "standings",
        N_("Standings"),
        lazy("screens.standings:StandingsPage"),
        order=1,
        needs_several_players=True,
    ),
    MenuButton("stats", N_("Stats"), Stats()),
    Command(
        "history",
        "list finished games, bests and streaks",
        lazy("commands.history:add_arguments"),
        lazy("commands.history:run"),
        order=90,
    ),
]
