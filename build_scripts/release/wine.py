"""Sets up a new Wine prefix on a virtual screen, and runs the Windows Python in it.

Wine 8's faults are worked around here, never in the game. So somebody who plays in a plain Wine 8 may still
meet four rare ones: a crash on exit, a fullscreen window that shrinks back, a launcher that hangs, and a
process that fails to start.
"""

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

TOOLS = ("wine", "wineserver", "setarch", *x11.TOOLS)
WINE = ("setarch", "--addr-no-randomize", "wine")
"""The command that starts a Windows program, and all that it starts in turn, at fixed addresses.

Debian's Wine has no preloader. A heap that is placed at random can cover the page that Windows keeps at
0x7ffe0000, and then the process fails to start, with error 1359.
"""
USER = "Zoë Жук"
"""The name of the Windows user, with letters that no single code page has."""

_RUN_TIMEOUT = 1800
_OUTPUT_TIMEOUT = 5
"""Seconds to wait for the end of the output, which a process that Wine leaves behind can hold open."""
_DISABLED_LIBRARIES = (
    "mscoree,mshtml=",  # or Wine offers to download them
    "winemenubuilder.exe=",  # or it adds to the real desktop's menus
    "winedbg.exe=",  # or a crash hangs
    # Wine 8 unloads XInput, the interface to Xbox pads, while its thread still runs, so an exit can crash.
    "xinput1_4,xinput1_3,xinput9_1_0=",
)
_HIDE_MISSING_CALLS = 'import sys, _winapi; sys.modules["_wmi"] = None; del _winapi.CopyFile2\n'
"""Start-up code that keeps Python from two calls that Wine 8 lacks: _wmi's VariantToString, and CopyFile2."""
_OWN_FRAMES = (r"HKCU\Software\Wine\X11 Driver", "/v", "Decorated", "/d", "N", "/f")
"""The registry value that has Wine draw the frames of windows, in place of the window manager.

A window manager that takes its frame off for fullscreen reports the old size. If that report comes late,
Wine 8 shrinks the window back.
"""
_PYTHON = (*WINE, str(WINDOWS.python / WINDOWS.interpreter))
_HOLD_THE_DESKTOP = "import ctypes; print(ctypes.windll.user32.GetDesktopWindow(), flush=True); input()"


class Wine(NamedTuple):
    """A running Wine prefix, with its screen and its user's home folder."""

    screen: x11.XScreen
    environment: Mapping[str, str]
    """The environment variables of a user who has no Python."""
    home: Path

    def run_python(self, *args: str, packages: Path | None = None) -> None:
        """Run the Windows Python and print its output. Raise `CalledProcessError` if it fails."""
        environment = self._python_environment()
        if packages:
            environment["PYTHONPATH"] = _windows_path(packages)
        command = ["timeout", str(_RUN_TIMEOUT), *_PYTHON, *args]
        # The output is piped, because under Wine, Python dies if its output is a file.
        python = subprocess.Popen(command, cwd=ROOT, env=environment, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
        printer = Thread(target=_print_lines, args=[python.stdout], daemon=True)
        printer.start()
        python.wait()
        printer.join(_OUTPUT_TIMEOUT)
        if python.returncode:
            raise subprocess.CalledProcessError(python.returncode, ["python.exe", *args])

    @contextmanager
    def one_desktop(self) -> Iterator[None]:
        """Keep Wine's desktop open between programs.

        Wine closes it a second after the last program ends, and a launcher that must start it again can hang.
        """
        command = [*_PYTHON, "-c", _HOLD_THE_DESKTOP]
        environment = self._python_environment()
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
    """Make a temporary Wine prefix, set to Windows 10, and stop all its programs afterwards.

    The prefix is outside the checkout, since its link to ``/`` would lead any search of the checkout astray.
    """
    need(*TOOLS)
    if not (runtime := WINDOWS.python / "ucrtbase.dll").exists():
        sys.exit("There is no Windows Python yet: run python -m build_scripts.release --windows")
    (WINDOWS.python / WINDOWS.site_packages / "wine.pth").write_text(_HIDE_MISSING_CALLS, encoding="utf-8")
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
            "WINEDLLOVERRIDES": ";".join(_DISABLED_LIBRARIES),
        }

        def call(*command: str, check: bool = True) -> None:
            quiet = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
            subprocess.run(command, env=environment, check=check, timeout=_RUN_TIMEOUT, **quiet)  # type: ignore[call-overload]

        try:
            call("wineserver", "--persistent")  # or its services would start in a pipe, and keep that open
            # This also makes the prefix. wineboot would start the services twice, and slow every program.
            call(*WINE, "winecfg", "-v", "win10")
            call(*WINE, "reg", "add", *_OWN_FRAMES)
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
