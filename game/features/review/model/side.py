"""The data for one of the two games that the side-by-side screen compares."""

from itertools import groupby
from typing import NamedTuple

from ai import Review
from engine import Move, Player, Record, Step


class Side(NamedTuple):
    """One of two games that are compared side by side: its first player's decisions, grouped by turn."""

    record: Record
    player: Player
    turns: tuple[tuple[Step, ...], ...]
    """The decisions of each turn."""
    is_par: bool
    review: Review | None = None
    """The grades of the decisions, once they have been worked out."""

    @classmethod
    def of(cls, record: Record, player: Player, is_par: bool = False) -> "Side":
        decisions = (step for step in record.steps() if step.before.dice and step.seat == 0)
        turns = groupby(decisions, lambda step: step.before.sheet.turns_played)
        return cls(record, player, tuple(tuple(steps) for _turn, steps in turns), is_par)

    def moves(self, turn: int) -> list[Move]:
        """Return the moves of a turn, counting turns from 0."""
        return [step.move for step in self.turns[turn]]
