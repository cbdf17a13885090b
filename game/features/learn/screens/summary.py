"""The dialog that ends a set of puzzles."""

from functools import partial

from game.board.news import NewsDesk
from game.context import Context
from game.features.learn.routes import Practice, Puzzles, SetOver
from game.features.learn.text.puzzles import rating_line, round_title
from game.features.learn.widgets import progress_marks
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, HEADLINE, LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _, ngettext, notes
from game.session.puzzles import POINTS
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import CARD, GAP
from game.ui.routes import Route
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget


class SummaryDialog(Dialog):
    """Shows the score of a finished set of puzzles and any new awards, and offers another set."""

    def __init__(self, context: Context, route: SetOver) -> None:
        super().__init__(context)
        round_ = route.round
        self._round = round_
        self._next_set: Route | None
        if round_.topic:
            self._next_set = Puzzles(*round_.topic)
        else:
            self._next_set = Practice() if context.store.puzzles.hand() else None
        self._news = NewsDesk(self, context, [context.store.people.current])
        self.focus = "again" if self._next_set else "done"
        context.audio.play(Sound.WIN if 2 * sum(round_.marks) > POINTS[0] * round_.size else Sound.FINISH)

    def build(self) -> Widget:
        round_ = self._round
        total = _("{score} of {most}", score=sum(round_.marks), most=POINTS[0] * round_.size)
        first, second, missed = map(round_.marks.count, (*POINTS, 0))
        counts = notes(
            ngettext("{count} at the first try", "{count} at the first try", first),
            ngettext("{count} at the second", "{count} at the second", second),
            ngettext("{count} missed", "{count} missed", missed),
        )
        lines = [
            Text(total, HEADLINE, Tone.BEST, CENTRE, lines=1, min_height=CARD),
            progress_marks(round_.marks, round_.size),
            Text(counts, BODY, Tone.MUTED, CENTRE),
            self._last_line(),
            self._news.card(),
        ]
        again = None
        if self._next_set:
            again = Button("again", _("Another set"), partial(self._start, self._next_set), gold=True)
        done = Button("done", _("Done"), self.back, command=Command.BACK, gold=not again)
        return Card(round_title(round_.topic), Column(lines, gap=GAP), [again, done])

    def _last_line(self) -> Widget:
        """Return the text below the score: the new rating or, after practice, whether any mistakes remain."""
        if self._round.ratings:
            return Text(rating_line(*self._round.ratings), LABEL, align=CENTRE)
        if self._next_set:
            return Text(_("Each comes back until you get it at the first try."), align=CENTRE)
        return Text(_("Every mistake is put right!"), LABEL, Tone.GOOD, CENTRE)

    def _start(self, next_set: Route) -> None:
        self.back()
        self.go.open(next_set)
