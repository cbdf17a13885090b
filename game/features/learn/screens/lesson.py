"""The first lesson: Minnow talks a new player through four turns at the real table."""

from collections.abc import Callable
from functools import partial

from engine import Move, Roll, Score
from game.board.board import Board, BoardParts
from game.board.bubble import draw_bubble
from game.board.header import draw_title
from game.board.portrait import Mood, draw_portrait
from game.board.sheet import Tag
from game.board.status_panel import Talk
from game.features.learn.model.lesson import Lesson
from game.features.learn.model.lesson_steps import STEPS
from game.features.learn.text import lesson
from game.platform.devices.actions import HOLDS, Command, Device
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, STRONG
from game.platform.drawing.theme import Theme
from game.platform.language import N_, _, sentences, series
from game.platform.language.keys import key_name
from game.session.events import Event, Rolled, Scored, Undone
from game.session.players.rivals import MINNOW
from game.session.text.names import play_rival_label
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.old.controls import Control, Look
from game.ui.phrase import Run

_TO_HOLD = {
    Device.KEYBOARD: N_("Press {keys}, as shown under the dice."),
    Device.MOUSE: N_("Click each one."),
    Device.TOUCH: N_("Tap each one."),
    Device.GAMEPAD: N_("Move left or right to each, and press {select}."),
}
_TO_SCORE = {
    Device.KEYBOARD: N_("Press {next} to reach it, then {select}."),
    Device.MOUSE: N_("Click it on the sheet."),
    Device.TOUCH: N_("Tap it on the sheet."),
    Device.GAMEPAD: N_("Move up or down to it, and press {select}."),
}
_TO_ASK = {
    Device.KEYBOARD: N_("In a game, {key} to any box to see what it needs."),
    Device.MOUSE: N_("In a game, point at any box to see what it needs."),
    Device.TOUCH: N_("In a game, keep a finger on any box to see what it needs."),
    Device.GAMEPAD: N_("In a game, move to any box to see what it needs."),
}


class LessonScene(Board):
    def __init__(
        self,
        ui: Ui,
        game: Lesson,
        furniture: BoardParts,
        finish: Callable[[], None],
        play: Callable[[], None],
    ) -> None:
        """``finish`` is called at the end, and ``play`` starts a game against Minnow."""
        super().__init__(ui, game, furniture)
        self.lesson, self._finish, self._play = game, finish, play

    @property
    def wait_reason(self) -> str:
        if not (step := self.lesson.step):
            return _("The lesson is over.")
        return "" if step.move else _("Choose Go on first.")

    @property
    def busy(self) -> bool:
        return self.tray.tumbling

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Rolled | Scored | Undone):
            self.focus = "go on" if self.wait_reason else None
        if isinstance(event, Scored) and not self.lesson.step:
            self._finish()

    def submit(self, move: Move) -> None:
        if self.lesson.step and move == self.lesson.step.move:
            self.lesson.go_on()
        else:
            self.refuse(sentences(_("Not this time."), self._task()))

    def land(self) -> None:
        super().land()
        self.lesson.reveal()

    def _line_in_question(self) -> str | None:
        """What Minnow says is never pushed aside by a box that happens to be under the pointer."""
        return None if self.lesson.step else super()._line_in_question()

    def controls(self) -> list[Control]:
        layout, step = self.layout, self.lesson.step
        main = partial(
            Control, "go on", area=layout.main_button, command=Command.ROLL, look=Look.GOLD, focusable=False
        )
        if not step:
            return [*super().controls(), main(play_rival_label(MINNOW), press=self._play)]
        if not step.move:
            return [*super().controls(), main(_("Go on"), press=self.lesson.go_on, commits=True)]
        roll = self.roll_button()
        roll.enabled = roll.enabled and step.move == Roll(self.held)
        return [*super().controls(), roll]

    def prompts(self) -> list[Prompt]:
        leave = Prompt(Command.BACK, _("skip the lesson") if self.lesson.step else _("not now"), self.back)
        return [*super().prompts()[:-2], leave] if not self.wait_reason else [leave]

    def _task(self) -> str:
        move = self.lesson.step.move if self.lesson.step else None
        return lesson.task(move, self.state.rules, self.state.dice, self.held)

    def _how(self, move: Move | None) -> str:
        keys, device = self.keys, self.keys.device
        names = {
            "next": key_name(keys.key_for(Command.NEXT)),
            "select": key_name(keys.key_for(Command.SELECT)),
        }
        if isinstance(move, Score):
            return _TO_SCORE[device](**names)
        if isinstance(move, Roll) and (places := sorted(self.held - move.held or move.held - self.held)):
            return _TO_HOLD[device](**names, keys=series(keys.key_for(HOLDS[place]) for place in places))
        return ""

    def _talk(self, theme: Theme) -> Talk:
        if not (step := self.lesson.step):
            ask = _TO_ASK[self.keys.device](key=key_name(self.keys.key_for(Command.NEXT)))
            advice = _("Hint will show the best move, which is not always the most points.")
            line = [Run(_("That’s the heart of it! Now try to beat Minnow."), STRONG, theme.gold)]
            return Talk(line, sentences(ask, advice))
        if self.tray.tumbling:
            return Talk([Run(_("Rolling…"), BODY, theme.muted)], is_routine=True)
        line = [Run(self._task(), STRONG, theme.gold), Run(self._how(step.move), BODY, theme.mint)]
        return Talk(line, lesson.TOLD[step.id]())

    def paint(self, canvas: Canvas) -> None:
        theme, layout, step = canvas.theme, self.layout, self.lesson.step
        place = (
            _("Step {step} of {steps}", step=self.lesson.done + 1, steps=len(STEPS))
            if step
            else _("All done")
        )
        with canvas.spoken(said=Said.ONCE):
            draw_title(canvas, layout, _("First lesson"), place, has_rival=True)
        remark = lesson.REMARKS.get(step.id) if step else N_("Be gentle with me!")
        speaking = remark is not None and not self.tray.tumbling
        draw_portrait(canvas, MINNOW, layout.portrait, Mood.HAPPY if speaking else Mood.CALM)
        draw_bubble(canvas, remark() if remark and speaking else "", layout.bubble)
        move = step.move if step and not self.tray.tumbling else None
        keep = move.held - self.held if isinstance(move, Roll) else frozenset()
        teal = Tag(move.box, _("score here")) if isinstance(move, Score) else None
        dice = self.dice_view()._replace(keep=keep, faint=not self.lesson.done)
        self.paint_board(canvas, dice, self.sheet_view()._replace(teal=teal, most=None), self._talk(theme))
