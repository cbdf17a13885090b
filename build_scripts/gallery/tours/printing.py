"""Saving a score sheet and the finished games. Nothing is written."""

from collections.abc import Iterator
from pathlib import Path
from threading import Event
from unittest.mock import patch

from build_scripts.driver import Driver
from build_scripts.gallery.games import LONG_PATH
from build_scripts.gallery.tours.backup import finish_job
from engine import YACHT_DICE
from game.features.printing import screens
from game.features.printing.model import HistoryJob
from game.features.printing.routes import SaveHistory, SaveSheet

_READ = {"text": "", "games": 1204, "damaged": 2}


def _pretend_to_write(path: Path, text: str) -> Path:
    return path


def tour(game: Driver) -> Iterator[str]:
    with patch.object(screens, "documents_folder", lambda: LONG_PATH.parents[-4]):
        with patch.object(screens, "write_note", _pretend_to_write):
            game.open(SaveSheet(YACHT_DICE))
            yield "dialog-sheet-saved"
            game.home()
            shown = Event()
            with patch.object(HistoryJob, "work", lambda job: shown.wait() and _READ):
                game.open(SaveHistory())
                yield "dialog-saving-games"
                shown.set()
                finish_job(game)
            yield "dialog-games-saved"
            game.home()
        with patch.object(screens, "write_note", side_effect=PermissionError):
            game.open(SaveSheet(YACHT_DICE))
            yield "dialog-sheet-not-saved"
    game.home()
