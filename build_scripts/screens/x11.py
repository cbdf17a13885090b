"""An X server that draws into a file."""

import mmap
import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

from PIL import Image

from build_scripts.screens import HEIGHT, PATIENCE, WHOLE, WIDTH, Box, Screen, running, wait_until
from build_scripts.tools import need

TOOLS = ("Xvfb", "xdotool", "openbox")
WINDOW = ("search", "--onlyvisible", "--class", "yacht")


class XScreen(Screen):
    def __init__(self, display: str, file: mmap.mmap) -> None:
        header, colours = struct.unpack_from(">I72xI", file)  # the file is in the XWD format
        self._file, self._start = file, header + 12 * colours
        super().__init__({"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"})

    def picture(self, box: Box = WHOLE) -> Image.Image:
        left, top, right, bottom = box
        rows = self._file[self._start + 4 * WIDTH * top : self._start + 4 * WIDTH * bottom]
        band = Image.frombytes("RGB", (WIDTH, bottom - top), rows, "raw", "BGRX")
        return band.crop((left, 0, right, band.height))

    def xdotool(self, *args: str) -> bytes:
        environment = {**os.environ, **self.environment, "LC_ALL": "C.UTF-8"}
        return subprocess.check_output(["xdotool", *args], env=environment, timeout=PATIENCE)

    def press(self, *keys: str) -> None:
        self.xdotool(*WINDOW, "windowfocus", "--sync")
        self.xdotool("key", *keys)

    def write(self, text: str) -> None:
        # xdotool lends a key to each foreign letter, and the window needs time to read the changed layout.
        self.xdotool("type", "--delay", "400", text)

    def window_process(self) -> int:
        return int(self.xdotool(*WINDOW, "getwindowpid"))


@contextmanager
def x_server() -> Iterator[XScreen]:
    """With no window manager, nothing but the program takes any time."""
    need("Xvfb", "xdotool")
    with TemporaryDirectory() as folder:
        options = ["-displayfd", "1", "-noreset", "-nocursor", "-nolisten", "tcp", "-fbdir", folder]
        command = ["Xvfb", *options, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with running(command, stdout=PIPE, stderr=DEVNULL) as server:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                yield XScreen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


@contextmanager
def x_desktop() -> Iterator[XScreen]:
    """Fullscreen needs a window manager."""
    need(*TOOLS)
    with x_server() as screen, TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, **screen.environment}
        command = ["openbox", "--startup", "touch ready"]
        with running(command, env=environment, cwd=home, stdout=DEVNULL, stderr=DEVNULL):
            wait_until(Path(home, "ready").exists, "openbox to start")
            yield screen
