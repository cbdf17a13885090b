"""Keeping system libraries off the terminal: ALSA and Wayland complain there when SDL merely tries them."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def silenced_stderr() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError):
            saved = os.dup(2)
            null = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, null)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            os.dup2(null, 2)
        yield
