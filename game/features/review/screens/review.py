"""Stepping through a game's decisions, with the best move beside each."""

from collections.abc import Callable, Iterator
from functools import partial

import ai
from ai.odds import think_ahead
from engine import Record
from game.board.chart import MISTAKE, Story
from game.board.routes import MoveComparison
from game.board.sheet_scene import SheetScene
from game.features.learn.routes import TryAgain
from game.features.review.widgets import review as view
from game.platform.devices.actions import Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.language import _
from game.platform.language.spoken import key_does
from game.platform.solver.requests import SolverRequest
from game.session.analysis import analysis_of
from game.session.comparing import weigh_played
from game.session.computer import chance_for
from game.session.players.seats import people
from game.session.text.reasons import reason_text
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FILL, GAP, SLIM, Share, columns
from game.ui.old.controls import Control, Look
from game.ui.routes import Help as HelpRoute


class ReviewScene(SheetScene):
    def __init__(self, ui: Ui, record: Record) -> None:
        super().__init__(ui, record.rules, len(record.players))
        self.record, self._reviews = record, analysis_of(record).reviews()
        self._layout = view.ReviewLayout.of(self._table)
        self.focus = "chart"
        self._chances: dict[int, float] = {}
        """In a game for two, the first seat's chance to win before each move that has been worked out."""
        self._follow(next(iter(people(record)), 0))

    @property
    def decision(self) -> ai.Decision:
        return self._review.decisions[self._index]

    def _follow(self, seat: int) -> None:
        self._seat, self._review = seat, self._reviews[seat]
        self._mistakes = [
            i for i, decision in enumerate(self._review.decisions) if decision.grade.lost >= MISTAKE
        ]
        self._story = Story.of(self._review, self._layout.plots(len(self.record.players) == 2)[0])
        self._turn_to(0)
        self._read_curve()

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self.record.rules, chances=len(self.record.players) == 2, reasons=True)]

    def work(self) -> Iterator[None]:
        if len(self.record.players) == 2 and not any(map(self.wait_for, self.solver_requests())):
            for ply in (*self._plies(self._seat), *self._plies(1 - self._seat)):
                if ply not in self._chances:
                    yield from think_ahead(self.record.states[ply].sheets)
                    self._chances[ply] = chance_for(self.record.states[ply], 0)
                    self._read_curve()
                    yield

    def _plies(self, seat: int) -> list[int]:
        """The start, each of a seat's decisions, and the end."""
        return [0, *(decision.step.ply for decision in self._reviews[seat].decisions), len(self.record.moves)]

    def _read_curve(self) -> None:
        plies = self._plies(self._seat)
        firsts = [self._chances[ply] for ply in plies] if self._chances.keys() >= set(plies) else []
        self._curve = tuple(1 - chance if self._seat else chance for chance in firsts)

    def controls(self) -> list[Control]:
        layout, step = self._layout, partial(Control, quiet=True)
        earlier, later, mistake, why, again = columns(
            layout.buttons, BUTTON, BUTTON, Share(1.7), FILL, Share(1.3), gap=GAP - SLIM
        )
        controls = [
            step(
                "chart",
                _("Expected final score"),
                layout.chart,
                self._press_chart,
                look=Look.CUSTOM,
                adjust=self._step,
            ),
            step("earlier", _("Earlier move"), earlier, partial(self._step, -1), icon=icons.left),
            step("later", _("Later move"), later, partial(self._step, 1), icon=icons.right),
            Control(
                "mistake",
                _("Next mistake"),
                mistake,
                self._next_mistake,
                Command.NEXT_MISTAKE,
                Look.GOLD,
                bool(self._mistakes),
            ),
            Control("why", _("Why?"), why, self._why, Command.WHY),
            Control("try", _("Try again"), again, self._try_again, Command.TRY_AGAIN),
        ]
        if (seats := len(self._reviews)) > 1:
            follow = partial(self._follow, cycled(range(seats), self._seat, 1))
            label = _("Next player") if seats > 2 else _("Other player")
            controls.append(Control("seat", label, layout.seat_button, follow, Command.OTHER))
        return controls

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.UP, _("step")),
            Prompt(Command.PAGE_BACK, _("earlier turn"), partial(self._step_turn, -1)),
            Prompt(Command.PAGE_ON, _("later turn"), partial(self._step_turn, 1)),
            self.back_prompt(),
        ]

    def alternatives(self) -> list[str]:
        """The prompt names the arrows as one key, but only two of them step."""
        steps = (Command.LEFT, _("Earlier move")), (Command.RIGHT, _("Later move"))
        return [key_does(key, step) for command, step in steps for key in self.keys.keys_for(command)[-1:]]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.SCROLL_BACK: partial(self._step, -1), Command.SCROLL_ON: partial(self._step, 1)}

    def move_focus(self, press: Press) -> None:
        """A listener reaches every control by Up and Down, so Left and Right can step from anywhere."""
        if self.speech.on and press.direction and press.direction[0]:
            self._step(press.direction[0])
        else:
            super().move_focus(press)

    def help(self) -> None:
        self.go.open(HelpRoute(self.record.rules))

    def _turn_to(self, index: int) -> None:
        self._index = max(0, min(index, len(self._review.decisions) - 1))
        self._reason = reason_text(weigh_played(self.decision.step.before, self.decision.grade))

    def _show(self, index: int) -> None:
        self._turn_to(index)
        if self.focus == "chart":
            self.scroll.reveal(self._layout.chart.union(self._layout.decision))
        else:
            self.scroll.reveal(self._layout.decision)
        self.audio.play(Sound.TICK)

    def _step(self, by: int) -> None:
        self._show(self._index + by)

    def _step_turn(self, by: int) -> None:
        turn = self.decision.turn + by
        self._show(
            next((i for i, each in enumerate(self._review.decisions) if each.turn >= turn), self._index)
        )

    def _press_chart(self) -> None:
        self._show(
            self._story.plot.step_at(self.pointer[0]) - 1 if self.keys.device.points else self._index + 1
        )

    def _next_mistake(self) -> None:
        self._show(next((index for index in self._mistakes if index > self._index), self._mistakes[0]))

    def _why(self) -> None:
        step = self.decision.step
        self.go.open(MoveComparison(self.record.players, self.record.states[step.ply], step.move))

    def _try_again(self) -> None:
        self.go.open(TryAgain(self.record, self.decision.step.ply))

    def paint(self, canvas: Canvas) -> None:
        page = view.Page(
            self.record, self._seat, self._review, self._index, self._reason, self._story, self._curve
        )
        canvas.group(view.draw_review, self._layout, page)
