"""The routes that open the screens for settings, keys and language."""

from collections.abc import Callable

from game.ui.routes import Route


class Settings(Route):
    """The screen that lists the settings."""


class Keys(Route):
    """The screen for remapping keys."""


class Languages(Route):
    """The dialog for choosing the language."""


class AskForKey(Route):
    """The dialog that waits for any key, and passes its id to ``then``."""

    title: str
    """The label for what the key is to do."""
    then: Callable[[str], object]
