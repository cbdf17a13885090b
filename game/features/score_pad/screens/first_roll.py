"""The part of the score pad's screen that asks whether the dice came on the first roll."""

from collections.abc import Callable
from functools import partial

from engine import Dice
from game.board.board import Board
from game.features.score_pad.model import ScorePad
from game.features.score_pad.routes import AskPoints
from game.features.score_pad.text import if_first_roll, would_win
from game.platform.language import _
from game.session.real_dice import Turn
from game.ui.routes import Answer, Question

Then = Callable[[], object]


def settle_first_roll(board: Board, pad: ScorePad, then: Then, box: str = "") -> None:
    """Ask whether the five dice came on the first roll, and call ``then`` unless that wins the game.

    Nothing is asked if it has been answered, or if it makes no difference: in ``box``, or with none in any.
    """

    def go_on(first: bool) -> None:
        pad.first = first
        then()

    pays = any(box in ("", option.box.id) for option in pad.served_options)
    if pad.first is not None or not (pays or pad.could_win):
        then()
    else:
        if_yes = partial(_win, pad, pad.state.seat, pad.faces) if pad.could_win else partial(go_on, True)
        _ask(board, if_first_roll(pad), partial(go_on, False), if_yes)


def write_points(board: Board, pad: ScorePad, turn: Turn) -> None:
    """Write a turn that has no dice. If its points show five alike, ask first whether they won the game."""
    if winning := pad.winning_dice(turn):
        if_yes = partial(_win_with_one_of, board, pad, turn.seat, winning)
        _ask(board, would_win(pad.record.players[turn.seat]), partial(pad.write, turn), if_yes)
    else:
        pad.write(turn)


def _ask(board: Board, outcome: str, if_no: Then, if_yes: Then) -> None:
    if board.state.rules.rolls == 1:
        if_yes()
    else:
        answers = Answer("no", _("No"), if_no), Answer("yes", _("Yes"), if_yes)
        board.screen.go.open(Question(_("On the first roll?"), outcome, answers, board.below_tray))


def _win_with_one_of(board: Board, pad: ScorePad, seat: int, winning: list[Dice]) -> None:
    """End the game with five alike, whose face is asked for if the points leave it open."""
    by_face = {dice[0]: dice for dice in winning}
    if len(winning) == 1:
        _win(pad, seat, winning[0])
    else:
        ask = AskPoints(
            _("Five alike on the first roll!"),
            _("Which number did the dice show?"),
            list(by_face),
            lambda face: _win(pad, seat, by_face[face]),
            over=board.below_tray,
            refusal=_("Pick a number below."),
        )
        board.screen.go.open(ask)


def _win(pad: ScorePad, seat: int, dice: Dice) -> None:
    if pad.win(seat, dice):
        pad.session.reveal()
