"""A new Windows under Wine, with the Windows Python. Wine's gaps are bridged here, never in the game."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from subprocess import DEVNULL, PIPE, STDOUT
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO, NamedTuple

from build_scripts.release.systems import WINDOWS
from build_scripts.screens import running, x11
from build_scripts.tools import ROOT, need

TOOLS = ("wine", "wineserver", *x11.TOOLS)
USER = "Zoë Жук"
"""No one code page has all these letters."""

_LONGEST_RUN = 1800
_LAST_LINES = 5
"""Seconds to wait for the end of the output, which a process that Wine leaves behind can hold open."""
_OVERRIDES = (
    "mscoree,mshtml=",  # or Wine offers to download them
    "winemenubuilder.exe=",  # or it adds to the real desktop's menus
    "winedbg.exe=",  # or a crash hangs
    "xinput1_4,xinput1_3,xinput9_1_0=",  # Wine 8 unloads these under their own thread, so an exit can crash
)
_GAPS = 'import sys, _winapi; sys.modules["_wmi"] = None; del _winapi.CopyFile2\n'
"""Wine 8 has neither the VariantToString that _wmi calls, nor CopyFile2."""
_OWN_FRAMES = (r"HKCU\Software\Wine\X11 Driver", "/v", "Decorated", "/d", "N", "/f")
"""Wine draws the frames of windows. A window manager that takes its frame off for fullscreen reports the old
size, and if that report comes late, Wine 8 shrinks the window back."""
_PYTHON = ("wine", str(WINDOWS.python / WINDOWS.interpreter))
_HOLD_THE_DESKTOP = "import ctypes; print(ctypes.windll.user32.GetDesktopWindow(), flush=True); input()"


class Wine(NamedTuple):
    screen: x11.XScreen
    environment: Mapping[str, str]
    """That of a user with no Python."""
    home: Path

    def run_python(self, *args: str, packages: Path | None = None) -> None:
        """The output is piped, because under Wine Python dies if it is a file."""
        environment = self._python_environment()
        if packages:
            environment["PYTHONPATH"] = _windows_path(packages)
        command = ["timeout", str(_LONGEST_RUN), *_PYTHON, *args]
        python = subprocess.Popen(command, cwd=ROOT, env=environment, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
        printer = Thread(target=_print_lines, args=[python.stdout], daemon=True)
        printer.start()
        python.wait()
        printer.join(_LAST_LINES)
        if python.returncode:
            raise subprocess.CalledProcessError(python.returncode, ["python.exe", *args])

    @contextmanager
    def one_desktop(self) -> Iterator[None]:
        """Wine ends its desktop a second after the last program, and one that must start it anew can hang."""
        command, environment = [*_PYTHON, "-c", _HOLD_THE_DESKTOP], self._python_environment()
        with running(command, env=environment, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as holder:
            assert holder.stdout
            if not holder.stdout.readline():
                raise RuntimeError("the Windows Python could not open Wine's desktop")
            yield

    def _python_environment(self) -> dict[str, str]:
        return {**self.environment, "WINEPATH": ";".join(map(_windows_path, WINDOWS.library_folders()))}


def _print_lines(output: IO[bytes]) -> None:
    with output:
        for line in output:
            print(line.decode(errors="replace").rstrip(), flush=True)


def _windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


@contextmanager
def new_windows() -> Iterator[Wine]:
    """It is made outside the checkout, since its link to the root would lead any search of that astray."""
    need(*TOOLS)
    if not (runtime := WINDOWS.python / "ucrtbase.dll").exists():
        sys.exit("There is no Windows Python yet: run python -m build_scripts.release --windows")
    (WINDOWS.python / WINDOWS.site_packages / "wine.pth").write_text(_GAPS, encoding="utf-8")
    with x11.x_desktop() as screen, TemporaryDirectory() as temporary:
        prefix = Path(temporary, "prefix")
        prefix.mkdir()
        environment = {
            **screen.environment,
            "PATH": os.environ["PATH"],
            "HOME": temporary,
            "USER": USER,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        }

        def call(*command: str, check: bool = True) -> None:
            quiet = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
            subprocess.run(command, env=environment, check=check, timeout=_LONGEST_RUN, **quiet)  # type: ignore[call-overload]

        try:
            call("wineserver", "--persistent")  # or its services would start in a pipe, and keep that open
            # This also makes the prefix. wineboot would start the services twice, and slow every program.
            call("wine", "winecfg", "-v", "win10")
            call("wine", "reg", "add", *_OWN_FRAMES)
            # Wine 8's own C runtime lacks the crealf that numpy needs, so it gets the one that Windows has.
            (own := prefix / "drive_c/windows/system32" / runtime.name).unlink()
            shutil.copy(runtime, own)
            environment["WINEDLLOVERRIDES"] += ";ucrtbase=native,builtin"
            wine = Wine(screen, environment, prefix / "drive_c/users" / USER)
            with wine.one_desktop():
                yield wine
        finally:
            call("wineserver", "--kill", check=False)
            call("wineserver", "--wait", check=False)
