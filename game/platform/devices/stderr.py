"""Hiding the messages that ALSA and Wayland print on the terminal when SDL merely tries them."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """Send the process's standard error, even that of C libraries, nowhere inside the ``with`` block."""
    with ExitStack() as undo:
        with suppress(OSError):
            saved = os.dup(2)
            null = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, null)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            os.dup2(null, 2)
        yield
