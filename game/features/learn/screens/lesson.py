"""The lesson, in which Minnow talks a new player through some turns on a real board."""

from functools import partial

from engine import YACHT_DICE, Move, Roll, Score
from game.board.board import Board
from game.board.effects.celebration import Celebration
from game.board.effects.dice_motion import DiceMotion
from game.board.effects.flying_points import FlyingPoints
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.header import BoardHeader, Remark
from game.board.holding import Holding
from game.board.portrait import Mood
from game.board.sheet import Tag
from game.board.status_panel import StatusPanel
from game.context import Context
from game.features.learn.model.lesson import MORE_BOXES, ScriptedGame
from game.features.learn.model.lesson_steps import STEPS, Step
from game.features.learn.routes import Lesson
from game.features.learn.text.lesson import REMARKS, explanation, task
from game.features.table.routes import PlayMode
from game.platform.database.settings import LESSON_SETTLED
from game.platform.devices.actions import HOLDS, Command, Device
from game.platform.drawing.styles import BODY, STRONG
from game.platform.language import N_, _, sentences, series
from game.platform.language.keys import key_name
from game.platform.solver.requests import SolverRequest
from game.session.events import Event, Jumped, Rolled, Scored
from game.session.modes import GameMode
from game.session.players.rivals import MINNOW
from game.session.session import Session
from game.session.text.names import play_rival_label
from game.ui.buttons import Button
from game.ui.footer import Prompt
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.tones import Tone
from game.ui.widget import Widget

_HOW_TO_HOLD = {
    Device.KEYBOARD: N_("Press {keys}, as shown under the dice."),
    Device.MOUSE: N_("Click each one."),
    Device.TOUCH: N_("Tap each one."),
    Device.GAMEPAD: N_("Move left or right to each, and press {select}."),
}
_HOW_TO_SCORE = {
    Device.KEYBOARD: N_("Press {next} to reach it, then {select}."),
    Device.MOUSE: N_("Click it on the sheet."),
    Device.TOUCH: N_("Tap it on the sheet."),
    Device.GAMEPAD: N_("Move up or down to it, and press {select}."),
}
_HOW_TO_ASK = {
    Device.KEYBOARD: N_("In a game, {key} to any box to see what it needs."),
    Device.MOUSE: N_("In a game, point at any box to see what it needs."),
    Device.TOUCH: N_("In a game, keep a finger on any box to see what it needs."),
    Device.GAMEPAD: N_("In a game, move to any box to see what it needs."),
}


class LessonScreen(Screen):
    """The tutorial: a board that accepts only the move that each step asks for. Its game is not saved."""

    def __init__(self, context: Context, route: Lesson) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._is_return_visit = context.settings[LESSON_SETTLED]
        game = ScriptedGame()
        self.session = Session(game)
        board = Board(self, context, self.session)
        self.board = board
        board.wait_reason = self._wait_reason
        board.on_move = self._play_if_asked_for
        board.explains = lambda is_focus: not self.step  # an example would push Minnow's words aside
        board.effects = [
            DiceMotion(board.parts),
            Sounds(board.parts),
            Narrator(context.speech, game.players, game.state),
            Celebration(board.parts),
            FlyingPoints(board.parts, game.state),
        ]
        self.holding = Holding(board)
        self.session.subscribe(self._hear)

    @property
    def step(self) -> Step | None:
        """The step that the player is at, or None once a part of the lesson is over."""
        return self.session.game.step

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(YACHT_DICE)]

    def build(self) -> Widget:
        board = self.board
        move = self.step.move if self.step and not board.tray.tumbling else None
        keep = move.held - self.session.held if isinstance(move, Roll) else frozenset()
        tag = Tag(move.box, _("score here")) if isinstance(move, Score) else None
        tray = self.holding.tray(keep, faint=not (self.session.game.steps_done or board.state.dice))
        sheet = board.sheet(board.sheet_view()._replace(teal=tag, faint=frozenset()))
        buttons = [None, self._main_button(), self._more_button()]
        return board.page(self._header(), tray, self._status(), buttons, sheet)

    def prompts(self) -> list[Prompt]:
        leave = Prompt(Command.BACK, _("skip the lesson") if self.step else _("not now"), self.back)
        return [leave] if self._wait_reason() else [*self.holding.prompts(), leave]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def help(self) -> None:
        self.go.open(Help(YACHT_DICE))

    def _wait_reason(self) -> str:
        if not self.step:
            return _("The lesson is over.")
        return "" if self.step.move else _("Choose Go on first.")

    def _play_if_asked_for(self, move: Move) -> None:
        """Play a move if the current step asks for it. Otherwise refuse it, and repeat the instruction."""
        assert self.step
        if move == self.step.move:
            self.board.play(move)
        else:
            self.board.refuse(sentences(_("Not this time."), self._task(self.step)))

    def _skip_ahead(self) -> None:
        self.session.jump_to(self.session.game.skip_ahead())

    def _hear(self, event: Event) -> None:
        if isinstance(event, Rolled | Scored | Jumped) and self._wait_reason():
            self.focus = "go on"
        if isinstance(event, Scored) and not self.step:
            self._settings[LESSON_SETTLED] = True

    def _header(self) -> Widget:
        game = self.session.game
        if self.step:
            about = _("Step {step} of {steps}", step=game.steps_done + 1, steps=len(game.steps))
            words = REMARKS[self.step.id]() if self.step.id in REMARKS else ""
        else:
            about = _("All done")
            words = _("Be gentle with me!")
        is_speaking = words and not self.board.tray.tumbling
        remark = Remark(MINNOW, Mood.HAPPY, words, is_named=False) if is_speaking else Remark(MINNOW)
        return BoardHeader(_("First lesson") if game.steps is STEPS else _("More boxes"), about, remark)

    def _main_button(self) -> Button:
        button = partial(Button, "go on", command=Command.ROLL, gold=True, focusable=False)
        if not self.step:
            play = partial(self.go.open, PlayMode(GameMode(YACHT_DICE, MINNOW)))
            return button(play_rival_label(MINNOW), play)
        if not self.step.move:
            return button(_("Go on"), self._skip_ahead, commits=True)
        return self.holding.roll_button(enabled=self.step.move == Roll(self.session.held))

    def _more_button(self) -> Button | None:
        """Return the button for the second part: after the first, and before it on a return visit."""
        game = self.session.game
        if game.steps is not STEPS or (self.step and (game.steps_done or not self._is_return_visit)):
            return None
        start = partial(self.session.jump_to, MORE_BOXES)
        return Button("more boxes", _("More boxes"), start, command=Command.DETAILS, focusable=False)

    def _status(self) -> StatusPanel:
        """Return the panel with the step's instruction, the keys or clicks for it, and an explanation."""
        if not self.step:
            ask = _HOW_TO_ASK[self.keys.device](key=self._key_name(Command.NEXT))
            advice = _("Hint will show the best move, which is not always the most points.")
            if self.session.game.steps is STEPS:
                praise = _("That’s the heart of it! Play Minnow now, or meet the other boxes.")
            else:
                praise = _("You know every box! Now try to beat Minnow.")
            return StatusPanel([Run(praise, STRONG, Tone.BEST)], sentences(ask, advice))
        if self.board.tray.tumbling:
            return StatusPanel([Run(_("Rolling…"), BODY, Tone.MUTED)], is_routine=True)
        line = [Run(self._task(self.step), STRONG, Tone.BEST), Run(self._how(self.step), BODY, Tone.GOOD)]
        return StatusPanel(line, explanation(self.session.game))

    def _task(self, step: Step) -> str:
        """Return the next instruction for a step of the lesson, as in "Hold the dice marked Keep"."""
        return task(step.move, YACHT_DICE, self.session.state.dice, self.session.held)

    def _how(self, step: Step) -> str:
        """Return how to hold a step's dice or choose its box on the device in use, as in "Click each one"."""
        move = step.move
        held = self.session.held
        names = {"next": self._key_name(Command.NEXT), "select": self._key_name(Command.SELECT)}
        if isinstance(move, Score):
            return _HOW_TO_SCORE[self.keys.device](**names)
        if isinstance(move, Roll) and (places := sorted(held - move.held or move.held - held)):
            keys = series(self.keys.key_for(HOLDS[place]) for place in places)
            return _HOW_TO_HOLD[self.keys.device](**names, keys=keys)
        return ""

    def _key_name(self, command: Command) -> str:
        return key_name(self.keys.key_for(command))
