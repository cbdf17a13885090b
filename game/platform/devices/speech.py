"""Spoken output. A thread of its own talks to the voice, so that no frame waits for it."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, NamedTuple

from game.platform.database.settings import SPEECH, Settings
from game.platform.devices.voice import Fault, Voice, VoiceError, screen_reader_is_running
from game.platform.language import _, language
from game.platform.language.player_text import printable
from game.platform.language.spoken import as_sentences, speech_fault_notice

if TYPE_CHECKING:
    from prism import BackendId

_QUIT_TIMEOUT = 0.5
"""The seconds that quitting waits for a voice that does not answer."""
_BUSY_PAUSE = 0.02
_RETRY_PAUSE = 1.0
_TIME_TO_RESTART = 10.0
"""The seconds for which to try reconnecting to a voice before the player is told that it is lost."""


class Utterance(NamedTuple):
    """A text to speak, its language, and whether it cuts off what is being spoken."""

    text: str
    language: str
    interrupts: bool


class Speech:
    """The game's spoken output. It gathers each frame's words and passes them to the speech thread."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.has_screen_reader = False
        self.fault: Fault | None = None
        """The reason why speech has failed, or None. Nothing new is said while it is set.

        It is cleared when a lost voice comes back, or when the player leaves a language that no voice can
        read.
        """
        self.last: list[str] = []
        """The most recent texts spoken since a key press, kept for the "say it again" key."""
        self._pending: list[str] = []
        self._said_once: set[str] = set()
        self._interrupts = False
        self._starts_new_answer = False
        self._queue: SimpleQueue[Utterance | None] = SimpleQueue()
        self._wants_best_voice = Event()
        self._thread = Thread(target=self._run, name="speech", daemon=True)

    @property
    def is_wanted(self) -> bool:
        """Whether speech should be on: the setting is "on", or is "auto" and a screen reader is running."""
        setting = self._settings[SPEECH]
        return self.has_screen_reader if setting == "auto" else setting == "on"

    @property
    def on(self) -> bool:
        """Whether speech is both wanted and working."""
        return self.is_wanted and not self.fault

    @property
    def has_more_to_say(self) -> bool:
        """Whether any words are waiting for the next `flush`."""
        return bool(self._pending)

    def start(self) -> None:
        self._thread.start()

    def switch(self) -> None:
        """Toggle speech, and save the setting.

        It is saved as "auto" if that has the same result: on with a screen reader, or off without one.
        """
        wanted = not self.on
        self._settings[SPEECH] = "auto" if wanted == self.has_screen_reader else "on" if wanted else "off"
        if wanted:
            self.try_again()

    def try_again(self) -> None:
        """Clear any speech fault, and make the speech thread reconnect to the best voice available."""
        self._wants_best_voice.set()
        self.fault = None

    def say(self, *parts: str) -> None:
        """Queue words to be spoken after those already waiting, if speech is on."""
        if self.on:
            self.say_anyway(*parts)

    def say_once(self, notice: str) -> None:
        """Queue a text to be spoken, unless this method has already queued it since the game started."""
        if self.on and notice not in self._said_once:
            self._said_once.add(notice)
            self.say(notice)

    def say_anyway(self, *parts: str) -> None:
        """Queue words even if speech is off, leaving out empty and repeated parts."""
        self._pending += [part for part in dict.fromkeys(parts) if part and part not in self._pending]

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Discard any words that are queued inside the ``with`` block."""
        before = list(self._pending)
        yield
        self._pending = before

    def interrupt(self) -> None:
        """Make the voice stop what it is saying at the next `flush`, before it speaks any new words.

        The next words spoken also replace the text that the "say it again" key repeats, instead of adding to
        it.
        """
        self._interrupts = self.on
        self._starts_new_answer = self._interrupts

    def flush(self) -> None:
        """Send this frame's words to the speech thread as one utterance."""
        if self.fault is Fault.NO_JAPANESE and language().code != "ja":
            self.try_again()
        if self._pending:
            self.last = [*([] if self._starts_new_answer else self.last), *self._pending]
            self._starts_new_answer = False
        if self._pending or self._interrupts:
            self.utter(Utterance(printable(as_sentences(self._pending)), language().code, self._interrupts))
        self._pending = []
        self._interrupts = False

    def utter(self, utterance: Utterance) -> None:
        """Send an utterance straight to the speech thread."""
        self._queue.put(utterance)

    def close(self) -> None:
        if self._thread.is_alive():
            self._queue.put(None)
            self._thread.join(_QUIT_TIMEOUT)

    def _run(self) -> None:
        """Speak the queued utterances until the queue is closed. This is the speech thread's loop."""
        self.has_screen_reader = screen_reader_is_running()
        speaker = _Speaker(self)
        pause: float | None = None
        while True:
            with suppress(Empty):  # take all that waits, so as not to begin what a later press cuts short
                while utterance := self._queue.get(timeout=pause):
                    speaker.add(utterance)
                    pause = 0
                return
            if self._wants_best_voice.is_set():
                self._wants_best_voice.clear()
                speaker.forget_voice()
            pause = speaker.say_next()


class _Speaker:
    """The speech thread's state: it gives the voice one utterance at a time, and reconnects to a lost one."""

    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._waiting: deque[Utterance] = deque()
        self._voice: Voice | None = None
        self._backend_id: BackendId | None = None
        """The back end to reconnect to. Choosing anew while a screen reader restarts would miss it."""
        self._lost_at: float | None = None

    def add(self, utterance: Utterance) -> None:
        """Queue an utterance. One that interrupts first stops the voice and empties the queue."""
        if utterance.interrupts:
            self._waiting.clear()
            if self._voice:
                self._voice.stop()
        if utterance.text:
            self._waiting.append(utterance)

    def say_next(self) -> float | None:
        """Speak the next queued utterance, if the voice is free.

        Returns the seconds to wait before calling this again, or None to wait for a new utterance.
        """
        if fault := self._speech.fault:
            self._waiting.clear()
            return self._try_lost_voice() if fault is Fault.LOST else None
        if not self._waiting:
            return None
        if self._voice and self._voice.is_busy:
            return _BUSY_PAUSE
        try:
            self._say(self._waiting[0])
        except VoiceError as error:
            return self._handle_fault(error.fault)
        self._waiting.popleft()
        return 0

    def _say(self, utterance: Utterance) -> None:
        """Speak an utterance, connecting to a voice first if need be. Raises `VoiceError`."""
        if not self._voice or self._voice.language != utterance.language:
            self._voice = Voice(utterance.language, self._backend_id)
            self._backend_id = self._voice.backend_id
        if not self._voice.can_read:
            self._voice.say(speech_fault_notice(Fault.NO_JAPANESE.name, "")[1])
            raise VoiceError(Fault.NO_JAPANESE)
        self._voice.say(utterance.text)
        self._lost_at = None

    def _handle_fault(self, fault: Fault) -> float:
        """Handle a failure to speak, and return the seconds to wait before the next attempt.

        A lost connection is retried for `_TIME_TO_RESTART` seconds before it is reported in `Speech.fault`.
        Other failures, such as finding no voice at all, are reported there at once.
        """
        if fault is Fault.NO_JAPANESE or not self._backend_id:
            self._report(fault)
            return 0
        self._voice = None
        if self._lost_at is None:
            self._lost_at = time.monotonic()
            return 0  # it may be back already
        if not self._speech.is_wanted:
            self._waiting.clear()
        elif time.monotonic() - self._lost_at >= _TIME_TO_RESTART:
            self._report(Fault.LOST)
        return _RETRY_PAUSE

    def _report(self, fault: Fault) -> None:
        self._waiting.clear()
        self._speech.fault = fault

    def _try_lost_voice(self) -> float | None:
        """Try to reconnect to a lost voice by saying "Speech on", and clear the fault if that works.

        Returns the seconds until the next attempt, or None if no more are needed.
        """
        if not self._speech.is_wanted:
            return _RETRY_PAUSE
        try:
            self._say(Utterance(as_sentences([_("Speech on")]), language().code, interrupts=False))
        except VoiceError as error:
            if error.fault is Fault.NO_JAPANESE:
                self._report(error.fault)
                return None
            self._voice = None
            return _RETRY_PAUSE
        self._speech.fault = None
        return None

    def forget_voice(self) -> None:
        """Drop the voice, so that the next utterance connects to the best back end available."""
        self._voice = None
        self._backend_id = None
        self._lost_at = None
