"""Speaking through a screen reader or system voice, with the library prismatoid. Calls may take seconds."""

import os
import platform
import sys
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

if TYPE_CHECKING:
    from prism import Backend, BackendId

LEAST_GLIBC = 2, 34
_SYSTEM_VOICES = {"ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL"}
_DISPATCHER = "Speech Dispatcher"
_LANGUAGE_TAGS = {
    "fr": ("fr-fr", "fr"),
    "pt_BR": ("pt-br", "pt"),
    "zh_Hans": ("zh-cn", "cmn-latn-pinyin", "cmn", "zh"),
    "en": ("en-us", "en"),
}
"""The tags that voices use for a language, best match first, where they differ from its code.

eSpeak NG's plain "cmn" turns Chinese into pinyin and then reads that as English.
"""
_MAX_STOPS = 8
_BETWEEN_STOPS = 0.03
_TIME_TO_START = 0.25
"""The seconds for which a voice may report silence while it prepares to speak."""
_LETTERS_A_SECOND = 14
"""An ordinary rate of speech, on the slow side, for estimating how long a text takes."""


class Fault(Enum):
    """A reason why the game cannot speak."""

    OLD_SYSTEM = auto()
    NO_LIBRARY = auto()
    NO_VOICE = auto()
    LOST = auto()
    NO_JAPANESE = auto()


class VoiceError(Exception):
    """A failure to connect to a voice or to speak, with the `Fault` that caused it."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def screen_reader_is_running() -> bool:
    """Return whether a screen reader is running.

    On Linux the library sees only the newest Orca, so this looks for Orca's process instead.
    """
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
    """Return whether a folder of ``/proc`` is an Orca process that belongs to this user."""
    try:
        return (process / "comm").read_bytes() == b"orca\n" and process.stat().st_uid == os.getuid()
    except OSError:
        return False


class Voice:
    """A connection to one screen reader or system voice. Use it only on the thread that made it."""

    def __init__(self, language: str, backend_id: "BackendId | None" = None) -> None:
        """Connect to the given speech back end, or else to the best that works. Raises `VoiceError`."""
        try:
            import prism
        except (ImportError, OSError):
            raise VoiceError(Fault.OLD_SYSTEM if _glibc_is_too_old() else Fault.NO_LIBRARY) from None
        self.language = language
        self.can_read = True
        """Whether the voice can read the language. It is False if the only voice for it garbles it."""
        self._errors = prism.PrismError, ValueError, RuntimeError
        self._said_since_stop = 0
        self._busy_until = 0.0
        try:
            context = prism.Context()
            self._context = context
            self._backend = context.create(backend_id) if backend_id else context.create_best()
        except self._errors:
            raise VoiceError(Fault.NO_VOICE) from None
        name = self._backend.name
        features = self._backend.features
        if name == "UIA" and not features.is_supported_at_runtime:
            raise VoiceError(Fault.NO_VOICE)  # it starts even when no screen reader is listening
        self._reports_speaking = features.supports_is_speaking
        ids = map(context.id_of, range(context.backends_count))
        self.backend_id = next((each for each in ids if name.startswith(context.name_of(each))), None)
        with suppress(*self._errors):  # any voice is better than none
            self.can_read = _choose_voice(self._backend, language)

    @property
    def is_busy(self) -> bool:
        """Whether the voice may still be speaking, so that new words could cut it off."""
        if not self._said_since_stop:
            return False
        if time.monotonic() < self._busy_until:
            return True
        try:
            return bool(self._reports_speaking and self._backend.speaking)
        except self._errors:
            return False

    def say(self, text: str) -> None:
        """Start to speak, and send the text to any braille display. Raises `VoiceError`."""
        try:
            self._backend.output(text)
        except self._errors:
            raise VoiceError(Fault.LOST) from None
        self._said_since_stop += 1
        self._busy_until = time.monotonic() + self._min_wait(text)

    def _min_wait(self, text: str) -> float:
        """Return the seconds for which to treat the voice as busy after giving it a text.

        That is a short start-up time if the back end reports when it is speaking, an estimate from the text's
        length for VoiceOver, and 0 for the rest, which queue texts themselves.
        """
        if self._reports_speaking:
            return _TIME_TO_START
        if self._backend.name.startswith("VoiceOver"):
            length = sum(2 if east_asian_width(letter) == "W" else 1 for letter in text)
            return _TIME_TO_START + length / _LETTERS_A_SECOND
        return 0

    def stop(self) -> None:
        """Stop speaking, and drop any text that the back end has queued.

        Speech Dispatcher stops only its present message and then starts the next, so it is told repeatedly.
        """
        stops = min(self._said_since_stop, _MAX_STOPS if self._backend.name == _DISPATCHER else 1)
        self._said_since_stop = 0
        for number in range(stops):
            time.sleep(_BETWEEN_STOPS if number else 0)
            with suppress(*self._errors):  # not every screen reader can be stopped
                self._backend.stop()


def _choose_voice(backend: "Backend", language: str) -> bool:
    """Switch a speech back end to a voice for a language, and return False if that voice cannot read it.

    The only such case is Japanese with no voice but eSpeak. The voice is left alone, and the result is True,
    if the back end has no voice for the language, is a screen reader, or is Speech Dispatcher in English.
    """
    is_dispatcher = backend.name == _DISPATCHER
    if not backend.features.supports_set_voice or (is_dispatcher and language == "en"):
        return True
    tags = _LANGUAGE_TAGS.get(language, (language,))
    voice_tags = [
        backend.get_voice_language(n).lower().replace("_", "-") + "-" for n in range(backend.voices_count)
    ]
    matching = [
        n for tag in tags for n, voice_tag in enumerate(voice_tags) if voice_tag.startswith(f"{tag}-")
    ]
    if not matching:
        return True
    readable = [n for n in matching if not _garbles(backend.get_voice_name(n), language)]
    choices = readable or matching
    if is_dispatcher or backend.voice not in choices:
        backend.voice = choices[0]
    return bool(readable)


def _garbles(voice_name: str, language: str) -> bool:
    """Return True for an eSpeak voice with Japanese, since eSpeak reads every kanji as "Chinese letter"."""
    return language == "ja" and "espeak" in voice_name.lower()


def _glibc_is_too_old() -> bool:
    name, version = platform.libc_ver()
    return name == "glibc" and tuple(map(int, version.split(".")[:2])) < LEAST_GLIBC
