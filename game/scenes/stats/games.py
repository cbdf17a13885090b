"""Finished games, newest first. Any of them can be opened."""

from functools import partial

from engine import RULES, Mode
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.units import CENTRE, RIGHT, Area
from game.play import words
from game.play.lineups import RIVALS
from game.scenes.stats.page import Page, draw_nothing_yet
from game.storage.rows import Result
from game.widgets.button import draw_glass, draw_slab
from game.widgets.controls import Control, Look

ROWS = [Area(40, 112 + 59 * line, 1200, 52) for line in range(8)]
_OUTCOMES = {1: "won against", 0: "drew with", -1: "lost to"}
_MODES = {Mode.DAILY: "daily of", Mode.PRACTICE: "practice for"}


def _describe(result: Result) -> str:
    notes = []
    if result.par is not None:
        notes.append(f"{_MODES[Mode(result.mode)]} {result.seed} · par {result.par}")
    if result.outcome is not None:
        rival = RIVALS[result.rival].name if result.rival in RIVALS else "a rival"
        notes.append(f"{_OUTCOMES[result.outcome]} {rival}")
    if result.mode == Mode.SEEDED:
        notes.append("chosen seed")
    return " · ".join((notes or ["solo"]) + ["hinted"] * result.hinted)


class GamesPage(Page):
    name = "Games"
    _skip = 0

    def load(self) -> None:
        self._count, self._results = self.stats.count(), self.stats.recent(len(ROWS), self._skip)
        self._outcomes = self.app.store.games.outcomes(self._results)

    def controls(self) -> list[Control]:
        rows = [
            Control(f"game {line}", ROWS[line], partial(self._open, result), look=Look.OWN)
            for line, result in enumerate(self._results)
        ]
        if self._count <= len(ROWS):
            return rows
        more = self._skip + len(ROWS) < self._count
        return [
            *rows,
            Control(
                "newer", Area(340, 592, 170, 52), partial(self._scroll, -1), "Newer", enabled=self._skip > 0
            ),
            Control("older", Area(770, 592, 170, 52), partial(self._scroll, 1), "Older", enabled=more),
        ]

    def _scroll(self, pages: int) -> None:
        self._skip += pages * len(ROWS)
        self.load()

    def _open(self, result: Result) -> None:
        if record := self.app.store.games.get(result.id):
            self.app.go.results(record)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if not self._results:
            panel = ROWS[0].union(ROWS[-1])
            draw_glass(canvas, panel)
            draw_nothing_yet(canvas, panel, "Finished games will be listed here.")
            return
        for line, result in enumerate(self._results):
            face, ink = draw_slab(canvas, ROWS[line], Look.PLAIN, self.scene.feel(f"game {line}"))
            y, when = face.centery, result.finished_locally
            canvas.text(
                f"{when.day} {when:%b %Y, %H:%M}" if when else "undated",
                (face.x + 22, y),
                body(17),
                theme.muted,
            )
            canvas.text(RULES[result.rules].name, (face.x + 226, y), bold(19), ink)
            if outcome := self._outcomes.get(result.id):
                canvas.text(f"pass and play · {outcome}", (face.x + 366, y), body(18), ink, room=810)
                continue
            canvas.text(_describe(result), (face.x + 366, y), body(18), ink, room=540)
            if result.accuracy is not None:
                canvas.text(
                    f"{words.accuracy(result.accuracy)} accuracy",
                    (face.right - 120, y),
                    body(17),
                    theme.muted,
                    RIGHT,
                )
            canvas.text(str(result.total), (face.right - 22, y), heading(26), theme.gold, RIGHT)
        shown = f"{self._skip + 1:,} to {self._skip + len(self._results):,} of {self._count:,}"
        canvas.text(shown, (640, 616), body(17), theme.muted, CENTRE, 240)
