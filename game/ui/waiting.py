"""Waiting for the solver, before a scene that can show nothing without it."""

from collections.abc import Callable

from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.ui.context import Ui
from game.ui.controls import Control
from game.ui.dialog import Card
from game.ui.layout import CARD
from game.ui.solver_progress import draw_wait

_WIDTH = 640


class WaitingDialog(Card):
    def __init__(self, ui: Ui, need: SolverRequest, then: Callable[[], None]) -> None:
        super().__init__(ui, _("On its way"), _WIDTH, CARD)
        self._need, self._then, self.focus = need, then, "cancel"

    def needs(self) -> list[SolverRequest]:
        return [self._need]

    def update(self, seconds: float) -> None:
        if not self.wait_for(self._need):
            self.back()
            self._then()

    def controls(self) -> list[Control]:
        return [Control("cancel", _("Cancel"), self.button_areas(1)[0], self.back, Command.BACK)]

    def paint(self, canvas: Canvas) -> None:
        if wait := self.wait_for(self._need):
            draw_wait(canvas, self.body, wait)
