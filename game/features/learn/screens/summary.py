"""The end of a set of puzzles."""

from collections.abc import Callable

from game.features.learn.model.rounds import Round
from game.features.learn.text.puzzles import rating_line, round_title
from game.features.learn.widgets.marks import draw_progress
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADLINE, LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _, ngettext, notes
from game.session.puzzles import POINTS
from game.ui.context import Ui
from game.ui.layout import CHIP, FILL, LINK, TIGHT, centred, rows
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card

_WIDTH, _HEIGHT = 640, 230


class SummaryDialog(Card):
    def __init__(self, ui: Ui, played: Round, again: Callable[[], object] | None) -> None:
        """``again`` starts another set, if there is one to be had."""
        super().__init__(ui, round_title(played.theme), _WIDTH, _HEIGHT)
        self._round, self._again, self.focus = played, again, "again" if again else "done"
        self.audio.play(Sound.WIN if 2 * sum(played.marks) > POINTS[0] * played.size else Sound.FINISH)
        self.go.announce_awards()

    def controls(self) -> list[Control]:
        *first, last = self.button_areas(2 if self._again else 1)
        again = [Control("again", _("Another set"), area, self._go_again, look=Look.GOLD) for area in first]
        return [
            *again,
            Control("done", _("Done"), last, self.back, Command.BACK, Look.PLAIN if again else Look.GOLD),
        ]

    def _go_again(self) -> None:
        assert self._again
        self.back()
        self._again()

    def paint(self, canvas: Canvas) -> None:
        theme, played = canvas.theme, self._round
        score, marks, tally, last = rows(self.body, FILL, LINK, CHIP, LINK, gap=TIGHT)
        total = _("{score} of {most}", score=sum(played.marks), most=POINTS[0] * played.size)
        canvas.text(total, score, HEADLINE, theme.gold, CENTRE)
        draw_progress(canvas, played.marks, played.size, centred(marks, marks.w, CHIP))
        first, second, missed = map(played.marks.count, (*POINTS, 0))
        counts = notes(
            ngettext("{count} at the first try", "{count} at the first try", first),
            ngettext("{count} at the second", "{count} at the second", second),
            ngettext("{count} missed", "{count} missed", missed),
        )
        canvas.text(counts, tally, BODY, theme.muted, CENTRE)
        if played.ratings:
            canvas.text(rating_line(*played.ratings), last, LABEL, theme.text, CENTRE)
        elif self._again:
            canvas.text(
                _("Each comes back until you get it at the first try."), last, BODY, theme.text, CENTRE
            )
        else:
            canvas.text(_("Every mistake is put right!"), last, LABEL, theme.mint, CENTRE)
