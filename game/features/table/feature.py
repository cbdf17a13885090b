"""The entries that the table adds to the game."""

from game.features.table.routes import Play, PlayMode, PlayOn, PlaySeed, Start
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Play, lazy("screens:open_game")),
    Opens(Start, lazy("screens:start_game")),
    Opens(PlayMode, lazy("screens:open_mode")),
    Opens(PlaySeed, lazy("screens:open_seeded")),
    Opens(PlayOn, lazy("screens:play_on")),
    Command(
        "play",
        "go straight to a game, resuming that mode's unfinished one",
        lazy("commands.play:add_arguments"),
        lazy("commands.play:run"),
        opens_window=True,
        order=10,
    ),
    Command(
        "hint",
        "rank every legal move of a position",
        lazy("commands.hint:add_arguments"),
        lazy("commands.hint:run"),
        order=40,
    ),
    Command(
        "simulate",
        "play whole games through the engine",
        lazy("commands.simulate:add_arguments"),
        lazy("commands.simulate:run"),
        order=50,
    ),
]
