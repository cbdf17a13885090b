"""Virtual screens, for running the game in a real window and watching it from outside. Linux only."""

import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

from PIL import ImageChops
from PIL.Image import Image

T = TypeVar("T")
Box = tuple[int, int, int, int]

WIDTH, HEIGHT = 1600, 900
WHOLE: Box = 0, 0, WIDTH, HEIGHT
PATIENCE = 60
_MIDDLE: Box = WIDTH // 2, HEIGHT // 2, WIDTH // 2 + 1, HEIGHT // 2 + 1


def wait_until(done: Callable[[], T | None], what: str, pause: float = 0.001) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := done()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        time.sleep(pause)
    return result


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            finally:
                process.kill()


class Screen(ABC):
    def __init__(self, environment: Mapping[str, str]) -> None:
        """``environment`` sends a program's window here."""
        self.environment = environment
        self._empty = self.picture()

    @abstractmethod
    def picture(self, box: Box = WHOLE) -> Image: ...

    @abstractmethod
    def press(self, *keys: str) -> None:
        """Send real key presses to the game's window, by their X names: ``Return``, ``ctrl+q``."""

    @abstractmethod
    def write(self, text: str) -> None:
        """Type text, as a keyboard that has those letters would."""

    @abstractmethod
    def window_process(self) -> int:
        """Return the id of the process that has the window, which a one-file program starts itself."""

    @property
    def lit(self) -> bool:
        """Whether anything has been drawn in the middle of the screen."""
        return self.picture(_MIDDLE).getpixel((0, 0)) not in ((0, 0, 0), self._empty.getpixel(_MIDDLE[:2]))

    @property
    def covered(self) -> Box | None:
        """The part of the screen that a window has drawn on."""
        return ImageChops.difference(self.picture(), self._empty).getbbox()

    @contextmanager
    def run(
        self, command: Sequence[str | Path], env: Mapping[str, str], **options: Any
    ) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
        """Start a program, and give it with the seconds from its launch to its first frame on the screen.

        Like a double click, this gives it no streams to write to.
        """
        options |= dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        wait_until(lambda: not self.lit, "the screen to clear")
        start = time.perf_counter()
        with running(command, env={**env, **self.environment}, **options) as program:
            wait_until(lambda: self.lit or program.poll() is not None, "the first frame")
            if program.returncode is not None:
                raise RuntimeError(f"{command[0]} ended with status {program.returncode} before it drew")
            yield program, time.perf_counter() - start

    def first_frames(
        self, runs: Mapping[str, tuple[Sequence[str | Path], Mapping[str, str]]], rounds: int, close: str = ""
    ) -> dict[str, float]:
        """Launch each program in turn, round after round, and give the median seconds to its first frame.

        ``close`` is a key that ends it, for where a signal would leave its window behind, as under Wine.
        """
        times: dict[str, list[float]] = {name: [] for name in runs}
        for _ in range(rounds + 1):
            for name, (command, environment) in runs.items():
                with self.run(command, environment) as (program, seconds):
                    times[name].append(seconds)
                    if close:
                        self.press(close)
                        program.wait(PATIENCE)
        return {name: median(seconds[1:]) for name, seconds in times.items()}
