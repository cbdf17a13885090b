"""What the game says aloud. A thread of its own talks to the voice, so that no frame waits for that."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from game.devices.voice import Fault, Voice, VoiceError, screen_reader_is_running
from game.storage.settings import SPEECH, Settings
from game.text import language
from game.text.names import printable
from game.text.spoken import as_sentences

_LAST_WORDS = 0.5
"""Seconds for which leaving the game waits for a voice that does not answer."""


class Utterance(NamedTuple):
    text: str
    language: str
    interrupts: bool


class Speech:
    def __init__(self, settings: Settings) -> None:
        self._settings, self.has_screen_reader = settings, False
        self.fault: Fault | None = None
        """Why the last thing could not be said. Nothing more is tried until this is cleared."""
        self.last: list[str] = []
        """All that has been said in answer to the last press that had any answer."""
        self._pending: list[str] = []
        self._said_once: set[str] = set()
        self._interrupts = self._answers_anew = False
        self._queue: SimpleQueue[Utterance | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="speech", daemon=True)

    @property
    def is_wanted(self) -> bool:
        setting = self._settings[SPEECH]
        return self.has_screen_reader if setting == "auto" else setting == "on"

    @property
    def on(self) -> bool:
        return self.is_wanted and not self.fault

    @property
    def has_more_to_say(self) -> bool:
        return bool(self._pending)

    def start(self) -> None:
        self._thread.start()

    def switch(self) -> None:
        """Going back to what the system would choose leaves it to the system again."""
        wanted, self.fault = not self.on, None
        self._settings[SPEECH] = "auto" if wanted == self.has_screen_reader else "on" if wanted else "off"

    def say(self, *parts: str) -> None:
        """Say these after whatever else has been said since the last press, if speech is on."""
        if self.on:
            self.say_anyway(*parts)

    def say_once(self, notice: str) -> None:
        """Say a notice unless it has been said since the window opened."""
        if self.on and notice not in self._said_once:
            self._said_once.add(notice)
            self.say(notice)

    def say_anyway(self, *parts: str) -> None:
        self._pending += [part for part in dict.fromkeys(parts) if part and part not in self._pending]

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Drop whatever is said within."""
        before = list(self._pending)
        yield
        self._pending = before

    def interrupt(self) -> None:
        self._interrupts = self._answers_anew = self.on

    def flush(self) -> None:
        """Hand over this frame's words as one utterance."""
        if self._pending:
            self.last = [*([] if self._answers_anew else self.last), *self._pending]
            self._answers_anew = False
        if self._pending or self._interrupts:
            self.utter(Utterance(printable(as_sentences(self._pending)), language().code, self._interrupts))
        self._pending, self._interrupts = [], False

    def utter(self, utterance: Utterance) -> None:
        self._queue.put(utterance)

    def close(self) -> None:
        if self._thread.is_alive():
            self._queue.put(None)
            self._thread.join(_LAST_WORDS)

    def _to_say(self) -> Iterator[Utterance]:
        """If the voice has fallen behind, what a later press would cut short is not begun."""
        while True:
            waiting = [self._queue.get()]
            while not self._queue.empty():
                waiting.append(self._queue.get())
            last = max((n for n, each in enumerate(waiting) if not each or each.interrupts), default=0)
            for utterance in waiting[last:]:
                if not utterance:
                    return
                yield utterance

    def _run(self) -> None:
        self.has_screen_reader = screen_reader_is_running()
        voice: Voice | None = None
        for utterance in self._to_say():
            try:
                if voice and utterance.interrupts:
                    voice.stop()
                if utterance.text and not self.fault:
                    voice = (
                        voice if voice and voice.language == utterance.language else Voice(utterance.language)
                    )
                    voice.say(utterance.text)
            except VoiceError as error:
                voice, self.fault = None, error.fault
