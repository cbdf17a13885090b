"""Reading the window aloud: each screen as it opens, each newly focused control, and any new text."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.platform.devices.actions import Action, Command, Pointer, Press
from game.platform.devices.speech import Speech
from game.platform.drawing.canvas import Canvas, Said
from game.platform.language import spoken
from game.ui.reading import Reading
from game.ui.screen import Screen

_CHECK_EVERY = 0.1
"""The seconds between two checks for new text on a screen, while nothing is pressed."""
_FIGURES = re.compile(r"\d+")


class _Heard(NamedTuple):
    """A snapshot of a screen's text and focused control, compared with the next one to find what to speak."""

    lines: list[str]
    focus: str | None
    words: list[str]


class Announcer:
    """Speaks each screen as it opens, and then whatever changes on it."""

    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._was_on = False
        self._next_check = 0.0
        self._screen: Screen | None = None
        self._heard: WeakKeyDictionary[Screen, _Heard] = WeakKeyDictionary()
        self._explained: set[str] = set()
        """The lines about keys that have been spoken. Each is said only on the first screen that has it."""
        self._action: Action | None = None
        self._acted_at = 0.0

    def see(self, action: Action, now: float) -> None:
        """Record the player's action for `update` to respond to, and stop any speech in progress.

        Moving the pointer or releasing its button does not stop the speech.
        """
        if not self._action:
            self._acted_at = now
        self._action = action
        if not isinstance(action, Pointer) or action.down:
            self._speech.interrupt()

    def update(self, screen: Screen, canvas: Canvas) -> None:
        """Speak a newly opened screen, the changes on the current one, or what the player asked to hear.

        This is called in every frame. It says nothing until the loop has stepped once since the player's last
        action, nor while a new screen's `is_ready` is False.
        """
        speech = self._speech
        action = self._action
        if (action and screen.now == self._acted_at) or (screen is not self._screen and not screen.is_ready):
            return
        commands = action.commands if isinstance(action, Press) else ()
        if speech.on and not self._was_on:
            self._screen = None
            self._heard = WeakKeyDictionary()
            keys = map(screen.keys.key_for, (Command.SAY_ALL, Command.SAY_AGAIN, Command.SPEECH))
            self._announce(screen, reading := Reading(screen, canvas), None)
            speech.say(*reading.everything() if Command.SAY_ALL in commands else (), spoken.welcome(*keys))
        elif speech.on and (action or screen is not self._screen or screen.now >= self._next_check):
            reading = Reading(screen, canvas)
            if Command.SAY_AGAIN in commands:
                speech.say(*speech.last)
            elif Command.SAY_ALL in commands:
                speech.say(*reading.everything())
            self._announce(screen, reading, action)
        self._was_on = speech.on
        self._action = None
        speech.flush()

    def _announce(self, screen: Screen, reading: Reading, action: Action | None) -> None:
        """Speak a screen whole if it is new, and otherwise what has changed since it was last read."""
        say = self._speech.say
        heard = self._heard.get(screen)
        focus = screen.inputs.attention
        if screen is not self._screen and focus not in reading.controls:
            focus = screen.focus
        words = reading.words_for(reading.controls[focus]) if focus in reading.controls else []
        now = _Heard(reading.lines(Said.LIVE), screen.inputs.attention, words)
        self._heard[screen] = now
        if not heard:
            say(*reading.lines(Said.LIVE, Said.ONCE), spoken.clause(words), *screen.alternatives())
            keys = (
                [] if screen.veil else [each for each in reading.key_lines() if each not in self._explained]
            )
            self._explained.update(keys)
            say(*keys)
        elif screen is not self._screen:
            title = [] if self._speech.has_more_to_say else reading.lines(Said.LIVE, Said.ONCE)[:1]
            say(*title, *_new_lines(now.lines, heard.lines, True), spoken.clause(words))
        else:
            self._announce_changes(heard, now, action)
        self._screen = screen
        self._next_check = screen.now + _CHECK_EVERY

    def _announce_changes(self, heard: _Heard, now: _Heard, action: Action | None) -> None:
        """Speak the new text on a screen, and the focused control if the focus or its value changed.

        A control that was reached by Tab, an arrow or the pointer is spoken before the new text.
        """
        speech = self._speech
        is_asked = action is not None
        is_a_step = isinstance(action, Press) and bool(action.direction or action.step)
        lines = _new_lines(now.lines, heard.lines, is_asked)
        if now.focus == heard.focus:
            speech.say(spoken.clause(_new_lines(now.words, heard.words, is_asked)), *lines)
        elif is_a_step or isinstance(action, Pointer):
            if now.words and isinstance(action, Pointer) and action.down is None:
                speech.interrupt()
            speech.say(spoken.clause(now.words), *lines)
        else:
            speech.say(*lines, spoken.clause(now.words))
        if is_a_step and not speech.has_more_to_say:
            speech.say(spoken.clause(now.words))  # there is nothing further that way


def _new_lines(lines: list[str], before: list[str], is_asked: bool) -> list[str]:
    """Return the lines of a screen's text that were not there at the last check, to be spoken.

    Unless the player has acted, a line in which only the numbers have changed, such as a countdown, is left
    out.
    """
    if is_asked:
        return [line for line in lines if line not in before]
    known = {_FIGURES.sub("", line) for line in before}
    return [line for line in lines if _FIGURES.sub("", line) not in known]
