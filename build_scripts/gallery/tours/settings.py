"""The settings, the keys and the languages."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from game.ui import toast


def tour(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.open("settings")
    yield "settings"
    game.click("keys", "H")
    yield "dialog-key"
    game.key("space")
    yield "keys"
    game.key("backspace")
    game.wait(toast.SECONDS)
    app.go.menu()
    game.click("language")
    yield "dialog-language"
