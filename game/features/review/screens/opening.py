"""Opening the analysis of a position or of a game."""

from collections.abc import Iterator
from functools import partial

from ai.target import is_worked_out, work_out
from engine import Sheet
from game.board.routes import PositionAnalysis
from game.context import Context
from game.features.review.routes import GameAnalysis
from game.features.review.screens.analysis import AnalysisScreen
from game.features.review.screens.one_position import OnePosition
from game.features.review.screens.whole_game import WholeGame
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.screen import Screen
from game.ui.text import Paragraph
from game.ui.widget import Widget


def open_position(context: Context, route: PositionAnalysis) -> Screen:
    return AnalysisScreen(context, partial(OnePosition, route))


def open_game(context: Context, route: GameAnalysis) -> Screen:
    """Return the analysis of a game, or a dialog to wait in if the chances of its target are not known."""
    blank = Sheet.blank(route.record.rules)
    if route.target is not None and not is_worked_out(blank, route.target):
        return OddsDialog(context, work_out(blank, route.target), route)
    return AnalysisScreen(context, partial(WholeGame, route))


class OddsDialog(Dialog):
    """The dialog that works out the chances of reaching a target, and then opens the analysis."""

    def __init__(self, context: Context, steps: Iterator[None], onward: GameAnalysis) -> None:
        super().__init__(context)
        self._steps = steps
        self._onward = onward
        self._is_done = False
        self.focus = "cancel"

    @property
    def busy(self) -> bool:
        return True

    def work(self) -> Iterator[None]:
        for _step in self._steps:  # unlike `yield from`, this leaves the steps open if the work is restarted
            yield
        self._is_done = True

    def update(self, seconds: float) -> None:
        if self._is_done:
            self.back()
            self.go.open(self._onward)

    def build(self) -> Widget:
        cancel = Button("cancel", _("Cancel"), self.back, command=Command.BACK)
        text = Paragraph(_("The odds are still being worked out."), LEAD, align=CENTRE)
        return Card(_("On its way"), text, [cancel])
