"""The player's settings. Each has its own row, so that two running games don't undo each other's changes."""

import json
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from game.platform.database.database import Database
from game.platform.language.sizes import TEXT_SIZES

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """The definition of one setting: its key, its default value and, optionally, its allowed values.

    Reading the setting gives the default if the stored value is not allowed or has the wrong type.
    """

    key: str
    default: T
    choices: tuple[T, ...] = ()


def _switch(key: str) -> Setting[bool]:
    return Setting(key, False, (False, True))


VOLUME = Setting("volume", 70, tuple(range(0, 101, 10)))
MUSIC = Setting("music", 50, VOLUME.choices)
MUTED = _switch("muted")
FULLSCREEN = _switch("fullscreen")
ANIMATION = Setting("animation", "normal", ("relaxed", "normal", "quick"))
REDUCED_MOTION = _switch("reduced-motion")
HIGH_CONTRAST = _switch("high-contrast")
RIVAL_PACE = Setting("rival-pace", "normal", ("relaxed", "normal", "quick", "instant"))
CONFIRM_ZERO = Setting("confirm-zero", "rolls-left", ("never", "rolls-left", "always"))
WIN_METER = _switch("win-meter")
LANGUAGE = Setting("language", "")
"""The code of the window's language, or an empty string to follow the system."""
TEXT_SIZE = Setting("text-size", "normal", tuple(TEXT_SIZES))
SPEECH = Setting("speech", "auto", ("auto", "on", "off"))
"""Whether the game speaks. With "auto" it does if a screen reader is running."""
KEYS: Setting[dict[str, object]] = Setting("keys", {})
"""The remapped keys: a mapping from each default key's id to the id of the key that replaces it."""
LESSON_SETTLED = _switch("lesson-settled")
"""Whether the lesson has been finished or turned down."""
DOOR = Setting("door", "")
"""The id of the `Door`, one of the menu's large buttons, that the player last used."""
WINDOW: Setting[dict[str, object]] = Setting("window", {})
PLAYER = Setting("player", "")
OF_THIS_COMPUTER = (WINDOW.key, PLAYER.key)
"""The keys of the settings that a backup leaves out."""

_PUT = (
    "INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE"
    " SET value = excluded.value, changed = max(excluded.changed, changed + 0.001)"
)
"""The SQL that stores a setting, and stamps it with a later time than the value that it replaces.

That holds even if the old value came from a computer whose clock is fast.
"""
_TEMPOS = {"relaxed": 1.4, "normal": 1.0, "quick": 0.6}
_PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.45, "instant": 0.45}


class Settings:
    """The player's settings, read and written as ``settings[VOLUME]``. A change is stored at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._for_this_run: dict[str, object] = {}
        self._put_off: dict[str, object] | None = None
        self.reload()

    def reload(self) -> None:
        """Read the settings from the save file again."""
        self.start_from(self._database.read("SELECT key, value FROM settings"))

    def start_from(self, rows: Iterable[tuple[str, str]]) -> None:
        """Replace the settings in memory by (key, JSON value) pairs, without writing to the save file."""
        self._values: dict[str, object] = {}
        for key, text in rows:
            with suppress(ValueError, TypeError):
                self._values[key] = json.loads(text)

    def override(self, setting: Setting[T], value: T) -> None:
        """Give a setting a temporary value, which lasts until the game quits or the setting is changed."""
        self._for_this_run[setting.key] = value

    def from_flag(self, setting: Setting[T]) -> T:
        """Return the value that `override` gave a setting, or else its default, whatever is stored."""
        return self[setting] if setting.key in self._for_this_run else setting.default

    def put_off_writing(self) -> None:
        """Keep changes to settings in memory until `resume_writing`, so another process can use the file."""
        self._put_off = {}

    def resume_writing(self) -> None:
        """Save the changes made since `put_off_writing`, and go back to saving each change at once."""
        waiting = self._put_off or {}
        self._put_off = None
        for key, value in waiting.items():
            self._write(key, value)

    @property
    def tempo(self) -> float:
        """The length of animations, as a multiple of the normal length."""
        return _TEMPOS[self[ANIMATION]]

    @property
    def rival_pace(self) -> float:
        """The length of a rival's turn, as a multiple of the normal length."""
        return _PACES[self[RIVAL_PACE]]

    def __getitem__(self, setting: Setting[T]) -> T:
        value = self._for_this_run.get(setting.key, self._values.get(setting.key))
        if isinstance(value, type(setting.default)) and (not setting.choices or value in setting.choices):
            return value
        return setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self._values[setting.key] = value
        self._for_this_run.pop(setting.key, None)
        if self._put_off is None:
            self._write(setting.key, value)
        else:
            self._put_off[setting.key] = value

    def _write(self, key: str, value: object) -> None:
        now = time.time()
        self._database.write(lambda connection: put_setting(connection, key, value, now))


def put_setting(connection: sqlite3.Connection, key: str, value: object, now: float) -> None:
    """Store a value under a key, inside the caller's transaction."""
    connection.execute(_PUT, (key, json.dumps(value), now))
