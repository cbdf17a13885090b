"""The entries that the settings add to the game."""

from game.features.menu.routes import MenuButton
from game.features.settings.routes import AskForKey, Keys, Languages, Settings
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Settings, lazy("opening:settings")),
    Opens(Keys, lazy("opening:keys")),
    Opens(Languages, lazy("opening:languages")),
    Opens(AskForKey, lazy("opening:any_key")),
    MenuButton("settings", N_("Settings"), Settings()),
]
