"""The dialog that waits for slow work on the save file: a backup, a restore, a migration or a repair."""

from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.context import Ui
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import CARD, GAP, PAD
from game.ui.pictures import Bar
from game.ui.routes import Progress
from game.ui.text import Text
from game.ui.widget import Widget

_STEPS = 100
"""How many lengths the bar can have. Each is a new sprite."""


class ProgressDialog(Dialog):
    """A dialog with a background job's progress bar, the name of its stage, and a Cancel button.

    When the job ends or needs an answer from the player, the dialog closes and calls the route's ``then``.
    """

    pauses_database = True

    def __init__(self, ui: Ui, progress: Progress) -> None:
        super().__init__(ui)
        self.job = progress.job
        self.focus = "stop"
        self._progress = progress
        self._stage = progress.job.stage
        self._done = 0.0

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        stage = self.job.stage
        start, end = (self._progress.stretches or {}).get(stage, (0, 1))
        done = max(self._done, round((start + (end - start) * self.job.done) * _STEPS) / _STEPS)
        if (stage, done) != (self._stage, self._done):
            self._stage = stage
            self._done = done
            self.refresh()
        if not self.job.is_working:
            self.go.back()
            self._progress.then()

    def build(self) -> Widget:
        progress = self._progress
        stage = Text(progress.stages[self._stage](), LEAD, align=CENTRE)
        bar = Bar(max(self._done, 1 / _STEPS), thickness=12)
        body = Column([stage, bar], gap=GAP, padding=(PAD, 0), align=CENTRE, min_height=CARD)
        stop = progress.stop or (lambda: None)
        cancel = Button("stop", _("Cancel"), stop, command=Command.BACK, enabled=progress.stop is not None)
        return Card(progress.title, body, [cancel])

    def help(self) -> None:
        """Ignore F1. A help screen on top would stop this dialog from noticing that its job has ended."""
