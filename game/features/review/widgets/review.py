"""The review's chart of a whole game, and its panel about one decision."""

from collections.abc import Callable, Sequence

import ai
from game.board.chart import Plot, StoryChart, plot_area, story_caption
from game.features.review.text import roll_luck
from game.features.review.widgets.parts import move_row
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import LABEL, NOTE
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, around
from game.platform.language import _, numbers
from game.session.text.reviews import cost
from game.ui.containers import Column, Row
from game.ui.control import Control
from game.ui.inputs import InputState
from game.ui.layout import CHIP, FILL, FIT, GAP, PAD, SLIM, SMALL_ICON, TIGHT, inset, rows
from game.ui.panels import Panel
from game.ui.phrase import Run
from game.ui.shapes import draw_glass
from game.ui.text import Paragraph, Phrase, Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

_CHART_HEIGHT = 220
_ODDS_HEIGHT = 40
_DECISION_HEIGHT = 244
_CAPTION_HEIGHT = 52
_REASON_HEIGHT = 72


class GameChart(Control):
    """The chart of a game's expected score with one decision marked. A press on it shows another decision."""

    review: ai.Review
    index: int
    """The number of the marked decision, from 0."""
    win_chances: Sequence[float] | None
    """The chance to win at the start, at each decision and at the end.

    It is empty until that is worked out, and None unless the game is for two.
    """
    show: Callable[[int], object]
    """Called with the index of the decision that the player picks on the chart."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        note = None
        if self.win_chances:
            chance = numbers.win_chance(self.win_chances[self.index + 1])
            words = _("{chance} to win, if both play their best", chance=chance)
            note = Text(words, NOTE, Tone.BEST, said=Said.ASKED)
        self._caption = story_caption(note)
        self._story = _MarkedStory(self.review, self.index)
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return [self._caption, self._story]

    def content_height(self, width: float) -> float:
        return _CHART_HEIGHT

    def arrange(self) -> None:
        odds_height = 0 if self.win_chances is None else _ODDS_HEIGHT
        heights = self._caption.needed_height(self.area.w), FILL, TIGHT + GAP, odds_height, CHIP
        caption, story, _gap, odds, self._axis = rows(inset(self.area, PAD), *heights)
        self._caption.place(caption)
        self._story.place(story)
        self._odds = Plot(plot_area(odds), len(self.review.decisions), 0, 1)

    def activate(self) -> None:
        if self.inputs.keys.device.points:
            self.show(self._story.plot.step_at(self.inputs.pointer[0]) - 1)
        else:
            self.show(self.index + 1)

    def paint(self, canvas: Canvas) -> None:
        draw_glass(canvas, self.area)
        top = self._story.area.top - TIGHT
        left = self._story.plot.x(self.index + 1) - SMALL_ICON / 2
        band = Area(left, top, SMALL_ICON, self._axis.top - top)
        canvas.panel(band, faded(canvas.theme.gold, 0.24), SMALL_ICON / 2)
        with canvas.unspoken():
            self._paint_turns(canvas)
        if self.win_chances is not None:
            self._paint_odds(canvas, self.win_chances)

    def _paint_turns(self, canvas: Canvas) -> None:
        """Draw the turn numbers along the chart's horizontal axis, each centred under its decisions."""
        plot = self._story.plot
        y = self._axis.centery
        turns = [decision.turn for decision in self.review.decisions]
        plot.label(canvas, y, _("turn"))
        for turn in set(turns):
            x = plot.x(turns.index(turn) + (turns.count(turn) + 1) / 2)
            canvas.text(str(turn), around((x, y), CHIP, CHIP), NOTE, canvas.theme.muted, CENTRE)

    def _paint_odds(self, canvas: Canvas, chances: Sequence[float]) -> None:
        """Draw the line graph of the chance to win, or a placeholder message while it is being computed."""
        theme = canvas.theme
        plot = self._odds
        if chances:
            with canvas.unspoken():
                plot.level(canvas, 0.5, numbers.percent(50))
            plot.lines(canvas, [(theme.gold, [*enumerate(chances[:-1]), (plot.steps, chances[-1])])], 2)
        else:
            with canvas.spoken(said=Said.ASKED):
                canvas.text(_("The chance to win is on its way."), plot.area, NOTE, theme.muted, CENTRE)


class _MarkedStory(StoryChart):
    """The chart of the expected score, with a gold dot on one decision."""

    index: int

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        centre = self.plot.x(self.index + 1), self.plot.y(self.drops[self.index][0])
        canvas.panel(around(centre, SMALL_ICON, SMALL_ICON), canvas.theme.gold, SMALL_ICON / 2)


class DecisionPanel(Panel):
    """The panel about one decision: the move that was played, any better one, and the reason."""

    @classmethod
    def of(cls, decision: ai.Decision, reason: str, has_real_dice: bool) -> "DecisionPanel":
        step, grade, luck = decision
        tone = Tone.BAD if grade.lost else Tone.GOOD
        verdict = _("Cost {points} on average", points=cost(grade.lost)) if grade.lost else _("Best move")
        if has_real_dice:  # the rolls before the last are not known, so luck cannot be told from the holds
            when = [Run(_("Turn {turn}", turn=decision.turn), LABEL)]
        else:
            roll = step.before.sheet.rules.rolls - step.before.rolls_left
            when = [
                Run(_("Turn {turn}, roll {roll}", turn=decision.turn, roll=roll), LABEL),
                Run(roll_luck(luck), NOTE, Tone.MUTED),
            ]
        head = [Phrase(when, LEFT), Text(verdict, LABEL, tone, RIGHT, lines=1, width=FIT)]
        moves = [
            move_row(_("Played"), grade.played, step.move, tone),
            move_row(_("Best"), grade.best, grade.best.move, Tone.BEST) if grade.lost else None,
        ]
        parts = [
            Row(head, gap=GAP, height=_CAPTION_HEIGHT),
            Column(moves, gap=SLIM, align=CENTRE, height=FILL),
            Paragraph(reason, down=CENTRE, height=_REASON_HEIGHT),
        ]
        return cls(parts, padding=(PAD, 0, PAD, TIGHT), height=FILL, min_height=_DECISION_HEIGHT)
