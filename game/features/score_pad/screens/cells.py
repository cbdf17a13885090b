"""The part of the score pad's screen that lets any cell of the sheet be chosen, written and corrected."""

from collections.abc import Callable
from functools import partial

from engine import Box, IllegalMoveError, Score
from game.board.board import Board
from game.board.hint import HintController
from game.board.speech import line_state
from game.features.score_pad import text
from game.features.score_pad.model import ScorePad
from game.features.score_pad.routes import AskPoints
from game.features.score_pad.screens.first_roll import write_points
from game.features.score_pad.screens.keypad import Keypad
from game.features.score_pad.widgets import Cell
from game.platform.devices.actions import Action, Device, Press
from game.platform.language import _
from game.session.real_dice import Turn, sheet_before, turn_in
from game.session.text.names import box_name, player_name
from game.ui.choosers import cycled
from game.ui.control import Pressable
from game.ui.screen import Controller
from game.ui.widget import Widget


class Cells(Controller):
    """The controller for the pad's sheet. The focus picks a box, and the pad's column says whose it is.

    A press on an open cell scores the five dice there, or with fewer asks for its points. A press on a filled
    cell asks for the right points.
    """

    def __init__(self, board: Board, pad: ScorePad, keypad: Keypad, hints: HintController) -> None:
        self._board = board
        self._screen = board.screen
        self._pad = pad
        self._keypad = keypad
        self._hints = hints
        self._boxes = {box.id: box for box in pad.record.rules.boxes}
        self.asked_about: tuple[str, int] | None = None
        """The box and the seat whose points a dialog is asking for."""
        self._screen.parts.insert(self._screen.parts.index(board), self)  # the board would take every arrow

    @property
    def has_focus(self) -> bool:
        return self._screen.focus in self._boxes

    def enter(self) -> None:
        self.asked_about = None

    def focus_last_score(self) -> None:
        """Put the focus on the score that was written last, as a start for finding a wrong one."""
        if turn := self._pad.last_turn:
            self._use_column(turn.seat)
            self._screen.focus_on(turn.box)
        else:
            self._board.refuse(_("There is nothing to correct yet."))

    def return_to_turn(self) -> None:
        """Go back to the column whose turn is due."""
        self._pad.column = self._pad.session.state.seat
        self._screen.focus = None
        self._keypad.show_entry()

    def take(self, action: Action) -> bool:
        """Move among the cells for Tab or an arrow. With five dice, the board moves among their boxes."""
        if not isinstance(action, Press) or not (action.direction or action.step):
            return False
        across, down = action.direction or (0, 0)
        if across:
            self._move_across(across)
        elif self._board.most_points and self._pad.column == self._board.state.seat:
            return False
        else:
            self._move_down(down or action.step, only_open=not down)
        return True

    def lines(self) -> dict[str, Widget]:
        """Return the control for each line of the sheet. A box's presses its cell in the column in use."""
        lines = self._board.line_controls()
        for box in self._boxes.values():
            line = lines[box.id]
            assert isinstance(line, Pressable)
            line.press = partial(self.press, box, self._pad.column)
            line.spoken = partial(self._words, box, self._pad.column)
        return lines

    def cells(self) -> dict[tuple[str, int], Widget]:
        """Return a control for each cell, by its box's id and its seat, for a pointer to press."""
        return {
            (box.id, seat): Cell(
                f"cell {box.id} {seat}",
                text.cell_title(self._pad.record, box, seat),
                partial(self.press, box, seat),
                focusable=False,
                quiet=True,
                commits=True,
                spoken=partial(self._words, box, seat),
            )
            for box in self._boxes.values()
            for seat in range(len(self._pad.record.players))
        }

    def _words(self, box: Box, seat: int) -> list[str]:
        """Return what speech says of a cell: whose it is, its box, and what it holds or would get."""
        state = self._pad.state
        position = state.position._replace(sheet=state.sheets[seat])
        name = player_name(self._pad.record.players[seat]) if len(state.sheets) > 1 else ""
        return [name, box_name(box), line_state(box.id, position)]

    def _move_across(self, by: int) -> None:
        """Go to the next column (1) or the one before (-1). Left of the first are a gamepad's dice keys."""
        pad = self._pad
        screen = self._screen
        has_keys = screen.keys.device is Device.GAMEPAD and not pad.has_five_dice and not pad.state.finished
        if has_keys and by < 0 and not pad.column:
            self.return_to_turn()
            return
        box = screen.focus if self.has_focus else None
        self._use_column(cycled(range(len(pad.record.players)), pad.column, by))
        most_points = self._board.most_points if pad.column == pad.state.seat else None
        if most_points and all(option.box.id != box for option in self._board.position.options()):
            box = most_points.box.id
        screen.focus_on(box or self._rows(only_open=True)[0])

    def _move_down(self, by: int, only_open: bool) -> None:
        focus = self._screen.focus
        if focus not in self._boxes:
            self._screen.focus_on(self._rows(only_open=True)[min(0, by)])
            return
        rows = self._rows(only_open)
        ring = [box for box in self._rows(only_open=False) if box in rows or box == focus]
        self._screen.focus_on(cycled(ring, focus, by))

    def _rows(self, only_open: bool) -> list[str]:
        """List the ids of the boxes from the top: all, or those that the column may fill next, if any."""
        sheet = self._pad.state.sheets[self._pad.column]
        boxes = (sheet.next_boxes if only_open else None) or sheet.rules.boxes
        return [box.id for box in sorted(boxes, key=lambda box: not box.face)]

    def _use_column(self, seat: int) -> None:
        if seat != self._pad.column:
            self._pad.column = seat
            self._hints.clear()
            self._board.enter()

    def press(self, box: Box, seat: int) -> None:
        """Score the five dice in a cell, or else ask for its points."""
        pad = self._pad
        record = pad.record
        turn = turn_in(record, seat, box.id)
        sheet = sheet_before(record, turn) if turn else record.state.sheets[seat]
        ask = partial(
            AskPoints,
            text.cell_title(record, box, seat),
            text.points_question(sheet, box),
            sheet.writable_points(box),
            over=self._board.below_tray,
        )
        if turn:
            correct = partial(self._correct, turn)
            erase = None if pad.is_won else partial(self._change, partial(pad.erase, turn))
            self.asked_about = box.id, seat
            self._screen.go.open(ask(correct, turn.points, erase))
        elif pad.is_won:
            self._board.refuse(self._board.wait_reason())
        elif seat in pad.state.away:
            self._board.refuse(text.has_left(record.players[seat]))
        elif pad.has_five_dice:
            self._use_column(seat)
            self._board.attempt(Score(box.id))
        elif reason := text.why_not_due(sheet, box):
            self._board.refuse(reason)
        else:
            write = partial(self._write, Turn(seat, box.id))
            self.asked_about = box.id, seat
            self._screen.go.open(ask(write))

    def _write(self, turn: Turn, points: int) -> None:
        write_points(self._board, self._pad, turn._replace(points=points))

    def _correct(self, turn: Turn, points: int) -> None:
        self._change(partial(self._pad.correct, turn, points))

    def _change(self, change: Callable[[], object]) -> None:
        """Change an earlier turn, or say which later one that would spoil."""
        try:
            change()
        except IllegalMoveError as error:
            self._board.refuse(text.would_spoil(error, self._pad.record.rules))
