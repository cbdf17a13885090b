"""The dialog that shows where two moves' points come from."""

from game.context import Context
from game.features.review.routes import MoveParts
from game.features.review.widgets.points_table import PointsTable
from game.platform.devices.actions import Command
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.widget import Shortcuts, Widget

_WIDTH = 780


class PartsDialog(Dialog):
    """The table that splits two moves' average final scores into this turn, the bonus and later turns."""

    def __init__(self, context: Context, route: MoveParts) -> None:
        super().__init__(context)
        self.comparison = route.comparison
        self._sheet = route.sheet
        self.focus = "close"

    def build(self) -> Widget:
        close = Button("close", _("Close"), self.back, command=Command.BACK, gold=True)
        return Card(
            _("Where the points come from"), PointsTable(self.comparison, self._sheet), [close], _WIDTH
        )

    def shortcuts(self) -> Shortcuts:
        return {Command.DETAILS: self.back}
