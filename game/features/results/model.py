"""What to suggest after a game that one person has played."""

from enum import Enum, auto
from typing import NamedTuple

from game.session.players.rivals import RIVALS, Rival

_STRUGGLING = 80
"""An accuracy below this."""


class Advice(Enum):
    MOVE_UP = auto()
    EASE_OFF = auto()
    PRACTISE = auto()
    REMATCH = auto()
    DEFEND = auto()
    BEAT_IT = auto()


class NextStep(NamedTuple):
    advice: Advice
    rival: Rival | None = None
    """Whom it is about."""

    @property
    def is_another_game(self) -> bool:
        return self.advice in (Advice.MOVE_UP, Advice.EASE_OFF)

    @property
    def is_a_rematch(self) -> bool:
        return self.advice in (Advice.REMATCH, Advice.DEFEND, Advice.BEAT_IT)


def next_step(rival: Rival | None, won: bool, has_beaten: bool, accuracy: float) -> NextStep:
    """``has_beaten`` says whether the player has ever beaten this rival. `RIVALS` has the weakest first."""
    ladder = list(RIVALS.values())
    struggling = accuracy < _STRUGGLING
    if not rival:
        return NextStep(Advice.PRACTISE if struggling else Advice.BEAT_IT)
    rung = ladder.index(rival)
    if won:
        return (
            NextStep(Advice.MOVE_UP, ladder[rung + 1])
            if ladder[rung + 1 :]
            else NextStep(Advice.DEFEND, rival)
        )
    if struggling and rung and not has_beaten:
        return NextStep(Advice.EASE_OFF, ladder[rung - 1])
    return NextStep(Advice.PRACTISE if struggling else Advice.REMATCH, rival)
