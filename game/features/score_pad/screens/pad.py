"""The score pad's screen, where people who roll real dice write down their scores."""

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
from game.features.score_pad.model import ScorePad
from game.features.score_pad.routes import KeepScore
from game.features.score_pad.screens.cells import Cells
from game.features.score_pad.screens.first_roll import settle_first_roll
from game.features.score_pad.screens.keypad import Keypad
from game.features.score_pad.text import about, next_step, out_of_turn
from game.features.together.routes import ChangePlayers, RememberTable
from game.platform.devices.actions import Command, Device
from game.platform.drawing.styles import BODY
from game.platform.language import _, pgettext
from game.session.events import Event, Jumped, MovedOn, Scored
from game.session.players.people import help_for
from game.session.real_dice import Turn
from game.session.store.games import Saved
from game.session.text.modes import game_title
from game.session.text.spoken_play import rolls_left
from game.ui.buttons import Button
from game.ui.footer import Prompt
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.widget import Widget


class ScorePadScreen(Screen):
    """A board on which any column can be written, from five dice or from points alone, and corrected."""

    def __init__(self, context: Context, route: KeepScore) -> None:
        super().__init__(context)
        pad = ScorePad(context.store, context.clock, route.saved)
        self.pad = pad
        board = Board(self, context, pad.session)
        self.board = board
        board.shown_state = lambda: pad.state
        board.wait_reason = lambda: _("The game is over.") if board.state.finished else ""
        board.explains = lambda is_focus: not is_focus
        board.on_move = self._score
        self._make_effects()
        advisor = PointsAdvisor(context.solver, pad.record.rules)
        self.hints = HintController(board, advisor, lambda: help_for(pad.record.players[pad.state.seat]))
        self.hints.no_dice_text = lambda: _("Enter the five dice first, and then ask for a hint.")
        self._keypad = Keypad(board, pad, self.hints)
        self._cells = Cells(board, pad, self._keypad, self.hints)
        self._was_over = pad.state.finished
        """Whether the game has been over since the screen opened, and so is here to be corrected."""
        Ending(board, self._open_results, lambda: pad.state.finished and not self._was_over)
        pad.session.subscribe(self._hear)
        if self._was_over and not pad.is_won:
            self._cells.focus_last_score()
        self._cell_to_open = route.cell

    def update(self, seconds: float) -> None:
        if cell := self._cell_to_open:
            self._cell_to_open = None
            self._cells.press(*cell)

    def build(self) -> Widget:
        pad = self.pad
        board = self.board
        record = pad.record
        state = pad.state
        header = BoardHeader(game_title(record), about(pad))
        has_turns = len(record.players) > 1 and not state.finished
        plate = TurnPlate(record.players, state.seat) if has_turns else None
        tray = Felt([plate, *self._keypad.widgets()], tray=board.tray)
        focus = None if self.keys.device.points else self.focus
        line, more = next_step(pad, focus, self.keys.device, self.keys.key_for(Command.SELECT))
        status = self.hints.status(StatusPanel([Run(line, BODY)], more))
        box, seat = self._cells.asked_about or (focus, pad.column)
        fresh = ((turn.seat, turn.box),) if (turn := pad.last_correction) else just_written(record)
        view = board.sheet_view()._replace(focus=box, focus_seat=seat, fresh=fresh, rolls_left=pad.rolls_paid)
        if view.turned_to is None:
            view = view._replace(turned_to=pad.column)
        sheet = board.sheet(view, lines=self._cells.lines(), cells=self._cells.cells())
        return board.page(header, tray, status, self._buttons(), sheet)

    def prompts(self) -> list[Prompt]:
        pad = self.pad
        if self._cells.has_focus:
            is_scoring = pad.has_five_dice and pad.column == pad.state.seat
            select = pgettext("verb", "score") if is_scoring else _("select")
            prompts = [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, select)]
        else:
            prompts = [Prompt(Command.FACE, _("dice"))]
            if self.keys.device is Device.GAMEPAD:
                prompts.append(Prompt(Command.SELECT, _("enter")))
        if self.keys.device is not Device.GAMEPAD:  # its button for that is Players, and Right does as well
            prompts += self.board.turning_prompts()
        if pad.faces and not pad.is_won:
            prompts.append(Prompt(Command.ERASE, _("erase"), self._keypad.erase_last))
        elif pad.last_turn and self.keys.device is Device.KEYBOARD and not self._cells.has_focus:
            prompts.append(Prompt(Command.CORRECT, _("correct"), self._cells.focus_last_score))
        return prompts if pad.state.finished else [*prompts, self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def back_prompt(self) -> Prompt:
        return Prompt(Command.BACK, _("back"), self.back) if self._has_strayed else super().back_prompt()

    def back(self) -> None:
        if self.pad.state.finished:
            self._open_results()
        elif self._has_strayed:
            self.pad.reset_rolls_left()
            self._cells.return_to_turn()
        else:
            self.go.home()

    def help(self) -> None:
        self.go.open(Help(self.pad.record.rules))

    @property
    def _has_strayed(self) -> bool:
        """Whether Esc has something to close first: a hint, or a visit to the sheet or to another column."""
        pad = self.pad
        is_on_sheet = self._cells.has_focus and not pad.has_five_dice
        return bool(self.hints.hint) or is_on_sheet or pad.column != pad.session.state.seat

    def _buttons(self) -> list[Widget | None]:
        """Return the three buttons under the tray, which are usually Hint, Players and Undo."""
        pad = self.pad
        state = pad.state
        button = partial(Button, focusable=False, quiet=True, explains=True)
        undo = button("undo turn", _("Undo"), self._undo, command=Command.UNDO, enabled=pad.can_undo)
        if state.finished:
            return [
                None,
                button("see results", _("Results"), self.back, command=Command.BACK, gold=True),
                undo,
            ]
        if self.hints.hint and len(pad.hint_rolls) > 1:
            label = rolls_left(state.rolls_left)
            main = button(
                "rolls left", label, self._cycle_rolls_left, command=Command.ROLLS_LEFT, note=_("change")
            )
        else:
            main = button("players", _("Players"), self._change_players, command=Command.SWITCH)
        return [self.hints.button(pad.has_five_dice), main, undo]

    def _make_effects(self) -> None:
        board = self.board
        state = self.pad.session.state
        board.effects[:] = [
            Sounds(board.parts),
            Narrator(board.context.speech, self.pad.record.players, state),
            Celebration(board.parts),
            FlyingPoints(board.parts, state),
        ]

    def _score(self, move: Move) -> None:
        assert isinstance(move, Score)
        settle_first_roll(self.board, self.pad, partial(self._write, move.box), move.box)

    def _write(self, box: str) -> None:
        pad = self.pad
        pad.write(Turn(pad.state.seat, box, pad.faces, first=bool(pad.first)))

    def _undo(self) -> None:
        present = self.pad.state.present
        if not self.pad.can_undo:
            self.board.refuse(_("There is nothing to take back yet."))
        elif self.pad.undo():
            self.go.say(_("Undone."))
            if self.pad.state.present != present:
                self.go.open(RememberTable(self.pad.record))

    def _change_players(self) -> None:
        self.go.open(ChangePlayers(self.pad.record, self.pad.change_to))

    def _cycle_rolls_left(self) -> None:
        """Step the number of rolls that the hint assumes are left, and show the hint for the new number."""
        self.pad.cycle_rolls_left()
        self.hints.clear()
        self.hints.ask()

    def _open_results(self) -> None:
        self.go.open(GameOver(self.pad.record))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored | Jumped):
            self._was_over &= self.pad.state.finished
        if isinstance(event, Scored) and self.pad.was_out_of_turn:
            self.go.say(out_of_turn(self.pad.record.players[event.before.seat]))
        elif isinstance(event, Jumped):
            self._make_effects()  # the players may have changed
        elif isinstance(event, MovedOn):
            self.go.open(KeepScore(Saved(self.pad.record)))
            self.go.say(_("This game had moved on in another window. Here it is now."))
