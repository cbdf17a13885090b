"""Waiting for a backup to be saved or restored, and then saying what came of it."""

from collections.abc import Callable

from game.devices.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.styles import LEAD
from game.gfx.theme import faded
from game.gfx.units import CENTRE
from game.matches.errands import Errand
from game.text import _
from game.text.backups import STAGES, fault_words, restored_words, saved_words
from game.ui.context import Ui
from game.ui.controls import Control
from game.ui.dialog import Card
from game.ui.layout import CARD, GAP, PAD, inset, rows
from game.ui.panels import draw_bar
from game.ui.router import Answer, Question

_WIDTH, _BAR, _STEPS = 640, 12, 100
_RESTORING = {
    "opening": (0, 0.05),
    "reading": (0.05, 0.15),
    "checking": (0.15, 0.4),
    "merging": (0.4, 0.5),
    "grading": (0.5, 1),
}
"""The stretch of the bar that each stage has."""


class ErrandDialog(Card):
    lends_the_save = True

    def __init__(self, ui: Ui, errand: Errand, then: Callable[[], object]) -> None:
        """``then`` is called once the errand has ended, however that was."""
        super().__init__(ui, _("Restoring") if errand.restoring else _("Saving a backup"), _WIDTH, CARD)
        self.errand, self._then, self.focus = errand, then, "stop"
        self._stage, self._done, self._merged = errand.stage, 0.0, False

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        errand = self.errand
        start, end = _RESTORING[errand.stage] if errand.restoring else (0, 1)
        self._stage, self._merged = errand.stage, errand.result is not None
        self._done = max(self._done, start + (end - start) * errand.done)
        if not errand.is_alive():
            self.go.back()
            self._then()
            if words := self._outcome():
                self.go.tell_of(Question(*words, (Answer("ok", _("OK")),)))

    def _outcome(self) -> tuple[str, str] | None:
        errand = self.errand
        if errand.result is not None and errand.restoring:
            return _("Restored"), restored_words(errand.result)
        if errand.result is not None:
            return _("Backup saved"), saved_words(errand.result, errand.file)
        if errand.error:
            return _("Nothing was restored") if errand.restoring else _("Not saved"), fault_words(
                errand.error, errand.file
            )
        return None

    def controls(self) -> list[Control]:
        """Stopping in the middle of the merge would leave it in doubt whether that had been made."""
        label, can_stop = (
            _("Finish later") if self._merged else _("Cancel"),
            self._merged or self._stage != "merging",
        )
        return [
            Control("stop", label, self.button_areas(1)[0], self.errand.stop, Command.BACK, enabled=can_stop)
        ]

    def help(self) -> None:
        """Nothing may come over this, which has to see the errand end."""

    def paint(self, canvas: Canvas) -> None:
        theme, (words, track) = (
            canvas.theme,
            rows(inset(self.body, PAD), LEAD.line, _BAR, gap=GAP, align=CENTRE),
        )
        canvas.text(STAGES[self._stage](), words, LEAD, theme.text, CENTRE)
        canvas.panel(track, faded(theme.text, 0.16), _BAR / 2)
        draw_bar(canvas, track, round(self._done * _STEPS) / _STEPS, theme.mint)
