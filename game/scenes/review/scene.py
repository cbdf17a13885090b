"""Stepping through a game's decisions, with the best move beside each."""

from functools import partial
from typing import TYPE_CHECKING

import ai
from engine import Record
from game.actions import Command, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.motion import clamp
from game.gfx.units import Area
from game.play.computer import chance_for
from game.play.lineups import people
from game.scenes.puzzle import PuzzleScene
from game.scenes.review import view
from game.scenes.scene import Scene
from game.scenes.table.layout import Layout
from game.widgets import icons
from game.widgets.chart import MISTAKE, Story
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App


class ReviewScene(Scene):
    def __init__(self, app: "App", record: Record) -> None:
        super().__init__(app)
        self.record = record
        self.column = Layout(record.rules, len(record.players)).tray
        self.footer_centre = self.column.centerx
        self.chart = Area(self.column.x, 94, self.column.w, 220)
        self._reviews = ai.review_game(record.rules, len(record.players), record.steps())
        self._seats = [seat for seat, review in enumerate(self._reviews) if review.decisions]
        self.focus = "chart"
        self._follow(next(seat for seat in (*people(record), *self._seats) if seat in self._seats))

    @property
    def decision(self) -> ai.Decision:
        return self.review.decisions[self.index]

    def _follow(self, seat: int) -> None:
        self.seat, self.review, self.index = seat, self._reviews[seat], 0
        self.mistakes = [
            i for i, decision in enumerate(self.review.decisions) if decision.grade.lost >= MISTAKE
        ]
        self.chances: list[float] = []
        """In a game for two, the chance to win: at the start, at each decision, and at the end."""
        if len(self.record.players) == 2:
            states = self.record.states
            plies = [0, *(decision.step.ply for decision in self.review.decisions), -1]
            self.chances = [chance_for(states[ply], seat) for ply in plies]
        plot = Area(self.chart.x + 58, self.chart.y + 50, self.chart.w - 84, 72 if self.chances else 126)
        self.story = Story(self.review, plot)

    def controls(self) -> list[Control]:
        x, width = self.column.x, self.column.w
        wide = (width - 168) / 2
        step = partial(Control, quiet=True)
        controls = [
            step("chart", self.chart, self._press_chart, look=Look.OWN, adjust=self._step),
            step("earlier", Area(x, 586, 60, 62), partial(self._step, -1), icon=icons.left),
            step("later", Area(x + 72, 586, 60, 62), partial(self._step, 1), icon=icons.right),
            Control(
                "mistake",
                Area(x + 150, 586, wide, 62),
                self._next_mistake,
                "Next mistake",
                Command.NEXT_MISTAKE,
                Look.GOLD,
                bool(self.mistakes),
            ),
            Control(
                "try", Area(x + 168 + wide, 586, wide, 62), self._try_again, "Try again", Command.TRY_AGAIN
            ),
        ]
        if len(self._seats) > 1:
            other = self._seats[(self._seats.index(self.seat) + 1) % len(self._seats)]
            label = "Next player" if len(self._seats) > 2 else "Other player"
            controls.append(
                Control(
                    "seat",
                    Area(x + width - 180, 26, 180, 46),
                    partial(self._follow, other),
                    label,
                    Command.OTHER,
                )
            )
        return controls

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.UP, "step"),
            Prompt(Command.PAGE_BACK, "earlier turn", partial(self._step_turn, -1)),
            Prompt(Command.PAGE_ON, "later turn", partial(self._step_turn, 1)),
            self.back_prompt(),
        ]

    def help(self) -> None:
        self.app.go.help(self.record.rules)

    def press(self, press: Press) -> None:
        if press.page:
            self._step_turn(press.page)
        else:
            super().press(press)

    def _show(self, index: int) -> None:
        self.index = int(clamp(index, 0, len(self.review.decisions) - 1))
        self.app.audio.play(Sound.TICK)

    def _step(self, by: int) -> None:
        self._show(self.index + by)

    def _step_turn(self, by: int) -> None:
        turn = self.decision.turn + by
        self._show(
            next((i for i, decision in enumerate(self.review.decisions) if decision.turn >= turn), self.index)
        )

    def _press_chart(self) -> None:
        self._show(
            self.story.plot.step_at(self.pointer[0]) - 1 if self.app.input.device.points else self.index + 1
        )

    def _next_mistake(self) -> None:
        self._show(next((index for index in self.mistakes if index > self.index), self.mistakes[0]))

    def _try_again(self) -> None:
        self.app.go.open(PuzzleScene(self.app, self.record, self.decision.step.ply))

    def paint(self, canvas: Canvas) -> None:
        canvas.group(view.draw_review, self, self.seat, self.index)
