"""Registers the dialogs for sending and taking a challenge, and the importer of pasted codes."""

from game.features.challenge.routes import SendChallenge, TakeChallenge
from game.platform.registry import LazyImports
from game.ui.routes import Importer, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(SendChallenge, lazy("screens:send")),
    Opens(TakeChallenge, lazy("screens:TakeDialog")),
    Importer(lazy("screens:route_for")),
]
