"""The entries that the review adds to the game."""

from game.board.routes import PositionAnalysis
from game.features.review.routes import GameAnalysis, MoveParts, SideBySide
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(GameAnalysis, lazy("screens.opening:open_game")),
    Opens(SideBySide, lazy("screens.side_by_side:SideBySideScreen")),
    Opens(PositionAnalysis, lazy("screens.opening:open_position")),
    Opens(MoveParts, lazy("screens.parts:PartsDialog")),
    Command(
        "replay",
        "check a record and print its score sheets",
        lazy("commands:add_replay_arguments"),
        lazy("commands:replay"),
        order=70,
    ),
    Command(
        "review",
        "grade every decision in a game record",
        lazy("commands:add_review_arguments"),
        lazy("commands:review"),
        order=80,
    ),
]
