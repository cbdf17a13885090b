"""Saving a score sheet and the finished games. Nothing is written."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from build_scripts.driver import Driver
from build_scripts.gallery.games import FOUR, LONG_PATH, evening, store_games
from engine import YACHT_DICE
from game.features.printing import screens
from game.features.printing.routes import SaveHistory, SaveSheet


def _pretend_to_write(path: Path, text: str) -> Path:
    return path


def tour(game: Driver) -> Iterator[str]:
    store_games(game.store, evening(FOUR, 3))
    with patch.object(screens, "documents_folder", lambda: LONG_PATH.parents[-4]):
        with patch.object(screens, "write_note", _pretend_to_write):
            game.open(SaveSheet(YACHT_DICE))
            yield "dialog-sheet-saved"
            game.home()
            dialog = game.open(SaveHistory())
            list(islice(dialog.work(), 2))
            with patch.object(dialog, "work", lambda: iter(())):
                yield "dialog-saving-games"
            dialog.has_new_work = True
            game.wait(1)
            yield "dialog-games-saved"
            game.home()
        with patch.object(screens, "write_note", side_effect=PermissionError):
            game.open(SaveSheet(YACHT_DICE))
            yield "dialog-sheet-not-saved"
    game.home()
