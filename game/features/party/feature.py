"""The entries that phones at the table add to the game."""

from game.features.party.routes import HOST, PORT, URL, TableInPlay, TablesPlayers, TablesPodium, WithPhones
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command, WindowFlag
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(WithPhones, lazy("screens.lobby:open_table")),
    Opens(TableInPlay, lazy("screens.lobby:open_game")),
    Opens(TablesPodium, lazy("screens.podium:PodiumScreen")),
    Opens(TablesPlayers, lazy("screens.players:PlayersDialog")),
    WindowFlag(
        "host", "where a table for phones listens; default: every network", HOST, lazy("flags:read_host")
    ),
    WindowFlag("port", "its port; default: the last one, or 8765, or any", PORT, lazy("flags:read_port")),
    WindowFlag("url", "the address that a proxy gives it", URL, lazy("flags:read_url")),
    Command(
        "serve",
        "hold tables for browsers, with no window",
        lazy("commands:add_arguments"),
        lazy("commands:run"),
    ),
]
