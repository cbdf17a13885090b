"""Asking the player to confirm a move that looks like a mistake, and undoing the last score."""

from collections.abc import Callable
from functools import partial

from engine import Move, Position, Roll, Score
from engine.scoring import is_yacht
from game.board.advice import MoveWarning
from game.board.board import Board
from game.board.coach_card import CoachCard
from game.board.hint import HintController
from game.board.next_step import is_worth_keeping
from game.platform.database.settings import CONFIRM_ZERO
from game.platform.devices.actions import Command
from game.platform.language import _, pgettext
from game.session.computer import most_points
from game.session.players.people import Help
from game.session.text import narration
from game.session.text.coach import instruct
from game.session.text.names import box_name
from game.ui.buttons import Button
from game.ui.routes import Answer, Question


class SecondLook:
    """Asks the player to confirm a move that looks like a mistake, and supplies the Undo button."""

    def __init__(
        self, board: Board, hints: HintController, matters: Callable[[], bool] = lambda: True
    ) -> None:
        """Replace the board's ``on_move`` callback, so that each move is checked before it is played.

        No warning is given while ``matters`` returns False, meaning that a mistake can no longer cost
        anything.
        """
        self._board = board
        self._hints = hints
        self._matters = matters
        self.undo_warning: Callable[[], MoveWarning | None] = lambda: None
        """Gives anything that the player should know before a box is taken back."""
        board.on_move = self._check

    def undo(self) -> None:
        """Take back the box that has just been scored, or say why that cannot be done."""
        board = self._board
        if not board.session.game.can_undo:
            board.refuse(_("Undo takes back a box just scored, until the next roll."))
        elif warning := self.undo_warning():
            answers = Answer("keep", _("Keep it")), Answer("undo", _("Undo"), self._take_back, Command.UNDO)
            board.screen.go.open(Question(warning.title, warning.text, answers, board.below_tray))
        else:
            self._take_back()

    def undo_button(self) -> Button:
        return Button(
            "undo box",
            _("Undo"),
            self.undo,
            command=Command.UNDO,
            enabled=self._board.session.game.can_undo,
            focusable=False,
            quiet=True,
            explains=True,
        )

    def _take_back(self) -> None:
        self._board.context.speech.say(pgettext("spoken", "Taken back"))
        self._board.session.undo()

    def _check(self, move: Move) -> None:
        """Play a person's move. If it looks like a mistake, first ask them in a dialog to confirm it."""
        board = self._board
        hints = self._hints
        has_advice = hints.allowed() is not Help.NONE and not hints.advisor.wait_text()
        coached = has_advice and hints.allowed() is Help.COACH and bool(board.state.dice)
        if coached and not board.session.mark_hinted(board.state.seat):  # the coach's silence is advice too
            return
        if not (warning := self._warning(move, has_advice, coached)):
            board.play(move)
            return
        onward = _("Roll anyway") if isinstance(move, Roll) else _("Play it")
        answers = [
            Answer("think-again", _("Think again")),
            Answer("play-it", onward, partial(board.play, move)),
        ]
        if warning.reason:
            answers.append(Answer("why", _("Figures"), partial(hints.compare, move), Command.HINT))
        card = partial(CoachCard, warning.reason) if warning.reason else None
        board.screen.go.open(Question(warning.title, warning.text, answers, board.below_tray, card))

    def _warning(self, move: Move, has_advice: bool, coached: bool) -> MoveWarning | None:
        position = self._board.position
        hint = self._hints.hint
        if not position.dice or not self._matters() or (hint and hint.best.matches(move)):
            return None
        if has_advice and (warning := self._hints.advisor.warning(position, move, coached)):
            return warning
        if isinstance(move, Score):
            if hint and not hint.box and not (self._board.chosen or self._board.screen.keys.device.points):
                # The box is a lone one, which has the focus although the hint says to roll.
                return MoveWarning(_("Score instead?"), _("The hint says: {move}", move=instruct(hint.best)))
            return zero_warning(position, move, self._board.context.settings[CONFIRM_ZERO])
        if is_worth_keeping(position):
            title = _("Roll away five alike?") if is_yacht(position.dice) else _("Roll away five in a row?")
            return MoveWarning(title, narration.would_score(most_points(position)))
        if hint and self._hints.is_on_hinted_box:
            return MoveWarning(_("Roll instead?"), _("The hint says: {move}", move=instruct(hint.best)))
        return None


def zero_warning(position: Position, move: Score, when: str) -> MoveWarning | None:
    """Return a warning such as "A zero in Sixes?" if the move scores an avoidable zero, or else None.

    ``when`` is the player's setting: "never" gives no warning, and "rolls-left" gives one only if the player
    could still roll again.
    """
    sheet, _dice, rolls_left = position
    option = position.option(move.box)
    if when == "never" or (when == "rolls-left" and not rolls_left) or option.points:
        return None
    title = _("A zero in {box}?", box=box_name(option.box))
    best = most_points(position)
    if best.points:
        return MoveWarning(title, narration.would_score(best))
    if rolls_left and sheet.turns_left == 1 and not option.gain:
        return MoveWarning(title, _("You can still roll, and the last box cannot be taken back."))
    return None
