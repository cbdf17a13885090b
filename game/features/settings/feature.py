"""Registers the screens for settings, keys and language, and the menu's Settings button."""

from game.features.menu.routes import MenuButton
from game.features.settings.routes import AskForKey, Keys, Languages, Settings
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Settings, lazy("screens.settings:SettingsScreen")),
    Opens(Keys, lazy("screens.keys:KeysScreen")),
    Opens(Languages, lazy("screens.languages:LanguageDialog")),
    Opens(AskForKey, lazy("screens.keys:KeyDialog")),
    MenuButton("settings", N_("Settings"), Settings()),
]
