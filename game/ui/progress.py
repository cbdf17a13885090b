"""Waiting for slow work on the save file: a backup, a restore, a migration or a repair."""

from game.features.backup.text import STAGES
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LEAD
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.ui.context import Ui
from game.ui.controls import Control
from game.ui.dialog import Card
from game.ui.layout import CARD, GAP, PAD, inset, rows
from game.ui.panels import draw_bar
from game.ui.router import Progress

_WIDTH, _BAR, _STEPS = 640, 12, 100


class ProgressDialog(Card):
    pauses_database = True

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui, progress.title, _WIDTH, CARD)
        self.job = progress.job
        self.focus = "stop"
        self._progress = progress
        self._stage = progress.job.stage
        self._done = 0.0

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._stage = self.job.stage
        start, end = self._progress.stretches.get(self._stage, (0, 1))
        self._done = max(self._done, start + (end - start) * self.job.done)
        if not self.job.is_working:
            self.go.back()
            self._progress.then()

    def controls(self) -> list[Control]:
        stop = self._progress.stop
        area = self.button_areas(1)[0]
        return [Control("stop", _("Cancel"), area, stop or _nothing, Command.BACK, enabled=bool(stop))]

    def help(self) -> None:
        """Nothing may come over this, which has to see the job end."""

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        words, track = rows(inset(self.body, PAD), LEAD.line, _BAR, gap=GAP, align=CENTRE)
        canvas.text(STAGES[self._stage](), words, LEAD, theme.text, CENTRE)
        canvas.panel(track, faded(theme.text, 0.16), _BAR / 2)
        draw_bar(canvas, track, round(self._done * _STEPS) / _STEPS, theme.mint)


def _nothing() -> None:
    pass
