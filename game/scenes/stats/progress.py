"""Accuracy over time, the decisions that cost most, and the way in to practice."""

from statistics import fmean

from ai import Slip
from game.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.units import RIGHT, Area, around
from game.play import words
from game.scenes.puzzle import deal
from game.scenes.stats.page import Page, draw_nothing_yet
from game.storage.puzzles import HAND
from game.widgets.button import draw_glass
from game.widgets.chart import Plot
from game.widgets.controls import Control, Look

GAMES = 100
SMOOTHING = 10
CHART = Area(40, 112, 740, 532)
SLIPS = Area(804, 112, 436, 442)


class ProgressPage(Page):
    name = "Progress"

    def load(self) -> None:
        self._accuracies = self.stats.accuracies(GAMES)
        self._slips = [
            (Slip(slip), lost) for slip, lost in self.stats.slips(GAMES) if slip in words.SLIP_NAMES
        ]
        self._puzzles = len(self.app.store.puzzles.hand())

    def controls(self) -> list[Control]:
        note = (
            f"{self._puzzles}{'+' * (self._puzzles == HAND)} waiting" if self._puzzles else "nothing waiting"
        )
        area = Area(SLIPS.x, 574, SLIPS.w, 70)
        return [
            Control(
                "practice",
                area,
                lambda: deal(self.app),
                "Practice",
                Command.TRY_AGAIN,
                Look.GOLD,
                self._puzzles > 0,
                note=note,
            )
        ]

    def paint(self, canvas: Canvas) -> None:
        count = len(self._accuracies)
        draw_glass(canvas, CHART, f"Accuracy in your last {count} games" if count > 1 else "Accuracy")
        draw_glass(canvas, SLIPS, "What costs you most, in points a game")
        if count:
            canvas.group(self._paint_accuracy, tuple(self._accuracies))
        else:
            draw_nothing_yet(canvas, CHART, "Finish a game to see how well you chose.")
        if self._slips:
            self._paint_slips(canvas)
        else:
            draw_nothing_yet(canvas, SLIPS, "No mistakes so far.")

    def _paint_accuracy(self, canvas: Canvas, values: tuple[float, ...]) -> None:
        theme, low = canvas.theme, min(90, int(min(values) // 10 * 10))
        plot = Plot(Area(CHART.x + 70, CHART.y + 70, CHART.w - 100, CHART.h - 140), len(values) - 1, low, 100)
        for level in range(low, 101, 5 if low >= 80 else 10):
            plot.level(canvas, level, f"{level}%")
        trend = [
            (game, fmean(values[max(0, game - SMOOTHING + 1) : game + 1])) for game in range(len(values))
        ]
        for game, value in enumerate(values):
            canvas.panel(around((plot.x(game), plot.y(value)), 8, 8), theme.muted, 4)
        plot.lines(canvas, [(theme.mint, trend)], 4)
        canvas.text(
            f"lately {trend[-1][1]:.0f}%", (CHART.right - 22, CHART.y + 28), heading(24), theme.mint, RIGHT
        )
        note = f"A dot is a game, oldest first; the line is the average of {SMOOTHING} games in a row."
        canvas.text(note, (CHART.x + 22, CHART.bottom - 30), body(16), theme.muted, room=CHART.w - 44)

    def _paint_slips(self, canvas: Canvas) -> None:
        theme, (worst, most), left, width = canvas.theme, self._slips[0], SLIPS.x + 22, SLIPS.w - 44
        for index, (slip, lost) in enumerate(self._slips[:5]):
            y, colour = SLIPS.y + 70 + 58 * index, theme.muted if index else theme.coral
            canvas.text(words.SLIP_NAMES[slip], (left, y), bold(18), theme.text, room=width - 60)
            canvas.text(f"{lost / len(self._accuracies):.1f}", (left + width, y), heading(20), colour, RIGHT)
            canvas.panel(Area(left, y + 16, max(10, width * lost / most), 10), colour, 5)
        canvas.paragraph(
            words.SLIP_ADVICE[worst], Area(left, SLIPS.bottom - 76, width, 60), body(18), theme.gold
        )
