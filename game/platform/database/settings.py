"""Remembered preferences, one row each, so that two windows never undo each other's changes."""

import json
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from game.platform.database.database import Database
from game.platform.language.sizes import TEXT_SIZES
from game.session.players.people import Person

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """A stored value outside ``choices`` reads as the default. With none, only its type counts."""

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
"""A language's code, or nothing to follow the system."""
TEXT_SIZE = Setting("text-size", "normal", tuple(TEXT_SIZES))
SPEECH = Setting("speech", "auto", ("auto", "on", "off"))
"""With "auto" the game speaks if a screen reader is running."""
KEYS: Setting[dict[str, object]] = Setting("keys", {})
"""Each key whose work has been given to another, and that other."""
LESSON_SETTLED = _switch("lesson-settled")
"""Whether the lesson has been finished or turned down."""
LINEUP: Setting[dict[str, object]] = Setting("lineup", {})
DOOR = Setting("door", "")
WINDOW: Setting[dict[str, object]] = Setting("window", {})
PLAYER = Setting("player", "")
OF_THIS_COMPUTER = (WINDOW.key, PLAYER.key)
"""What a backup leaves out."""

_PUT = (
    "INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE"
    " SET value = excluded.value, changed = max(excluded.changed, changed + 0.001)"
)
"""A change is always later than what it replaces, even if that came from a computer whose clock is fast."""
_TEMPOS = {"relaxed": 1.4, "normal": 1.0, "quick": 0.6}
_PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.45, "instant": 0.45}


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._for_this_run: dict[str, object] = {}
        self._put_off: dict[str, object] | None = None
        self.reload()

    def reload(self) -> None:
        self.start_from(self._database.read("SELECT key, value FROM settings"))

    def start_from(self, rows: Iterable[tuple[str, str]]) -> None:
        """Use these keys and JSON values, without storing them."""
        self._values: dict[str, object] = {}
        for key, text in rows:
            with suppress(ValueError, TypeError):
                self._values[key] = json.loads(text)

    def override(self, setting: Setting[T], value: T) -> None:
        """Use a value without storing it, until the player chooses another."""
        self._for_this_run[setting.key] = value

    def put_off_writing(self) -> None:
        """While another process has the file, choices take effect at once but wait to be stored."""
        self._put_off = {}

    def resume_writing(self) -> None:
        waiting = self._put_off or {}
        self._put_off = None
        for key, value in waiting.items():
            self._write(key, value)

    @property
    def tempo(self) -> float:
        """How long animations take, against normal."""
        return _TEMPOS[self[ANIMATION]]

    @property
    def rival_pace(self) -> float:
        """How long a rival takes over its turn, against normal."""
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
    connection.execute(_PUT, (key, json.dumps(value), now))


def own_key(person_id: str, name: str) -> str:
    """Give the key of a setting that is one player's. It stays under that id when they are merged."""
    return f"player/{person_id}/{name}"


def is_own_key(key: str) -> bool:
    """Whether a setting is one player's, such as an award, and so travels with them."""
    return key.startswith("player/")


def own_settings(connection: sqlite3.Connection, person: Person) -> dict[str, str]:
    """Give a player's settings by name, as JSON. Those of anyone merged into them only fill the gaps."""
    rows = [
        (each == person.id, changed, value, key.removeprefix(own_key(each, "")))
        for each in person.ids
        for key, value, changed in connection.execute(
            "SELECT key, value, changed FROM settings WHERE key GLOB ?", (own_key(each, "*"),)
        )
    ]
    return {name: value for *_order, value, name in sorted(rows)}
