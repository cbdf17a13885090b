"""Building the colour theme from the felt and dice that the current player has chosen.

The first frame needs this module, so for speed it imports neither the list of awards nor their store.
"""

import json
import sqlite3
from collections.abc import Iterable

from game.context import Context
from game.platform.drawing.theme import DICE, FELTS, HARBOUR, Theme, harbour_theme_with
from game.session.store.player_settings import own_settings
from game.session.store.store import Store


def players_theme(context: Context) -> Theme:
    return context.store.part(_ChosenTheme).get()


class _ChosenTheme:
    """The current player's theme, which is read again only after a write to the save file."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._theme = HARBOUR
        self._version: object = None

    def get(self) -> Theme:
        database = self._store.database
        if (version := database.with_connection(_version)) != self._version:
            self._version = version
            me = self._store.people.current
            own = database.with_connection(lambda connection: own_settings(connection, me))
            self._theme = harbour_theme_with(_chosen(FELTS, own.get("felt")), _chosen(DICE, own.get("dice")))
        return self._theme


def _version(connection: sqlite3.Connection) -> object:
    """Return a token for detecting changes to the database: it differs after any write, by any process.

    It is cheap, since it reads no table.
    """
    return connection, connection.total_changes, connection.execute("PRAGMA data_version").fetchall()


def _chosen(ids: Iterable[str], stored: str | None) -> str:
    """Decode a stored choice of felt or dice: return the id in ``ids`` whose JSON form equals ``stored``.

    If none matches, return the first id as the default.
    """
    return max(ids, key=lambda each: json.dumps(each) == stored)
