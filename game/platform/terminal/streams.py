"""Writing to standard output and error, without crashing on unencodable text or a closed pipe."""

import errno
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from engine import YachtError

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def prepare() -> None:
    """Set up standard output and error so that any text can be printed, opening them if they are missing.

    Pipes and files get UTF-8. A terminal keeps its encoding, with backslash escapes for other characters.
    """
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(_console() or os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def _console() -> str | None:
    """Return "CONOUT$", the file name of the Windows console, or None if there is no such console.

    A windowed build has no console of its own, so this attaches to its parent's.
    """
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        if kernel.GetConsoleWindow() or kernel.AttachConsole(-1):
            return "CONOUT$"
    return None


def show(args: Namespace, result: Mapping[str, object], lines: Iterable[str]) -> None:
    """Print a command's result: as JSON with ``--json``, and otherwise as the given lines of text."""
    write((json.dumps(result) if args.json else "\n".join(lines)) + "\n")


def write(text: str) -> None:
    """Write text to standard output. A closed pipe is ignored, and any other error raises `YachtError`."""
    try:
        _send(text, sys.stdout)
    except OSError as error:
        if error.errno not in _CLOSED_PIPE:
            raise YachtError(f"cannot write the output: {error.strerror}") from None


def write_verbatim(text: str) -> None:
    """Write text to standard output with its line ends as they are. Windows would put a CR before each LF."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    write(text)


def warn(line: str) -> None:
    """Write a line to standard error after "yacht: ", ignoring any failure to write it."""
    with suppress(OSError):
        _send(f"yacht: {line}\n", sys.stderr)


def _send(text: str, stream: TextIO) -> None:
    try:
        print(text, end="", file=stream, flush=True)
    except OSError:
        # Python would try the rest again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
