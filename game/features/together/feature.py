"""The entries that Together adds to the game."""

from game.features.menu.routes import Door
from game.features.together.routes import (
    ChangePlayers,
    ChooseHeadStarts,
    RememberTable,
    RollForFirst,
    StartTogether,
    Together,
)
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Together, lazy("screens.together:TogetherScreen")),
    Opens(StartTogether, lazy("screens.starting:start")),
    Opens(RollForFirst, lazy("screens.starting:RollDialog")),
    Opens(ChooseHeadStarts, lazy("screens.head_starts:HeadStartsDialog")),
    Opens(ChangePlayers, lazy("screens.players:PlayersDialog")),
    Opens(RememberTable, lazy("screens.players:remember_table")),
    Door("together", lazy("door:describe")),
]
