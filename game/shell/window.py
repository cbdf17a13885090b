"""Opening the window, and running it until the player leaves."""

from collections.abc import Callable, Sequence
from contextlib import closing

from game.devices.display import Display
from game.devices.gamepads import find_gamepads
from game.devices.video import start_video
from game.gfx.units import HEIGHT, WIDTH
from game.play.clock import local_now
from game.shell import loop
from game.shell.app import App
from game.storage.folders import data_folder
from game.storage.settings import Setting
from game.storage.store import Store
from game.text.names import TITLE


def run_window(
    start: Callable[[App], None], fullscreen: bool | None, flags: Sequence[tuple[Setting[str], str]]
) -> None:
    """``start`` puts up the first scene. ``flags`` stand in for settings, for this run."""
    start_video()
    find_gamepads()
    with closing(Store(data_folder())) as store:
        for setting, value in flags:
            store.settings.override(setting, value)
        display = Display(TITLE, (WIDTH, HEIGHT), store.settings, fullscreen)
        app = App(display, store, local_now)
        start(app)
        with closing(app.audio.speakers), closing(app.solving), closing(app.speech):
            loop.run(app)
        display.remember_placement()
