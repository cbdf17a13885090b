"""Choosing the move to hold against the best."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import ai
from engine import PLACES, IllegalMoveError, Move, Roll, Score, apply
from game.board.dice_strip import die_places
from game.board.routes import MoveComparison
from game.board.sheet_scene import SheetScene
from game.features.review.widgets import why as view
from game.platform.devices.actions import HOLDS, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.comparing import opponent
from game.session.text.errors import refusal
from game.session.text.names import box_name
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.inputs import ControlState
from game.ui.old.controls import Control, Look
from game.ui.routes import Help as HelpRoute


class WhyScene(SheetScene):
    def __init__(self, ui: Ui, study: MoveComparison) -> None:
        super().__init__(ui, study.state.rules, len(study.players))
        self._study, self._choices = study, ai.rank(study.state.position)
        self._choose(opponent(self._choices, study.chosen) or self._choices[0], study.chosen)

    def _choose(self, choice: ai.Choice, move: Move | None = None) -> None:
        """``move`` tells which of equal dice the player holds."""
        best = self._choices[0]
        self._chosen, self._move = choice, move if move and choice.matches(move) else choice.move
        other = opponent(self._choices, self._move)
        self.comparison = ai.compare(self._study.state.position, best, other) if other else None

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._study.state.rules, reasons=True)]

    def controls(self) -> list[Control]:
        layout, state = self._table, self._study.state
        piece = partial(Control, look=Look.CUSTOM, focusable=False, quiet=True)
        controls = [
            piece(
                f"die {place}",
                _("Die {place}", place=place),
                area,
                partial(self._toggle, place),
                HOLDS[place],
            )
            for place, area in die_places(layout.strip).items()
        ]
        controls += [
            piece(box.id, box_name(box), layout.sheet.rows[box.id], partial(self._try, Score(box.id)))
            for box in state.rules.boxes
        ]
        controls += self._buttons()
        if len(self._choices) > 2:
            place = _(
                "#{number}/{count}",
                number=self._choices.index(self._chosen) + 1,
                count=len(self._choices),
            )
            stepper = self.chooser(
                "other move", _("Another move"), place, layout.right_button, self._step, look=Look.CHOOSER
            )
            controls.append(replace(stepper, focusable=False))
        return controls

    def _buttons(self) -> list[Control]:
        layout, button = self._table, partial(Control, focusable=False)
        if not self._study.play:
            return [button("close why", _("Close"), layout.main_button, self.back, Command.SELECT, Look.GOLD)]
        label = _("Play the best")
        return [
            button("close why", _("Close"), layout.left_button, self.back, Command.HINT),
            button("play best", label, layout.main_button, self._play, Command.SELECT, Look.GOLD),
        ]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.NEXT, _("compare another move")),
            *([Prompt(Command.HOLD, _("keep other dice"))] if self._study.state.rolls_left else []),
            Prompt(Command.BACK, _("close"), self.back),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.HINT: self.back,
            Command.SCROLL_BACK: partial(self._step, -1),
            Command.SCROLL_ON: partial(self._step, 1),
        }

    def help(self) -> None:
        self.go.open(HelpRoute(self._study.state.rules))

    def move_focus(self, press: Press) -> None:
        self._step(sum(press.direction) if press.direction else press.step)
        self.audio.play(Sound.TICK)

    def _step(self, by: int) -> None:
        others = self._choices[1:] or self._choices
        self._choose(cycled(others, self._chosen, by) if self._chosen in others else others[min(0, by)])

    def _toggle(self, place: int) -> None:
        held = self._move.held if isinstance(self._move, Roll) else frozenset()
        self._try(Roll(held ^ {place}))

    def _try(self, move: Move) -> None:
        state = self._study.state
        try:
            apply(state, move)
        except IllegalMoveError as error:
            self.audio.play(Sound.REFUSE)
            self.go.say(refusal(error, state.rules))
        else:
            self.audio.play(Sound.HOLD)
            self._choose(next(choice for choice in self._choices if choice.matches(move)), move)

    def _play(self) -> None:
        assert self._study.play
        self.back()
        self._study.play(self._choices[0].move)

    def paint(self, canvas: Canvas) -> None:
        players, state = self._study.players, self._study.state
        pieces = (*(box.id for box in state.sheet.open_boxes), *(f"die {place}" for place in PLACES))
        hover = next((piece for piece in pieces if self.state_of(piece) is not ControlState.RESTING), None)
        page = view.Page(players, state, self._choices[0], self._move, self.comparison, hover)
        canvas.group(view.draw_why, self._table, page)
