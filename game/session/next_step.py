"""What to suggest playing next, which the results and the menu both show."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.session.modes import GameMode
from game.session.players.rivals import RIVALS, Rival
from game.session.store.stats import Stats

RECENT_GAMES = 4
"""How many games against a rival count. With no win in so many, a gentler rival is offered."""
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
    def is_different_rival(self) -> bool:
        """Whether the suggestion is a game against a different rival."""
        return self.advice in (Advice.MOVE_UP, Advice.EASE_OFF)

    @property
    def is_a_rematch(self) -> bool:
        """Whether the suggestion is to play again with the same rules and the same rival, if any."""
        return self.advice in (Advice.REMATCH, Advice.DEFEND, Advice.BEAT_IT)


def next_step(rival: Rival | None, outcomes: Sequence[int], accuracy: float) -> NextStep:
    """Return what to suggest playing next: a stronger or weaker rival, practice, or the same again.

    ``rival`` is None after a solo game. ``outcomes`` are those of the player's `RECENT_GAMES` against that
    rival, from the game just played backwards: 1 for a win, 0 for a draw and -1 for a loss.
    """
    weakest_first = list(RIVALS.values())
    struggling = accuracy < _LOW_ACCURACY
    if not rival:
        return NextStep(Advice.PRACTISE if struggling else Advice.BEAT_IT)
    level = weakest_first.index(rival)
    if outcomes[0] == 1:
        return (
            NextStep(Advice.MOVE_UP, weakest_first[level + 1])
            if weakest_first[level + 1 :]
            else NextStep(Advice.DEFEND, rival)
        )
    if level and 1 not in outcomes and (struggling or len(outcomes) == RECENT_GAMES):
        return NextStep(Advice.EASE_OFF, weakest_first[level - 1])
    return NextStep(Advice.PRACTISE if struggling else Advice.REMATCH, rival)


def change_of_rival(mode: GameMode, stats: Stats) -> NextStep | None:
    """Return the gentler or stronger rival that the results of the player's latest game suggested.

    It is None if they suggested neither, or if that game was not in this mode.
    """
    latest = stats.latest_own_game()
    if not (mode.rival and latest and latest.board == mode.board):
        return None
    accuracy = 100 if latest.accuracy is None else latest.accuracy
    step = next_step(mode.rival, stats.outcomes(mode.rival.id, RECENT_GAMES) or [0], accuracy)
    return step if step.is_different_rival else None
