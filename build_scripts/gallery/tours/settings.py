"""The settings, the keys and the languages."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from game.features.settings.routes import Settings
from game.ui import toast


def tour(game: Driver) -> Iterator[str]:
    game.open(Settings())
    yield "settings"
    game.key("m")
    game.wait(toast.SECONDS)
    game.screen.focus_on("help")
    game.key("right")
    yield "settings-muted"
    game.key("left", "m")
    game.wait(toast.SECONDS)
    game.click("keys", "H")
    yield "dialog-key"
    game.key("space")
    yield "keys"
    game.key("backspace")
    game.wait(toast.SECONDS)
    game.home()
    game.click("language")
    yield "dialog-language"
