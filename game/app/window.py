"""Opening the window, and running it until the player leaves."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from game import TITLE
from game.app import loop
from game.app.app import App
from game.platform.clock import local_now
from game.platform.database import savefile
from game.platform.database.settings import Setting
from game.platform.devices.display import Display
from game.platform.devices.gamepads import find_gamepads
from game.platform.devices.video import start_video
from game.platform.drawing.units import HEIGHT, WIDTH
from game.platform.folders import SAVE_NAME, data_folder
from game.platform.language import N_, _
from game.session.store.store import Store, migrate_file
from game.ui.page import Sea
from game.ui.routes import Home, Progress, Route
from game.ui.screen import Screen
from game.ui.widget import Widget

Flags = Sequence[tuple[Setting[Any], object]]

_A_BLINK = 0.15
"""The seconds that a migration may take before its progress bar appears."""


class _EmptyHarbour(Screen):
    """A blank screen of sea, shown behind the progress dialog while the save file is migrated."""

    def build(self) -> Widget:
        return Sea([])


def run_window(route: Route, fullscreen: bool | None, flags: Flags) -> None:
    """Open the window on the screen for a route, and run the game until the player quits.

    An old save file is migrated first. ``fullscreen`` and the command line's ``flags`` override saved
    settings.
    """
    start_video()
    find_gamepads()
    display = None
    if (old_settings := savefile.settings_if_old(data_folder() / SAVE_NAME)) is not None:
        display, goes_on = _migrate(data_folder() / SAVE_NAME, old_settings, fullscreen, flags)
        if not goes_on:
            return
    with _store(data_folder(), flags) as store:
        if display:
            display.use_settings(store.settings)
        display = display or Display(TITLE, (WIDTH, HEIGHT), store.settings, fullscreen)
        app = App(display, store, local_now)
        app.go.home() if isinstance(route, Home) else app.go.open(route)
        _run(app)
        display.remember_placement()


def _migrate(
    path: Path, settings: Sequence[tuple[str, str]], fullscreen: bool | None, flags: Flags
) -> tuple[Display | None, bool]:
    """Migrate the save file to the current format, opening a window with a progress bar if that is slow.

    Return that window's `Display` or None, and a flag that is False if the player quit before the end.
    """
    from game.platform.jobs.job import FileJob

    job = FileJob("updating", partial(migrate_file, path))
    job.start()
    job.join(_A_BLINK)
    if not job.is_alive():
        return None, True
    with _store(None, flags) as stand_in:
        stand_in.settings.start_from(settings)
        display = Display(TITLE, (WIDTH, HEIGHT), stand_in.settings, fullscreen)
        app = App(display, stand_in, local_now)
        app.stack.show([_EmptyHarbour(app.context)])
        stages = {"updating": N_("This happens only once.")}
        app.go.open(Progress(_("Updating your saved games"), job, stages, app.go.quit))
        _run(app)
        app.start_up.wait()  # the next app must not import what this thread is still importing
    return display, not job.is_alive()


@contextmanager
def _store(folder: Path | None, flags: Flags) -> Iterator[Store]:
    with closing(Store(folder)) as store:
        for setting, value in flags:
            store.settings.override(setting, value)
        yield store


def _run(app: App) -> None:
    with closing(app.audio.speakers), closing(app.solver), closing(app.speech), closing(app.stack):
        loop.run(app)
