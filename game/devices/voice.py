"""The player's screen reader or system voice, through prismatoid. Any call here may take seconds."""

import os
import platform
import sys
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend

LEAST_GLIBC = 2, 34
_SYSTEM_VOICES = {"ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL"}
_DISPATCHER = "Speech Dispatcher"
_TAGS = {
    "fr": ("fr-fr", "fr"),
    "pt_BR": ("pt-br", "pt"),
    "zh_Hans": ("zh-cn", "cmn", "zh"),
    "en": ("en-us", "en"),
}
"""How voices name a language, the best match first, where that is not just its code."""
_MOST_STOPS, _BETWEEN_STOPS = 8, 0.03


class Fault(Enum):
    OLD_SYSTEM = auto()
    NO_LIBRARY = auto()
    NO_VOICE = auto()
    LOST = auto()


class VoiceError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def screen_reader_is_running() -> bool:
    """On Linux the library sees only the newest Orca, so the process is looked for."""
    if sys.platform == "linux":
        return any(map(_is_my_orca, Path("/proc").glob("[0-9]*")))
    try:
        import prism
    except (ImportError, OSError):
        return False
    context = prism.Context()
    for backend in map(context.id_of, range(context.backends_count)):
        with suppress(prism.PrismError, ValueError):  # UIA would open a window of its own just to be asked
            if (
                backend.name not in (*_SYSTEM_VOICES, "UIA")
                and context.create(backend).features.is_supported_at_runtime
            ):
                return True
    return False


def _is_my_orca(process: Path) -> bool:
    try:
        return (process / "comm").read_bytes() == b"orca\n" and process.stat().st_uid == os.getuid()
    except OSError:
        return False


class Voice:
    """Use it only on the thread that made it. Raises `VoiceError`."""

    def __init__(self, language: str) -> None:
        try:
            import prism
        except (ImportError, OSError):
            raise VoiceError(Fault.OLD_SYSTEM if _glibc_is_too_old() else Fault.NO_LIBRARY) from None
        self.language, self._errors, self._unstopped = (
            language,
            (prism.PrismError, ValueError, RuntimeError),
            0,
        )
        try:
            self._context = prism.Context()
            self._backend = self._context.create_best()
        except self._errors:
            raise VoiceError(Fault.NO_VOICE) from None
        if self._backend.name == "UIA" and not self._backend.features.is_supported_at_runtime:
            raise VoiceError(Fault.NO_VOICE)  # it starts even when no screen reader is listening
        with suppress(*self._errors):  # any voice is better than none
            _choose_voice(self._backend, language)

    def say(self, text: str) -> None:
        """It follows whatever is still being said, and goes to a braille display too."""
        try:
            self._backend.output(text)
        except self._errors:
            raise VoiceError(Fault.LOST) from None
        self._unstopped += 1

    def stop(self) -> None:
        """Speech Dispatcher is told to stop only its present message, and then starts on the next."""
        stops = min(self._unstopped, _MOST_STOPS if self._backend.name == _DISPATCHER else 1)
        self._unstopped = 0
        for number in range(stops):
            time.sleep(_BETWEEN_STOPS if number else 0)
            with suppress(*self._errors):  # not every screen reader can be stopped
                self._backend.stop()


def _choose_voice(backend: "Backend", language: str) -> None:
    """A screen reader keeps its own voice. So does Speech Dispatcher in English, as it won't say which."""
    is_dispatcher, tags = backend.name == _DISPATCHER, _TAGS.get(language, (language,))
    if not backend.features.supports_set_voice or (is_dispatcher and language == "en"):
        return
    spoken = [
        backend.get_voice_language(n).lower().replace("_", "-") + "-" for n in range(backend.voices_count)
    ]
    fitting = [n for tag in tags for n, own in enumerate(spoken) if own.startswith(f"{tag}-")]
    if fitting and (is_dispatcher or backend.voice not in fitting):
        backend.voice = fitting[0]


def _glibc_is_too_old() -> bool:
    name, version = platform.libc_ver()
    return name == "glibc" and tuple(map(int, version.split(".")[:2])) < LEAST_GLIBC
