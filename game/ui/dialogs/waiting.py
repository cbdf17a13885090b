"""The dialog that is shown in place of a screen until the solver has made the tables that it needs."""

from game.platform.devices.actions import Command
from game.platform.language import _
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.ui.buttons import Button
from game.ui.context import Ui
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.routes import WaitForSolver
from game.ui.solver_progress import solver_progress
from game.ui.widget import Widget


class WaitingDialog(Dialog):
    """The solver's progress bar. When the solver is done, it opens the screen that was asked for."""

    def __init__(self, ui: Ui, route: WaitForSolver) -> None:
        super().__init__(ui)
        self._route = route
        self.focus = "cancel"

    def solver_requests(self) -> list[SolverRequest]:
        return [self._route.request]

    def update(self, seconds: float) -> None:
        if not self.ui.solver.wait_for(self._route.request):
            self.back()
            self.go.open(self._route.onward)

    def build(self) -> Widget:
        progress = self.ui.solver.wait_for(self._route.request) or SolverProgress(1)
        cancel = Button("cancel", _("Cancel"), self.back, command=Command.BACK)
        return Card(_("On its way"), solver_progress(progress), [cancel])
