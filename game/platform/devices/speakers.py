"""The audio device, which a thread of its own opens, uses and closes.

Opening and closing can take any time: with no device Windows waits 8 s for one, and a sound server that has
hung may never answer.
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
"""The seconds that the game waits for the audio device to close as it quits."""

_STEREO = 2
_BUFFER = 1024
_MIXER_CHANNELS = 16
_SDL_INIT_AUDIO = 0x10
_AUDIO_S16 = 0x8010
_NO_CHANGES = 0


class Speakers:
    """The audio device, and the thread that makes calls to it."""

    def __init__(self, on_open: Callable[[], None]) -> None:
        """Prepare the audio thread, which calls ``on_open`` if and when `pygame.mixer` can be used."""
        self.settled = Event()
        """An event that is set once the device has opened, or has failed to."""
        self._on_open = on_open
        self._stderr_silencer = ExitStack()
        self._opened = False
        self._closing = False
        self._calls: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="speakers", daemon=True)

    @property
    def is_open(self) -> bool:
        return self._opened and not self._closing

    def open(self) -> None:
        """Start opening the device in the background."""
        self._stderr_silencer.enter_context(silenced_stderr())
        self._thread.start()

    def ask(self, call: Callable[[], None]) -> None:
        """Queue a call for the audio thread, if the device is open. A call that fails is ignored."""
        if self.is_open:
            self._calls.put(call)

    def close(self) -> None:
        """Close the device, waiting at most `PATIENCE` seconds for it."""
        self._closing = True
        self._calls.put(None)
        if self._thread.is_alive():
            self._thread.join(PATIENCE)
        if self._thread.is_alive():
            atexit.unregister(pygame.quit)  # it would shut SDL down under the call that is still waiting
        self._stderr_silencer.close()

    def _run(self) -> None:
        """Run the audio thread: open the device, run the queued calls until `close`, and close the device.

        Windows ties the device to the thread that opened it, so one thread does all of this.
        """
        try:
            with self._stderr_silencer:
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
    """Open the audio device through SDL itself, and then start `pygame.mixer` on it.

    Letting `pygame.mixer.init` open the device would block every thread during the wait. The cost is that
    pygame is not told when a sound ends, so `Channel.queue` and `set_endevent` do nothing.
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
    pygame.mixer.set_num_channels(_MIXER_CHANNELS)
