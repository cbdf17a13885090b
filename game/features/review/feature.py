"""The entries that the review adds to the game."""

from game.board.routes import MoveComparison
from game.features.review.routes import Review, SideBySide
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Review, lazy("opening:review")),
    Opens(SideBySide, lazy("opening:side_by_side")),
    Opens(MoveComparison, lazy("opening:why")),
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
