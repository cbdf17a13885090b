"""Reporting an unexpected error."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.platform.clock import local_now
from game.platform.folders import data_folder
from game.platform.language import _

LOG_NAME = "yacht-errors.log"


def report(error: Exception, warn: Callable[[str], None]) -> None:
    """Log an unexpected error, and pass ``warn`` a message that says where the log is.

    If pygame's display is running and there may be no terminal to read, a message box is shown too.
    """
    log = _write_log(error)
    where = f"The details are in {log}" if log else f"No log could be written: {error!r}"
    warn(f"Something unexpected went wrong ({type(error).__name__}). {where}")
    # Someone who opened the game with a double click has no terminal to read.
    pygame = sys.modules.get("pygame")
    unseen = sys.platform == "win32" or not sys.stderr.isatty()  # on Windows even NUL is a terminal
    if pygame and pygame.display.get_init() and unseen:
        if log:
            message = _("Something unexpected went wrong. The details are in {path}", path=log)
        else:
            message = _(
                "Something unexpected went wrong, and no log could be written: {error}", error=repr(error)
            )
        with suppress(pygame.error):
            pygame.display.message_box(_("Yacht has to close"), message, "error")


def _write_log(error: Exception) -> Path | None:
    """Append an error to the log in the data folder, or else the temporary one. Return its path, or None."""
    system = f"Python {platform.python_version()}, {platform.platform()}"
    heading = f"{local_now().isoformat()} Yacht {__version__}, {system}"
    for find_folder in (data_folder, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            log = Path(find_folder()) / LOG_NAME
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(heading, "".join(traceback.format_exception(error)), sep="\n", file=file)
            return log
    return None
