"""Console streams that can take any text, on any platform."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path


def prepare() -> None:
    """A windowed Windows build starts with no streams: borrow the parent's console if it has one."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(_console() or os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _console() -> str | None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        if kernel.GetConsoleWindow() or kernel.AttachConsole(-1):
            return "CONOUT$"
    return None


def show(args: Namespace, result: Mapping[str, object], lines: Iterable[str]) -> None:
    """Print a command's result, as JSON if that was asked for."""
    print(json.dumps(result) if args.json else "\n".join(lines))
