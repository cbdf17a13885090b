"""The entries that the daily adds to the game."""

from game.features.daily.routes import Calendar, Daily, ShareDaily
from game.features.menu.routes import Door
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Calendar, lazy("screens:CalendarScreen")),
    Opens(Daily, lazy("screens:open_daily")),
    Opens(ShareDaily, lazy("screens:share_daily")),
    Door("daily", lazy("door:describe")),
    Command(
        "daily",
        "open today's daily, or an earlier day's",
        lazy("commands:add_arguments"),
        lazy("commands:run"),
        opens_window=True,
        order=20,
    ),
]
