"""The audio device. A thread of its own opens, holds and closes it, since each can take any time.

With no device Windows waits 8 s for one, and a sound server that has hung may never answer.
"""

import atexit
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from threading import Event, Thread

import pygame

from game.platform.devices.stderr import silenced_stderr

RATE = 44_100
PATIENCE = 0.5
"""Seconds that the game waits for the device as it quits."""

_STEREO = 2
_BUFFER = 1024
_VOICES = 16
_SDL_INIT_AUDIO = 0x10
_AUDIO_S16 = 0x8010
_NO_CHANGES = 0


class Speakers:
    def __init__(self, on_open: Callable[[], None]) -> None:
        """``on_open`` is called in the device's thread, if and when `pygame.mixer` can be used."""
        self.settled = Event()
        """Set once the device is open, or is known not to open."""
        self._on_open = on_open
        self._quiet = ExitStack()
        self._opened = False
        self._closing = False
        self._calls: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._hold, name="speakers", daemon=True)

    @property
    def is_open(self) -> bool:
        return self._opened and not self._closing

    def open(self) -> None:
        self._quiet.enter_context(silenced_stderr())
        self._thread.start()

    def ask(self, call: Callable[[], None]) -> None:
        """Have the device's thread make a call in its turn, without waiting. One that fails is ignored."""
        if self.is_open:
            self._calls.put(call)

    def close(self) -> None:
        self._closing = True
        self._calls.put(None)
        if self._thread.is_alive():
            self._thread.join(PATIENCE)
        if self._thread.is_alive():
            atexit.unregister(pygame.quit)  # it would shut SDL down under the call that is still waiting
        self._quiet.close()

    def _hold(self) -> None:
        """Windows ties the device to the thread that opened it, so this one stays until the end."""
        try:
            with self._quiet:
                _open_device()
            self._on_open()
            self._opened = True
        except (pygame.error, NotImplementedError):
            return
        finally:
            self.settled.set()
        while call := self._calls.get():
            with suppress(pygame.error, OSError):
                call()
        pygame.mixer.quit()


def _open_device() -> None:
    """`pygame.mixer.init` stops every thread while it waits, so it is called with the device already open.

    It then sets up no callback for the end of a sound: `Channel.queue` and `set_endevent` do nothing.
    """
    from game.platform.devices.sdl import library

    sdl = library("SDL2")
    mixer = library("SDL2_mixer")
    if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO):
        raise pygame.error("there is no audio driver")
    # With no changes allowed SDL mixes in stereo, and converts for a mono or surround device.
    if mixer.Mix_OpenAudioDevice(RATE, _AUDIO_S16, _STEREO, _BUFFER, None, _NO_CHANGES):
        sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
        raise pygame.error("there is no audio device")
    pygame.mixer.init()
    pygame.mixer.set_num_channels(_VOICES)
