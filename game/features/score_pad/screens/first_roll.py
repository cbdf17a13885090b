"""The part of the score pad's screen that asks whether the dice came on the first roll."""

from collections.abc import Callable
from functools import partial

from game.board.board import Board
from game.features.score_pad.model import ScorePad
from game.features.score_pad.text import if_first_roll
from game.platform.language import _
from game.ui.routes import Answer, Question


def settle_first_roll(board: Board, pad: ScorePad, then: Callable[[], object], box: str = "") -> None:
    """Ask whether the five dice came on the first roll, and call ``then`` unless that wins the game.

    Nothing is asked if it has been answered, or if it makes no difference: in ``box``, or with none in any.
    """
    pays = any(box in ("", option.box.id) for option in pad.served_options)
    answer = partial(_take_answer, pad, then)
    if pad.first is not None or not (pays or pad.could_win):
        then()
    elif pad.record.rules.rolls == 1:
        answer(True)
    else:
        answers = (
            Answer("no", _("No"), partial(answer, False)),
            Answer("yes", _("Yes"), partial(answer, True)),
        )
        board.screen.go.open(Question(_("On the first roll?"), if_first_roll(pad), answers, board.below_tray))


def _take_answer(pad: ScorePad, then: Callable[[], object], first: bool) -> None:
    if not (first and pad.could_win):
        pad.first = first
        then()
    elif pad.win():
        pad.session.reveal()
