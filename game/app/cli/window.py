"""Opening the window from the command line."""

import gc
import os
from argparse import Namespace

from game.platform.database.settings import LANGUAGE, SPEECH, TEXT_SIZE
from game.ui.routes import Route


def open_window(route: Route, args: Namespace) -> None:
    """Open the window at a route, with the flags that were given, and run it until the player leaves."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    flags = (LANGUAGE, args.language), (SPEECH, args.speech and "on"), (TEXT_SIZE, args.text_size)
    gc.disable()  # opening leaves next to no garbage; `game.app.start_up` turns it on again
    try:
        from game.app.window import run_window

        run_window(route, args.fullscreen, [(setting, value) for setting, value in flags if value])
    finally:
        gc.enable()
