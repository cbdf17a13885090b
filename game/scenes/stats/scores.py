"""A mode's scores, the record against each rival, and the streak."""

from collections import Counter
from functools import partial

import ai
from engine import YACHT, YACHT_DICE, Rules
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.units import CENTRE, LEFT, RIGHT, Area, columns
from game.play.lineups import CLASSIC, DAILY, RIVALS, SOLO, Table
from game.scenes.stats.page import Page, draw_nothing_yet
from game.widgets.button import draw_glass, draw_tile
from game.widgets.chart import Plot
from game.widgets.controls import Control, Look
from game.widgets.phrase import Run, draw_phrase
from game.widgets.portrait import draw_portrait

BOARDS: dict[str, tuple[str, Rules]] = {
    "Pip": (Table(YACHT_DICE, "pip").slot, YACHT_DICE),
    "Solo": (SOLO.slot, YACHT_DICE),
    "Daily": (DAILY, YACHT),
    "Classic": (CLASSIC.slot, YACHT),
    **{RIVALS[rival].name: (Table(YACHT_DICE, rival).slot, YACHT_DICE) for rival in ("gentle", "champion")},
}
HISTOGRAM = Area(40, 314, 820, 330)
BARS = 22


class ScoresPage(Page):
    name = "Scores"
    board = "Pip"

    def load(self) -> None:
        slot, self._rules = BOARDS[self.board]
        self._scores, self._best = self.stats.scores(slot), self.stats.best(slot)
        self._tallies = {rival: self.stats.tally(rival) for rival in RIVALS}
        self._streak = self.stats.streak(self.app.clock().date())

    def controls(self) -> list[Control]:
        return [
            Control(
                board,
                area,
                partial(self._show, board),
                board,
                look=Look.CHOSEN if board == self.board else Look.PLAIN,
            )
            for board, area in zip(BOARDS, columns(Area(40, 112, 820, 50), len(BOARDS), 12), strict=True)
        ]

    def _show(self, board: str) -> None:
        self.board = board
        self.load()

    def paint(self, canvas: Canvas) -> None:
        theme, games, best = canvas.theme, self._scores.total(), self._best
        average = (
            f"{sum(total * count for total, count in self._scores.items()) / games:.1f}" if games else "–"
        )
        figures = (
            (f"{games:,}", "game" if games == 1 else "games", theme.text),
            (average, "average", theme.mint),
            (
                "–" if best.score is None else str(best.score),
                "best, with hints" if best.hinted else "best",
                theme.gold,
            ),
            ("–" if best.unaided is None else str(best.unaided), "best unaided", theme.gold),
        )
        for area, figure in zip(columns(Area(40, 182, 820, 114), 4, 16), figures, strict=True):
            draw_tile(canvas, area, *figure)
        draw_glass(canvas, HISTOGRAM, "Games at each score")
        if games:
            self._paint_histogram(canvas)
        else:
            draw_nothing_yet(canvas, HISTOGRAM, "Finish a game here, and its score will be the first bar.")
        self._paint_rivals(canvas, Area(884, 112, 356, 380))
        for area, days, caption in zip(
            columns(Area(884, 510, 356, 134), 2, 16),
            self._streak,
            ("daily streak", "best streak"),
            strict=True,
        ):
            draw_tile(canvas, area, str(days), caption, theme.gold)

    def _paint_histogram(self, canvas: Canvas) -> None:
        """The first bar and the last also hold every score beyond them."""
        theme, perfect = canvas.theme, ai.perfect_average(self._rules)
        low, width = (60, 20) if self._rules.upper_bonus else (50, 10)
        bars: Counter[int] = Counter()
        for total, count in self._scores.items():
            bars[min(BARS - 1, max(0, (total - low) // width))] += count
        plot = Plot(
            Area(HISTOGRAM.x + 74, HISTOGRAM.y + 74, HISTOGRAM.w - 110, 210), BARS, 0, max(bars.values())
        )
        plot.level(canvas, plot.high, f"{plot.high:,.0f}")
        for bar, count in bars.items():
            top = min(plot.y(count), plot.area.bottom - 3)
            canvas.panel(
                Area(plot.x(bar) + 2, top, plot.x(1) - plot.x(0) - 4, plot.area.bottom - top), theme.mint, 4
            )
        canvas.panel(Area(plot.area.x, plot.area.bottom, plot.area.w, 1), theme.muted)
        for bar in (*range(1, BARS - 1, 2), BARS - 1):
            label = f"{low + bar * width}{'+' * (bar == BARS - 1)}"
            canvas.text(label, (plot.x(bar), plot.area.bottom + 20), body(15), theme.muted, CENTRE)
        x = plot.x((perfect - low) / width)
        canvas.panel(Area(x - 1.5, plot.area.y - 12, 3, plot.area.h + 12), theme.gold)
        canvas.text(f"perfect average {perfect:.1f}", (x, plot.area.y - 26), bold(15), theme.gold, CENTRE)

    def _paint_rivals(self, canvas: Canvas, panel: Area) -> None:
        theme = canvas.theme
        draw_glass(canvas, panel, "Your record")
        for index, (rival, tally) in enumerate(self._tallies.items()):
            y = panel.y + 104 + 104 * index
            draw_portrait(canvas, rival, (panel.x + 54, y), 58)
            canvas.text(RIVALS[rival].name, (panel.x + 102, y - 15), heading(24), theme.text)
            if games := sum(tally):
                canvas.text(
                    f"{tally.wins / games:.0%} won",
                    (panel.right - 22, y - 15),
                    heading(20),
                    theme.gold,
                    RIGHT,
                )
            record = Run(
                f"won {tally.wins:,} · drew {tally.draws:,} · lost {tally.losses:,}", body(17), theme.muted
            )
            draw_phrase(canvas, [record], (panel.x + 102, y + 16), LEFT, panel.w - 116)
