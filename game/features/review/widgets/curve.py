"""The chart of how a game went, with its mistakes marked."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import atan
from typing import NamedTuple

from game.board.chart import Plot, plot_area
from game.features.review.model.game import Curve, GradedGame
from game.features.review.text.analysis import ahead
from game.features.review.widgets.grades import draw_grade
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import NOTE, TAG
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, Area, around
from game.platform.language import _, numbers
from game.platform.language.spoken import named
from game.session.text import charts
from game.ui.control import Control
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    SLIM,
    SMALL_ICON,
    TAG_HEIGHT,
    TIGHT,
    columns,
    even_rows,
    inset,
    rows,
)
from game.ui.shapes import draw_glass

_LEAST_HEIGHT = 150
_LABELS_WIDTH = 104
_EVEN = 50
_STRETCH = 0.05
"""How much the chance to win is magnified near an even game, where most of a game is spent."""
_MARGIN = 0.08
"""The room under the lowest expected score, as a share of the scores' range."""


class _Scale(NamedTuple):
    """The vertical axis of a curve."""

    low: float
    high: float
    base: float
    """The level that the curve is above when things go well."""
    levels: Sequence[float]
    as_figure: Callable[[float], str]
    stretched: Callable[[float], float] = float


def _title(game: GradedGame) -> str:
    if game.target is not None:
        return _("Chance to make the goal")
    return _("Chance to win") if game.moves.is_for_two else _("Expected final score")


def _scale(game: GradedGame, curve: Curve) -> _Scale:
    if game.target is not None:
        return _Scale(0, 100, 0, (0, _EVEN, 100), numbers.percent)
    if game.moves.is_for_two:
        return _Scale(0, 100, _EVEN, (25, _EVEN, 75), numbers.percent, _around_even)
    low = min(curve.values)
    high = max(curve.values)
    apart = [each for each in (low, high) if abs(each - curve.start) > (high - low) / 4]
    return _Scale(
        low - _MARGIN * (high - low) - 1, high + 1, curve.start, (curve.start, *apart), numbers.whole
    )


def _around_even(percent: float) -> float:
    return atan(_STRETCH * (percent - _EVEN))


class CurveChart(Control):
    """A game's curve, with a line at the decision that is shown. A press on it shows another decision.

    It slopes with the luck of the dice, and drops at a mistake. Every turn has the same width.
    """

    game: GradedGame
    show: Callable[[int], object]
    """Called with the index of the decision that the player picks on the chart."""

    def content_height(self, width: float) -> float:
        return _LEAST_HEIGHT

    def arrange(self) -> None:
        body, self._axis = rows(inset(self.area, GAP, SLIM), TIGHT, FILL, SLIM + 2, TAG_HEIGHT)[1::2]
        self._labels, plot = columns(body, TIGHT, _LABELS_WIDTH, GAP, FILL)[1::2]
        turns = [decision.turn for decision in self.game.review.decisions]
        counts = Counter(turns)
        self._steps = [
            turn - 1 + (index - turns.index(turn) + 0.5) / counts[turn] for index, turn in enumerate(turns)
        ]
        self._frame = Plot(plot_area(plot), turns[-1], 0, 1)

    def activate(self) -> None:
        distances = [abs(self._frame.x(step) - self.inputs.pointer[0]) for step in self._steps]
        self.show(distances.index(min(distances)))

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        game = self.game
        draw_glass(canvas, self.area)
        with canvas.unspoken():
            self._paint_labels(canvas)
            for turn in range(1, self._frame.steps + 1):
                place = around((self._frame.x(turn - 0.5), self._axis.centery), CHIP, CHIP)
                is_shown = turn == game.decision.turn
                canvas.text(
                    str(turn),
                    place,
                    TAG if is_shown else NOTE,
                    theme.text if is_shown else theme.muted,
                    CENTRE,
                )
        with canvas.spoken(said=Said.ASKED):
            if curve := game.curve:
                scale = _scale(game, curve)
                story = charts.story(curve.values, scale.as_figure, len(game.mistakes))
                with canvas.spoken(named(_title(game), story)):
                    self._paint_curve(canvas, curve, scale)
            else:
                canvas.text(
                    _("The chance to win is on its way."), self._frame.area, NOTE, theme.muted, CENTRE
                )

    def _paint_labels(self, canvas: Canvas) -> None:
        """Draw what the curve shows at its left, and in a game for two, who is ahead above and below."""
        game = self.game
        middle = self._labels
        if game.moves.is_for_two:
            above, middle, below = even_rows(middle, 3)
            for seat, area in ((game.seat, above), (1 - game.seat, below)):
                canvas.label(ahead(game.record.players[seat]), area, NOTE, canvas.theme.muted)
        canvas.label(_title(game), middle, TAG, canvas.theme.text)

    def _paint_curve(self, canvas: Canvas, curve: Curve, scale: _Scale) -> None:
        theme = canvas.theme
        game = self.game
        y = scale.stretched
        plot = self._frame._replace(low=y(scale.low), high=y(scale.high))
        drops = [
            [(step, y(value)) for value in pair]
            for step, pair in zip(self._steps, curve.decisions, strict=True)
        ]
        points = [
            (0, y(curve.start)),
            *(point for drop in drops for point in drop),
            (plot.steps, y(curve.end)),
        ]
        plot.wash(canvas, points, y(scale.base), faded(theme.mint, 0.18), faded(theme.coral, 0.14))
        for level in scale.levels:
            if level == scale.base:
                plot.level(canvas, y(level), scale.as_figure(level))
            else:
                plot.label(canvas, plot.y(y(level)), scale.as_figure(level))
        step, value = drops[game.index][0]
        canvas.panel(Area(plot.x(step) - 1, plot.area.top, 2, plot.area.h), faded(theme.text, 0.8))
        plot.lines(canvas, [(theme.mint, points), *((theme.coral, drops[index]) for index in game.mistakes)])
        for index in game.mistakes:
            at, lowest = min(drops[index])
            centre = plot.x(at), min(plot.y(lowest) + SMALL_ICON, plot.area.bottom)
            draw_grade(canvas, game.review.decisions[index].grade.severity, centre, theme.coral)
        dot = around((plot.x(step), plot.y(value)), SMALL_ICON - 2, SMALL_ICON - 2)
        canvas.panel(dot, theme.text, dot.w / 2)
