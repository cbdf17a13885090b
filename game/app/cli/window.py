"""Opening the window from the command line."""

import gc
import os
from argparse import Namespace
from typing import Any

from game.platform.database.settings import LANGUAGE, SPEECH, TEXT_SIZE, Setting
from game.platform.registry import registered
from game.platform.terminal.command import WindowFlag
from game.ui.routes import Route


def open_window(route: Route, args: Namespace) -> None:
    """Open the window at a route, with the flags that were given, and run it until the player leaves."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    flags = (LANGUAGE, args.language), (SPEECH, args.speech and "on"), (TEXT_SIZE, args.text_size)
    chosen: list[tuple[Setting[Any], object]] = [(setting, value) for setting, value in flags if value]
    chosen += [
        (each.setting, getattr(args, each.name)) for each in registered(WindowFlag) if each.name in args
    ]
    gc.disable()  # opening leaves next to no garbage; `game.app.start_up` turns it on again
    try:
        from game.app.window import run_window

        run_window(route, args.fullscreen, chosen)
    finally:
        gc.enable()
