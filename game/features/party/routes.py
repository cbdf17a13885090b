"""The routes of a table for phones, and the settings that the window's flags give it."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine import Rules
from game.features.party.store.mark import unfinished_mark
from game.platform.database.settings import Setting
from game.session.players.rivals import Rival
from game.ui.routes import Route

if TYPE_CHECKING:
    from game.features.party.model.hosting import Hosting

HOST = Setting("table-host", "0.0.0.0")
PORT = Setting("table-port", -1)
"""With -1, it is the last port if that is free."""
URL = Setting("table-url", "")


class WithPhones(Route):
    """The route that opens a table which phones can join, or reopens the one that was left open."""

    rules: Rules
    rivals: tuple[Rival, ...] = ()


def has_unfinished_game(save_file: Path) -> bool:
    """Return whether `WithPhones` would go on with a game, given the path of the household's save."""
    return unfinished_mark(save_file).exists()


class TableInPlay(Route):
    """The route to an open table's game."""

    hosting: "Hosting"


class TablesPodium(Route):
    """The route to the end of an open table's game."""

    hosting: "Hosting"


class TablesPlayers(Route):
    """The dialog that shows how to join an open table, locks it, and sends people away."""

    hosting: "Hosting"
