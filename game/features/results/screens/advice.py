"""The advice after a game: the buttons beside an idea, and the dialog for one player of a group."""

from collections.abc import Iterator
from functools import partial

from ai.ideas import LESSONS
from engine import Record
from engine.built_in import is_built_in
from game.context import Context
from game.features.learn.routes import IdeaCard
from game.features.results.routes import PlayerAdvice
from game.features.results.widgets.idea import idea_panel
from game.features.review.routes import GameAnalysis
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Said
from game.platform.language import _
from game.session.analysis import CostliestIdea, analysis_of, costliest_idea
from game.session.text.names import player_name
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import FIT, SMALL_BUTTON
from game.ui.screen import Screen
from game.ui.widget import Widget

_DIALOG_WIDTH = 780
_PANEL_HEIGHT = 230


def idea_buttons(screen: Screen, record: Record, idea: CostliestIdea | None) -> list[Widget | None]:
    """Return the buttons that stand beside an idea's title."""
    if not idea:
        return []
    button = partial(Button, width=FIT, height=SMALL_BUTTON)
    card = partial(
        screen.go.open, IdeaCard(idea.reason.idea, record.rules if is_built_in(record.rules) else None)
    )
    figures = partial(screen.go.open, GameAnalysis(record, idea.example.step.ply))
    return [
        button("idea", _("Learn it"), card, command=Command.IDEA) if idea.reason.idea in LESSONS else None,
        button("figures", _("Figures"), figures, command=Command.WHY),
    ]


class AdviceDialog(Dialog):
    """The one thing to learn, for a player of a group who has picked their own name."""

    def __init__(self, context: Context, route: PlayerAdvice) -> None:
        super().__init__(context)
        self._record = route.record
        self._seat = route.seat
        self._idea: CostliestIdea | None = None
        self._is_worked_out = False
        self.focus = "ok"

    @property
    def is_ready(self) -> bool:
        return self._is_worked_out

    def work(self) -> Iterator[None]:
        if not self._is_worked_out:
            self._idea = yield from costliest_idea(analysis_of(self._record).reviews()[self._seat])
            self._is_worked_out = True

    def build(self) -> Widget:
        buttons = idea_buttons(self, self._record, self._idea)
        panel = idea_panel(self._idea, buttons, Said.LIVE) if self.is_ready else None
        body = Column([panel], min_height=_PANEL_HEIGHT)
        close = Button("ok", _("OK"), self.back, command=Command.BACK, gold=True)
        return Card(player_name(self._record.players[self._seat]), body, [close], _DIALOG_WIDTH)
