"""A headless sway, with no X11 for a window to fall back on."""

import io
import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from PIL import Image

from build_scripts.screens import HEIGHT, PATIENCE, WHOLE, WIDTH, Box, Screen, running, wait_until
from build_scripts.tools import need, ordinary_user

TOOLS = ("sway", "wtype", "grim")
_CONFIGURATION = f"""
output HEADLESS-1 resolution {WIDTH}x{HEIGHT}
xwayland disable
for_window [app_id=".*"] floating enable
"""
_TOP_ROW = [word for key in ("Escape", *"1234567890") for word in ("-p", key)]
"""wtype numbers keys as it meets them, so letting go of these first puts the digits in their real places."""


class WaylandScreen(Screen):
    def __init__(self, display: Path, control: Path) -> None:
        self.tools = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "SWAYSOCK": str(control)}
        place = {"XDG_RUNTIME_DIR": str(display.parent), "WAYLAND_DISPLAY": display.name}
        self.tools |= place
        super().__init__(place)

    def _call(self, *command: str) -> bytes:
        return subprocess.check_output(command, env=self.tools, timeout=PATIENCE)

    def picture(self, box: Box = WHOLE) -> Image.Image:
        left, top, right, bottom = box
        region = f"{left},{top} {right - left}x{bottom - top}"
        return Image.open(io.BytesIO(self._call("grim", "-t", "ppm", "-g", region, "-")))

    def press(self, *keys: str) -> None:
        words = []
        for *modifiers, key in (key.split("+") for key in keys):
            words += [word for modifier in modifiers for word in ("-M", modifier)] + ["-k", key]
            words += [word for modifier in modifiers for word in ("-m", modifier)]
        self._call("wtype", *_TOP_ROW, *words)

    def write(self, text: str) -> None:
        self._call("wtype", *_TOP_ROW, text)

    def window_process(self) -> int:
        outputs = json.loads(self._call("swaymsg", "-t", "get_tree"))["nodes"]
        windows = (window for out in outputs for space in out["nodes"] for window in space["floating_nodes"])
        return next(int(window["pid"]) for window in windows if window["app_id"] == "yacht")


@contextmanager
def wayland_desktop() -> Iterator[WaylandScreen]:
    need(*TOOLS)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "config").write_text(_CONFIGURATION + f"exec touch {folder}/ready\n", encoding="utf-8")
        environment = {"PATH": os.environ["PATH"], "HOME": temporary, "XDG_RUNTIME_DIR": temporary}
        environment |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        command = ["sway", "--unsupported-gpu", "--config", f"{folder}/config"]
        user = ordinary_user(folder)  # sway refuses to run as root
        with running(command, env=environment, cwd=folder, stdout=DEVNULL, stderr=DEVNULL, **user):
            wait_until((folder / "ready").exists, "sway to start")
            display = next(folder.glob("wayland-?"))
            screen = WaylandScreen(display, next(folder.glob("sway-ipc.*")))
            # One keyboard stays plugged in, or a window would miss the first keys of each that comes.
            with running(["wtype", "-s", "3600000", "-p", "Escape"], env=screen.tools):
                yield screen
