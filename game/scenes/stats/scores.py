"""A mode's scores, the record against each rival, and the streak."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import ai
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LABEL, NOTE, SUBHEADING, TAG
from game.gfx.units import CENTRE, RIGHT, Area, around
from game.play.clock import Clock
from game.play.dailies import Streak
from game.play.modes import MODES, GameMode
from game.play.rivals import RIVALS, Rival
from game.scenes.stats.page import Page
from game.storage.stats import Best, Stats, Tally
from game.text import N_, _, ngettext, notes, numbers
from game.text.modes import mode_words
from game.ui.chooser import cycled
from game.ui.controls import Control, ControlState, Look
from game.ui.layout import (
    BODY_AREA,
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    SMALL_BUTTON,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    inset,
    left_of,
    lines,
    rows,
)
from game.ui.panels import captioned, draw_glass, draw_nothing_yet, draw_rule, draw_tile
from game.widgets.chart import Plot, plot_area
from game.widgets.portrait import draw_portrait

_BARS = 22
_SIDE, _TILE, _STREAK_TILE, _PORTRAIT = 356, 114, 134, 58
_LEFT, _RIGHT = columns(BODY_AREA, FILL, _SIDE, gap=PAD)
_TABS, _TILES, _HISTOGRAM = rows(_LEFT, SMALL_BUTTON + 2, _TILE, FILL, gap=ICON)
_RECORD, _STREAKS = rows(_RIGHT, FILL, _STREAK_TILE, gap=ICON)


class ScoresPage(Page):
    id, label = "scores", N_("Scores")

    def __init__(self, stats: Stats, clock: Clock) -> None:
        self._stats, self._clock, self._mode = stats, clock, next(iter(MODES.values()))

    def load(self) -> None:
        stats, mode = self._stats, self._mode
        self._scores, self._best = stats.scores(mode.id), stats.best(mode.id)
        self._perfect = ai.perfect_average(mode.rules)
        self._tallies = [(rival, stats.tally(rival.id)) for rival in RIVALS.values()]
        self._streak = stats.streak(self._clock())

    def controls(self) -> list[Control]:
        return [
            Control(
                mode.id,
                mode_words(mode)[1],
                area,
                partial(self._show, mode),
                look=Look.of_tab(mode == self._mode),
            )
            for mode, area in zip(MODES.values(), even_columns(_TABS, len(MODES), GAP), strict=True)
        ]

    def scroll(self, by: int) -> None:
        self._show(cycled(list(MODES.values()), self._mode, by))

    def _show(self, mode: GameMode) -> None:
        self._mode = mode
        self.load()

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        canvas.group(_draw_tiles, self._scores, self._best, self._streak)
        canvas.group(_draw_histogram, self._scores, self._perfect, bool(self._mode.rules.upper_bonus))
        canvas.group(_draw_rivals, self._tallies)


def _draw_tiles(canvas: Canvas, scores: Counter[int], best: Best, streak: Streak) -> None:
    def figure(score: int | None) -> str:
        return numbers.NOTHING if score is None else str(score)

    theme, games = canvas.theme, scores.total()
    points = sum(total * count for total, count in scores.items())
    figures = (
        (numbers.whole(games), ngettext("game", "games", games), theme.text),
        (numbers.decimal(points / games) if games else numbers.NOTHING, _("average"), theme.mint),
        (figure(best.score), _("best, with hints") if best.hinted else _("best"), theme.gold),
        (figure(best.unaided), _("best unaided"), theme.gold),
    )
    for area, tile in zip(even_columns(_TILES, len(figures), GAP), figures, strict=True):
        draw_tile(canvas, area, *tile)
    for area, days, caption in zip(
        even_columns(_STREAKS, 2, GAP), streak, (_("daily streak"), _("best streak")), strict=True
    ):
        draw_tile(canvas, area, str(days), caption, theme.gold)


def _draw_histogram(canvas: Canvas, scores: Counter[int], perfect: float, has_bonuses: bool) -> None:
    """The first bar and the last also hold every score beyond them."""
    draw_glass(canvas, _HISTOGRAM, _("Games at each score"))
    if not scores:
        draw_nothing_yet(canvas, _HISTOGRAM, _("Finish a game here, and its score will be the first bar."))
        return
    theme, (low, width) = canvas.theme, (60, 20) if has_bonuses else (50, 10)
    bars: Counter[int] = Counter()
    for total, count in scores.items():
        bars[min(_BARS - 1, max(0, (total - low) // width))] += count
    above, area, axis = rows(plot_area(inset(captioned(_HISTOGRAM)[1], GAP)), PAD, FILL, SMALL_BUTTON)
    plot, pitch = Plot(area, _BARS, 0, max(bars.values())), area.w / _BARS
    plot.level(canvas, plot.high, numbers.whole(plot.high))
    for bar, count in bars.items():
        top = min(plot.y(count), area.bottom - 3)
        canvas.panel(inset(Area(plot.x(bar), top, pitch, area.bottom - top), 2), theme.mint, 4)
    draw_rule(canvas, axis, theme.muted)
    for bar in (*range(1, _BARS - 1, 2), _BARS - 1):
        label = f"{low + bar * width}+" if bar == _BARS - 1 else str(low + bar * width)
        canvas.text(
            label, around((plot.x(bar), axis.centery - TIGHT / 2), 2 * pitch, LINK), NOTE, theme.muted, CENTRE
        )
    x = plot.x((perfect - low) / width)
    canvas.panel(Area(x - 1.5, above.centery, 3, area.bottom - above.centery), theme.gold)
    label = _("perfect average {points}", points=numbers.decimal(perfect))
    canvas.text(label, around((x, above.top), area.w / 3, TAG.line), TAG, theme.gold, CENTRE)


def _draw_rivals(canvas: Canvas, tallies: Sequence[tuple[Rival, Tally]]) -> None:
    theme = canvas.theme
    draw_glass(canvas, _RECORD, _("Your record"))
    body = rows(captioned(_RECORD)[1], FILL, GAP)[0]
    for (rival, tally), row in zip(tallies, even_rows(body, len(tallies)), strict=True):
        portrait, words = columns(row, min(_PORTRAIT, row.h * 0.75), FILL, gap=ICON)
        draw_portrait(canvas, rival, portrait)
        (upper, lower), games = lines(words, SUBHEADING, BODY), sum(tally)
        share = _("{share} won", share=numbers.percent(100 * tally.wins / games)) if games else ""
        taken = canvas.text(share, upper, LABEL, theme.gold, RIGHT)
        canvas.text(rival.name, left_of(taken, upper), SUBHEADING, theme.text)
        wins, draws, losses = map(numbers.whole, tally)
        record = notes(
            _("won {games}", games=wins), _("drew {games}", games=draws), _("lost {games}", games=losses)
        )
        canvas.text(record, lower, BODY, theme.muted)
