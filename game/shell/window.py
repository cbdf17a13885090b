"""Opening the window, and running it until the player leaves."""

from collections.abc import Callable
from contextlib import closing

import assets
from game.devices.display import Display
from game.devices.gamepads import find_gamepads
from game.devices.video import start_video
from game.gfx.units import HEIGHT, WIDTH
from game.play.clock import local_now
from game.shell import loop
from game.shell.app import App
from game.storage.folders import data_folder
from game.storage.store import Store
from game.text import load_catalogue, pgettext


def run_window(start: Callable[[App], None], fullscreen: bool | None) -> None:
    """``start`` puts up the first scene."""
    load_catalogue(assets.path("locale"))
    start_video()
    find_gamepads()
    with closing(Store(data_folder())) as store:
        display = Display(pgettext("title", "Yacht"), (WIDTH, HEIGHT), store.settings, fullscreen)
        app = App(display, store, local_now)
        start(app)
        with closing(app.audio.speakers), closing(app.solving):
            loop.run(app)
        display.remember_placement()
