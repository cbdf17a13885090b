"""Loading numpy, the screens and the solver's tables in a thread, once the first frame is up."""

import gc
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pkgutil import walk_packages
from threading import Thread

import game.features
from engine import Position, Sheet
from game.app.memory import tune_memory

_TABLE_SCREEN = "game.features.table.screens"
_SWITCH_INTERVAL = 0.0005
"""Seconds for which the loading thread may keep the window's waiting. Python's own is a third of a frame."""


class StartUp:
    """The thread that loads slow modules and tables after the first frame."""

    def __init__(self) -> None:
        self.importing = False
        """Whether numpy and `ai` are being imported. A second thread that imported them could deadlock."""
        self._thread = Thread(target=self._run, name="start-up")
        self._error: Exception | None = None

    def begin(self, afterwards: Sequence[Callable[[], object]] = ()) -> None:
        """Start the thread that loads modules and tables, and then calls each function in ``afterwards``."""
        self._afterwards = afterwards
        self.importing = _TABLE_SCREEN not in sys.modules
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()
        self.check()

    def check(self) -> None:
        """Re-raise in the calling thread any exception that the loading thread has caught."""
        if self._error:
            raise self._error

    def _run(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.disable()  # a collection stops every thread, and imports leave next to no garbage
        try:
            import_module(_TABLE_SCREEN)
            self.importing = False
            import_module("game.platform.solver.process")
            for module in walk_packages(game.features.__path__, f"{game.features.__name__}."):
                import_module(module.name)
            tune_memory()
            _load_the_solvers_tables()
            for chore in self._afterwards:
                chore()
        except Exception as error:
            self._error = error
        finally:
            gc.enable()
            sys.setswitchinterval(usual)


def _load_the_solvers_tables() -> None:
    """Load the solver's tables early, so that no screen's first frame waits for them."""
    import ai
    from ai.table import SHIPPED, bonus_chances

    for rules in SHIPPED.values():
        blank = Sheet.blank(rules)
        ai.expected_total(blank)
        ai.win_chance(Position(blank), [blank])
        if rules.upper_bonus:
            bonus_chances(rules)
