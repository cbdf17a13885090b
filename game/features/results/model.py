"""Choosing what to suggest next, after a game that one person has played."""

from enum import Enum, auto
from typing import NamedTuple

from game.session.players.rivals import RIVALS, Rival

_LOW_ACCURACY = 80
"""The accuracy below which a player is offered practice or a weaker rival."""


class Advice(Enum):
    """A kind of suggestion after a game, such as a stronger rival, practice or a rematch."""

    MOVE_UP = auto()
    EASE_OFF = auto()
    PRACTISE = auto()
    REMATCH = auto()
    DEFEND = auto()
    BEAT_IT = auto()


class NextStep(NamedTuple):
    """A suggestion of what to play next."""

    advice: Advice
    rival: Rival | None = None
    """The rival that the suggestion is about, or None after a solo game."""

    @property
    def is_another_game(self) -> bool:
        """Whether the suggestion is a game against a different rival."""
        return self.advice in (Advice.MOVE_UP, Advice.EASE_OFF)

    @property
    def is_a_rematch(self) -> bool:
        """Whether the suggestion is to play the same mode again."""
        return self.advice in (Advice.REMATCH, Advice.DEFEND, Advice.BEAT_IT)


def next_step(rival: Rival | None, won: bool, has_beaten: bool, accuracy: float) -> NextStep:
    """Choose what to suggest after a game against a rival, or after a solo game if there is none.

    ``has_beaten`` says whether the player has ever beaten this rival.
    """
    weakest_first = list(RIVALS.values())
    struggling = accuracy < _LOW_ACCURACY
    if not rival:
        return NextStep(Advice.PRACTISE if struggling else Advice.BEAT_IT)
    level = weakest_first.index(rival)
    if won:
        return (
            NextStep(Advice.MOVE_UP, weakest_first[level + 1])
            if weakest_first[level + 1 :]
            else NextStep(Advice.DEFEND, rival)
        )
    if struggling and level and not has_beaten:
        return NextStep(Advice.EASE_OFF, weakest_first[level - 1])
    return NextStep(Advice.PRACTISE if struggling else Advice.REMATCH, rival)
