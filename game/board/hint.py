"""A hint: the best move, and why it beats the player's own choice or the runner-up."""

from typing import NamedTuple

import ai
from engine import Move, Roll
from game.board.sheet import Tag
from game.platform.drawing.styles import STRONG
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.session.text import reviews
from game.ui.phrase import Run, cap


class Hint(NamedTuple):
    best: ai.Choice
    against: Move | None = None
    """What the player had chosen."""
    reason: str = ""
    """It is empty while the solver is still at work on it."""

    @property
    def keep(self) -> frozenset[int]:
        move = self.best.move
        return move.held if isinstance(move, Roll) else frozenset()

    @property
    def box(self) -> str | None:
        return self.best.option.box.id if self.best.option else None

    @property
    def tag(self) -> Tag | None:
        return Tag(self.box, _("best")) if self.box else None


def hint_runs(hint: Hint, key: str, theme: Theme) -> list[Run]:
    """``key`` is the one that would now do what the hint says, if any."""
    return [cap(key, theme.gold), Run(reviews.instruct(hint.best), STRONG, theme.gold)]
