"""Head starts that make a game even.

A player's accuracy is the share of perfect play's average that their choices keep. So it gives the score that
they can expect, whatever their luck has been.
"""

from collections.abc import Sequence
from statistics import fmean

import ai
from engine import Record, Rules
from engine.record_json import HEAD_STARTS
from game.features.together.model.plan import Plan, key_of
from game.features.together.model.strength import Strength

_SHARE_OF_GAP = 1.04
"""The head start that evens a game, as a share of the gap between two averages. See docs/strategy.md."""
_SHARE_WITH_YACHT_BONUS = 0.94
"""It is less if part of the stronger player's average comes from a few huge scores, which each win once."""


def head_starts_for(plan: Plan, strengths: Sequence[Strength]) -> dict[str, int]:
    """Return each player's head start by their key. The solver's table for the rules must be ready.

    It is what makes them even with the strongest, unless it has been set by hand.
    """
    fair = _from_zero([-_worth(plan.rules, strength) for strength in strengths])
    keys = map(key_of, plan.players)
    return {key: plan.set_by_hand.get(key, points) for key, points in zip(keys, fair, strict=True)}


def with_fair_newcomer(record: Record, strengths: Sequence[Strength]) -> Record:
    """Give a game's last seat the head start that makes it even with those who were there already.

    If the newcomer is too strong for that, all the others get more instead.
    """
    *worths, newcomers = (_worth(record.rules, strength) for strength in strengths)
    theirs = [record.head_start(seat) for seat in range(len(worths))]
    fair = fmean(worth + points for worth, points in zip(worths, theirs, strict=True)) - newcomers
    return record.with_head_starts(_from_zero([*theirs, fair]) if fair < 0 else [*theirs, _allowed(fair)])


def _worth(rules: Rules, strength: Strength) -> float:
    share = _SHARE_WITH_YACHT_BONUS if rules.yacht_bonus else _SHARE_OF_GAP
    return share * ai.perfect_average(rules) * strength.accuracy / 100


def _from_zero(points: Sequence[float]) -> list[int]:
    """Shift some head starts so that the least is 0."""
    return [_allowed(each - min(points)) for each in points]


def _allowed(points: float) -> int:
    return min(round(points), HEAD_STARTS[-1])
