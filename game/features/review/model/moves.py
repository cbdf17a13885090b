"""The ranked moves of one position, with the one that the player has selected."""

from collections.abc import Iterator

import ai
from ai.odds import prepare_champion
from ai.target import EQUAL_CHANCES
from ai.turn import EQUAL
from engine import Move, State

BEST_SHOWN = 5

WinChances = dict[Move, float]
"""The chance to win after each move of a position, by the `ai.Choice.move` that stands for it."""


def work_out_wins(state: State, chances: WinChances) -> Iterator[None]:
    """Fill an empty dict with the chance to win after each move of a game for two, a little at a time."""
    if not chances:
        yield from prepare_champion(state.sheet, state.other_sheets)
        choices = ai.rank_to_win(state.position, state.other_sheets)
        chances |= {choice.move: min(1, choice.expected) for choice in choices}


class RankedMoves:
    """A position's legal moves, best first. One is selected, and the coach's reason answers that one."""

    def __init__(
        self, state: State, target: int | None, wins: WinChances, played: Move | None = None
    ) -> None:
        """Rank the moves by average score or by a target's chance. Select any ``played``, or the best."""
        self.state = state
        self.target = target
        self.wins = wins
        """The chance to win after each move. It is empty until worked out, and unless the game is for two."""
        self.choices = ai.rank(state.position) if target is None else ai.rank_to_reach(state.position, target)
        self.best = self.choices[0]
        self.played = self._choice_for(played) if played else None
        self.select(played or self.best.move)

    @property
    def is_for_two(self) -> bool:
        return len(self.state.sheets) == 2

    @property
    def is_best_selected(self) -> bool:
        """Whether the selected move is the best, or equal to it."""
        return not self.cost(self.selected)

    @property
    def shown(self) -> list[ai.Choice]:
        """The five best moves, then the played and the selected move if they rank lower."""
        others = (each for each in self.choices[BEST_SHOWN:] if each in (self.played, self.selected))
        return [*self.choices[:BEST_SHOWN], *others]

    def cost(self, choice: ai.Choice) -> float:
        """Return how far a move falls short of the best, which is 0 for an equal move."""
        lost = self.best.expected - choice.expected
        return lost if lost > (EQUAL if self.target is None else EQUAL_CHANCES) else 0

    def select(self, move: Move) -> None:
        """Select a legal move. ``move`` keeps the very dice that it holds, of several with one face."""
        self.move = move
        self.selected = self._choice_for(move)
        self.reason = ai.reason_for(self.state.position, self.selected, self.target)

    def step(self, by: int) -> None:
        """Select the next move in the ranking (1), or the one that is shown above the selected one (-1)."""
        among = self.choices if by > 0 else self.shown
        self.select(among[(among.index(self.selected) + by) % len(among)].move)

    @property
    def has_parts(self) -> bool:
        """Whether there are two moves whose points can be split into parts."""
        return self.target is None and len(self.choices) > 1

    def compare(self) -> ai.Comparison:
        """Compare the best move with the selected one, or with the second best if the best is selected."""
        other = self.choices[1] if self.selected is self.best else self.selected
        return ai.compare(self.state.position, self.best, other)

    def _choice_for(self, move: Move) -> ai.Choice:
        return next(choice for choice in self.choices if choice.matches(move))
