"""How many games ended at each score."""

from collections import Counter
from itertools import count

from game.board.chart import Plot, plot_area
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import NOTE, TAG
from game.platform.drawing.units import CENTRE, RIGHT, Area, around
from game.platform.language import _, numbers
from game.session.text import charts
from game.ui.layout import FILL, GAP, LINK, PAD, SMALL_BUTTON, TIGHT, inset, right_of, rows
from game.ui.old.panels import captioned, draw_glass, draw_nothing_yet
from game.ui.shapes import draw_rule

_BARS = 22
_SPAN = 1.25
"""The bars cover at least this many times the usual score."""


def draw_histogram(
    canvas: Canvas, panel: Area, scores: Counter[int], perfect: float | None, about: str
) -> None:
    """The first bar and the last also hold every score beyond them. ``perfect`` may not be known yet."""
    theme, (caption, body) = canvas.theme, captioned(panel)
    title = draw_glass(canvas, panel, _("Games at each score"))
    with canvas.spoken(said=Said.ASKED):
        canvas.text(about, right_of(title, caption), NOTE, theme.muted, RIGHT)
    if not scores:
        draw_nothing_yet(canvas, panel, _("Finish a game here, and its score will be the first bar."))
        return
    with canvas.spoken(lambda: (charts.histogram(scores), _perfect_words(perfect))):
        _draw_bars(canvas, body, scores, perfect)


def _perfect_words(perfect: float | None) -> str:
    if perfect is None:
        return _("perfect average on its way")
    return _("perfect average {points}", points=numbers.decimal(perfect))


def _draw_bars(canvas: Canvas, body: Area, scores: Counter[int], perfect: float | None) -> None:
    theme = canvas.theme
    low, width = _scale(perfect or sum(total * games for total, games in scores.items()) / scores.total())
    bars: Counter[int] = Counter()
    for total, games in scores.items():
        bars[min(_BARS - 1, max(0, (total - low) // width))] += games
    above, area, axis = rows(plot_area(inset(body, GAP)), PAD, FILL, SMALL_BUTTON)
    plot, pitch = Plot(area, _BARS, 0, max(bars.values())), area.w / _BARS
    plot.level(canvas, plot.high, numbers.whole(plot.high))
    for bar, games in bars.items():
        top = min(plot.y(games), area.bottom - 3)
        canvas.panel(inset(Area(plot.x(bar), top, pitch, area.bottom - top), 2), theme.mint, 4)
    draw_rule(canvas, axis, theme.muted)
    for bar in (*range(1, _BARS - 1, 2), _BARS - 1):
        label = f"{low + bar * width}+" if bar == _BARS - 1 else str(low + bar * width)
        place = around((plot.x(bar), axis.centery - TIGHT / 2), 2 * pitch, LINK)
        canvas.text(label, place, NOTE, theme.muted, CENTRE)
    x = area.centerx if perfect is None else plot.x((perfect - low) / width)
    if perfect is not None:
        canvas.panel(Area(x - 1.5, above.centery, 3, area.bottom - above.centery), theme.gold)
    canvas.text(
        _perfect_words(perfect), around((x, above.top), area.w / 2, TAG.line), TAG, theme.gold, CENTRE
    )


def _scale(usual: float) -> tuple[int, int]:
    """Give the score at the left, and a round width for a bar."""
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width: int = next(width for width in widths if width * _BARS >= _SPAN * usual)
    return max(0, int(usual // width) - _BARS // 2 + 1) * width, width
