"""A virtual X screen, for running the game in a real window and watching it from outside. Linux only."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

WIDTH, HEIGHT = 1600, 900
PATIENCE = 60
WINDOW = ("search", "--onlyvisible", "--class", "yacht")


def wait_until(done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        time.sleep(0.001)


class Screen:
    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.environment = {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_VIDEODRIVER": "x11"}
        header, colours = struct.unpack_from(">I72xI", pixels)  # the file is in the XWD format
        middle = header + 12 * colours + 4 * (WIDTH * (HEIGHT // 2) + WIDTH // 2)
        self._pixels, self._middle = pixels, slice(middle, middle + 3)

    @property
    def lit(self) -> bool:
        """Whether anything has been drawn in the middle of the screen."""
        return any(self._pixels[self._middle])

    def xdotool(self, *args: str) -> None:
        subprocess.run(["xdotool", *args], env=os.environ | self.environment, check=True, timeout=PATIENCE)

    def press(self, *keys: str) -> None:
        """Send real key presses, by their X names, to the game's window."""
        self.xdotool(*WINDOW, "windowfocus", "--sync")
        self.xdotool("key", *keys)

    @contextmanager
    def run(
        self, command: Sequence[str | Path], env: Mapping[str, str], **options: Any
    ) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
        """Start a program, and give it with the seconds from its launch to its first frame on the screen."""
        wait_until(lambda: not self.lit, "the screen to clear")
        start = time.perf_counter()
        with subprocess.Popen(command, env={**env, **self.environment}, **options) as program:
            try:
                wait_until(lambda: self.lit or program.poll() is not None, "the first frame")
                if program.returncode is not None:
                    raise RuntimeError(f"{command[0]} ended with status {program.returncode} before it drew")
                yield program, time.perf_counter() - start
            finally:
                program.terminate()
                try:
                    program.wait(10)
                finally:
                    program.kill()

    def first_frames(
        self, runs: Mapping[str, tuple[Sequence[str | Path], Mapping[str, str]]], rounds: int
    ) -> dict[str, float]:
        """Launch each program in turn, round after round, and give the median seconds to its first frame."""
        times: dict[str, list[float]] = {name: [] for name in runs}
        for _ in range(rounds + 1):
            for name, (command, environment) in runs.items():
                with self.run(command, environment) as (_, seconds):
                    times[name].append(seconds)
        return {name: median(seconds[1:]) for name, seconds in times.items()}


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        options = ["-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp", "-fbdir", folder]
        command = ["Xvfb", *options, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                display = f":{int(server.stdout.readline())}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()
