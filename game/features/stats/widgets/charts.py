"""The charts of Stats: games at each score, accuracy over time, and dailies against par."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from game.board.chart import Plot, plot_area
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE, TAG
from game.platform.drawing.units import CENTRE, Area, around
from game.platform.language import _, numbers
from game.session.text import charts
from game.ui.layout import FILL, GAP, LINK, PAD, SLIM, TIGHT, Extent, columns, inset, rows
from game.ui.shapes import draw_rule
from game.ui.widget import Widget

_BARS = 22
_SPAN = 1.25
"""The least range of a histogram, as a multiple of the usual score."""
_WIDEST_BAR = 64
_CLOSEST_LEVELS = 28
"""The least distance between two dashed lines across the chart of accuracy."""


class _Chart(Widget, kw_only=True):
    """The base class of the chart widgets, which stretch to fill the spare height of their container."""

    height: Extent | None = FILL
    min_height: float = 230


class Histogram(_Chart):
    """A bar chart of how many games ended in each range of scores. Outliers count in the end bars."""

    scores: Counter[int]
    perfect: float | None
    """The average of perfect play, or None until the solver has found it."""

    def paint(self, canvas: Canvas) -> None:
        with canvas.spoken(lambda: (charts.histogram(self.scores), self._perfect_words())):
            self._paint_bars(canvas)

    def _paint_bars(self, canvas: Canvas) -> None:
        theme = canvas.theme
        low, width = self._scale()
        bars: Counter[int] = Counter()
        for total, games in self.scores.items():
            bars[min(_BARS - 1, max(0, (total - low) // width))] += games
        above, area, axis = rows(plot_area(inset(self.area, GAP)), PAD, FILL, LINK)
        plot = Plot(area, _BARS, 0, max(bars.values()))
        pitch = area.w / _BARS
        plot.level(canvas, plot.high, numbers.whole(plot.high))
        for bar, games in bars.items():
            top = min(plot.y(games), area.bottom - 3)
            canvas.panel(inset(Area(plot.x(bar), top, pitch, area.bottom - top), 2), theme.mint, SLIM)
        draw_rule(canvas, axis, theme.muted)
        for bar in (*range(1, _BARS - 1, 2), _BARS - 1):
            label = f"{low + bar * width}+" if bar == _BARS - 1 else str(low + bar * width)
            canvas.text(
                label, around((plot.x(bar), axis.centery), 2 * pitch, LINK), NOTE, theme.muted, CENTRE
            )
        x = area.centerx
        if self.perfect is not None:
            x = plot.x((self.perfect - low) / width)
            canvas.panel(Area(x - 1.5, above.centery, 3, area.bottom - above.centery), theme.gold)
        canvas.text(
            self._perfect_words(), around((x, above.top), area.w / 2, TAG.line), TAG, theme.gold, CENTRE
        )

    def _perfect_words(self) -> str:
        if self.perfect is None:
            return _("perfect average on its way")
        return _("perfect average {points}", points=numbers.decimal(self.perfect))

    def _scale(self) -> tuple[int, int]:
        """Return the lowest score on the horizontal axis, and the number of points that each bar covers."""
        usual = (
            self.perfect or sum(total * games for total, games in self.scores.items()) / self.scores.total()
        )
        widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
        width: int = next(width for width in widths if width * _BARS >= _SPAN * usual)
        return max(0, int(usual // width) - _BARS // 2 + 1) * width, width


class AccuracyChart(_Chart):
    """A dot for the accuracy of each game, oldest first, and a line for the trend."""

    accuracies: Sequence[float]
    trend: Sequence[float]

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        low = min(90, int(min(self.accuracies) // 10 * 10))
        area = plot_area(columns(inset(self.area, 0, GAP), GAP, FILL)[1])
        plot = Plot(area, len(self.accuracies) - 1, low, 100)
        has_room = plot.y(90) - plot.y(100) >= _CLOSEST_LEVELS
        for level in range(low, 101, 5 if low >= 80 else 10 if has_room else 20):
            plot.level(canvas, level, numbers.percent(level))
        for game, accuracy in enumerate(self.accuracies):
            canvas.panel(around((plot.x(game), plot.y(accuracy)), TIGHT, TIGHT), theme.muted, TIGHT / 2)
        plot.lines(canvas, [(theme.mint, list(enumerate(self.trend)))], 4)


class ParChart(_Chart):
    """A bar chart of each daily game's score minus par, which is the solver's score on the same dice."""

    leads: Sequence[int]

    def paint(self, canvas: Canvas) -> None:
        with canvas.spoken(lambda: charts.leads(self.leads)):
            self._paint_bars(canvas)

    def _paint_bars(self, canvas: Canvas) -> None:
        theme = canvas.theme
        leads = self.leads
        plot = Plot(plot_area(inset(self.area, 0, PAD)), 1, min(0, *leads), max(1, *leads))
        plot.level(canvas, 0, _("par"))
        pitch = min(_WIDEST_BAR, plot.area.w / len(leads))
        for lead, place in zip(leads, columns(plot.area, *[pitch] * len(leads), align=CENTRE), strict=True):
            top, bottom = sorted((plot.y(0), plot.y(lead)))
            bar = Area(place.x + SLIM, top, place.w - 2 * SLIM, max(2, bottom - top))
            canvas.panel(bar, theme.mint if lead >= 0 else theme.coral, SLIM)
            label = place.move_to(h=PAD, y=bar.top - PAD if lead >= 0 else bar.bottom)
            canvas.figure(numbers.signed(lead, 0), label, TAG, theme.text)
