"""What can wait until the first frame is up. A thread loads it, since numpy alone takes many frames' time."""

import gc
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pkgutil import walk_packages
from threading import Thread

import game.features
from engine import Position, Sheet
from game.app.memory import tune_memory

_BOARDS = "game.features.table.screens"
_SWITCH_INTERVAL = 0.0005
"""Seconds for which the loading thread may keep the window's waiting. Python's own is a third of a frame."""


class StartUp:
    def __init__(self) -> None:
        self.importing = False
        """True while numpy and `ai` are on their way. A second thread that imported them could deadlock."""
        self._thread = Thread(target=self._run, name="start-up")
        self._error: Exception | None = None

    def begin(self, afterwards: Sequence[Callable[[], object]] = ()) -> None:
        """``afterwards`` is any other slow work that a thread can do."""
        self._afterwards = afterwards
        self.importing = _BOARDS not in sys.modules
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()
        self.check()

    def check(self) -> None:
        """Raise whatever went wrong in the thread."""
        if self._error:
            raise self._error

    def _run(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.disable()  # a collection stops every thread, and imports leave next to no garbage
        try:
            import_module(_BOARDS)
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
    """Left until they were needed, these would hold up the first frame of some screen."""
    import ai
    from ai.table import SHIPPED, bonus_chances

    for rules in SHIPPED.values():
        blank = Sheet.blank(rules)
        ai.expected_total(blank)
        ai.win_chance(Position(blank), [blank])
        if rules.upper_bonus:
            bonus_chances(rules)
