"""A game that is played on from a position with fresh dice, and is never stored."""

import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from engine import Player, Record, Roll, State, apply

_SEED_BYTES = 16


@dataclass(frozen=True)
class Variation(Record):
    """A record that begins in the middle of a game. Its first move is a roll that leads to ``start``."""

    start: State = field(kw_only=True)

    @classmethod
    def of(cls, players: tuple[Player, ...], state: State) -> "Variation":
        """Return a game at a state's sheets and dice, in which every later roll comes from a new seed."""
        seed = secrets.token_hex(_SEED_BYTES)
        return cls(state.rules, seed, players, (Roll(),), start=replace(state, seed=seed))

    @cached_property
    def states(self) -> tuple[State, ...]:
        unrolled = replace(self.start, dice=(), rolls_left=self.rules.rolls)
        return (unrolled, *accumulate(self.moves[1:], apply, initial=self.start))
