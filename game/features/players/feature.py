"""Registers the dialogs for choosing, editing and naming a player."""

from game.features.players.routes import AddPlayers, EditPlayer, NamePlayer, PickPlayer
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(PickPlayer, lazy("screens.picker:PickerDialog")),
    Opens(EditPlayer, lazy("screens.editor:PlayerDialog")),
    Opens(AddPlayers, lazy("screens.naming:ask_for_names")),
    Opens(NamePlayer, lazy("screens.naming:ask_for_name")),
]
