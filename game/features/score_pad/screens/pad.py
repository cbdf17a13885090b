"""The score pad's screen, where people who roll real dice enter each turn's five dice and its box."""

from functools import partial

from engine import Move, Score
from game.board.advice import PointsAdvisor
from game.board.board import Board
from game.board.effects.celebration import Celebration
from game.board.effects.flying_points import FlyingPoints
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.ending import Ending
from game.board.felt import Felt, TurnPlate
from game.board.header import BoardHeader, just_written
from game.board.hint import HintController
from game.board.status_panel import StatusPanel
from game.context import Context
from game.features.results.routes import GameOver
from game.features.score_pad.controllers import Corrector, Keypad
from game.features.score_pad.model import ScorePad
from game.features.score_pad.routes import KeepScore
from game.features.score_pad.text import about, next_step
from game.platform.devices.actions import Command, Device
from game.platform.drawing.styles import BODY
from game.platform.language import _, pgettext
from game.session.events import Event, MovedOn, Scored
from game.session.players.people import help_for
from game.session.real_dice import Turn
from game.session.store.games import Saved
from game.session.text.modes import game_title
from game.session.text.spoken_play import rolls_left
from game.ui.buttons import Button
from game.ui.control import Pressable
from game.ui.footer import Prompt
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.widget import Widget


class ScorePadScreen(Screen):
    """A board on which real dice are entered and scored, with hints and corrections."""

    def __init__(self, context: Context, route: KeepScore) -> None:
        super().__init__(context)
        pad = ScorePad(context.store.games, context.clock, route.saved)
        self.pad = pad
        board = Board(self, context, pad.session)
        self.board = board
        board.shown_state = lambda: pad.entry.state
        board.wait_reason = lambda: _("The game is over.") if board.state.finished else ""
        board.explains = lambda is_focus: not is_focus
        board.on_move = self._score
        board.effects = [
            Sounds(board.parts),
            Narrator(context.speech, pad.record.players, pad.state),
            Celebration(board.parts),
            FlyingPoints(board.parts, pad.state),
        ]
        advisor = PointsAdvisor(context.solver, pad.record.rules)
        self.hints = HintController(board, advisor, lambda: help_for(pad.session.player))
        self.hints.no_dice_text = lambda: _("Enter the five dice first, and then ask for a hint.")
        self._keypad = Keypad(board, pad, self.hints)
        self._corrector = Corrector(board, pad, self._keypad)
        self._has_just_ended = False
        Ending(board, self._open_results, lambda: self._has_just_ended)
        pad.session.subscribe(self._hear)
        if pad.state.finished:  # a finished game is opened only to be corrected
            self._corrector.choose()

    def build(self) -> Widget:
        record = self.pad.record
        state = self.board.state
        header = BoardHeader(game_title(record), about(self.pad))
        has_turns = len(record.players) > 1 and not state.finished
        plate = TurnPlate(record.players, state.seat) if has_turns else None
        tray = Felt([plate, *self._keypad.widgets()], tray=self.board.tray)
        line, more = next_step(
            self.pad, self._shown_focus, self.keys.device, self.keys.key_for(Command.SELECT)
        )
        status = self.hints.status(StatusPanel([Run(line, BODY)], more))
        return self.board.page(header, tray, status, self._buttons(), self._sheet())

    def prompts(self) -> list[Prompt]:
        entry = self.pad.entry
        turning = self.board.turning_prompts()
        if self.pad.is_choosing:
            return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("correct")), *turning]
        if entry.state.finished:
            return [self.back_prompt()]
        if entry.is_complete:
            prompts = [Prompt(Command.NEXT, _("box")), Prompt(Command.SELECT, pgettext("verb", "score"))]
        else:
            prompts = [Prompt(Command.FACE, _("dice"))]
            if self.keys.device is Device.GAMEPAD:
                prompts.append(Prompt(Command.SELECT, _("enter")))
        prompts += [*turning, Prompt(Command.ERASE, _("erase"), self._keypad.erase_last)]
        return prompts if entry.is_correction else [*prompts, self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def back(self) -> None:
        if self._corrector.is_active:
            self._corrector.cancel()
        elif self.hints.hint:
            self.pad.set_faces(self.pad.entry.faces)  # forgets the rolls left that the hint was for
            self._keypad.show_entry()
        elif self.pad.state.finished:
            self._open_results()
        else:
            self.go.home()

    def help(self) -> None:
        self.go.open(Help(self.pad.record.rules))

    @property
    def _shown_focus(self) -> str | None:
        """The id of the control to draw as focused, or None while the player uses a mouse or touch."""
        return None if self.keys.device.points else self.focus

    def _sheet(self) -> Widget:
        board = self.board
        view = board.sheet_view()._replace(focus=self._shown_focus)
        if self.pad.entry.is_correction:
            return board.sheet(self._corrector.rewound(view), lines=self._lines(), adjust_view=None)
        view = view._replace(fresh=just_written(self.pad.record))
        return board.sheet(view, lines=self._lines(), cells=self._corrector.cells())

    def _lines(self) -> dict[str, Widget]:
        """Return a mapping from each sheet line's id to its control, or {} while picking a score to correct.

        Until five dice are entered, pressing a box only shows a reminder to enter them.
        """
        board = self.board
        if self.pad.is_choosing:
            return {}
        lines = board.line_controls()
        if not (self.pad.entry.is_complete or board.wait_reason()):
            for box in board.state.rules.boxes:
                line = lines[box.id]
                assert isinstance(line, Pressable)
                line.press = partial(board.refuse, _("Enter the five dice first, and then choose a box."))
        return lines

    def _buttons(self) -> list[Widget | None]:
        """Return the three buttons under the tray, usually Hint, Correct and Undo, with None for a gap."""
        entry = self.pad.entry
        state = entry.state
        button = partial(Button, focusable=False, quiet=True, explains=True)
        if self._corrector.is_active:
            return [None, button("stop correcting", _("Cancel"), self.back, command=Command.BACK), None]
        correct = partial(button, "correct turn", press=self._corrector.choose, command=Command.CORRECT)
        if state.finished:
            results = button(
                "see results", _("Results"), self._open_results, command=Command.SELECT, gold=True
            )
            return [correct(_("Correct")), results, None]
        if self.hints.hint and state.rules.rolls > 1:
            label = rolls_left(state.rolls_left)
            main = button("rolls left", label, self._cycle_rolls_left, command=Command.ROLLS_LEFT)
        else:
            main = correct(_("Correct a turn"), enabled=entry.number > 0)
        undo = button(
            "undo turn", _("Undo"), self._corrector.undo, command=Command.UNDO, enabled=entry.number > 0
        )
        return [self.hints.button(entry.is_complete), main, undo]

    def _score(self, move: Move) -> None:
        assert isinstance(move, Score)
        turn = Turn(self.pad.entry.faces, move.box)
        if self.pad.entry.is_correction:
            self._corrector.submit(turn)
        else:
            self.pad.write(turn)

    def _cycle_rolls_left(self) -> None:
        """Step the number of rolls that the hint assumes are left, and show the hint for the new number."""
        self.pad.cycle_rolls_left()
        self.hints.clear()
        self.hints.ask()

    def _open_results(self) -> None:
        self.go.open(GameOver(self.pad.record))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored):
            self._has_just_ended = event.after.finished
        elif isinstance(event, MovedOn):
            self.go.open(KeepScore(Saved(self.pad.record)))
            self.go.say(_("This game had moved on in another window. Here it is now."))
