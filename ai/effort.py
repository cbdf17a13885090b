"""How long a solve will take, judged from the rules alone, so that a player can be told beforehand."""

from itertools import product
from math import prod

from ai.solver import precision, threads_for
from ai.space import paying_stops
from engine import Order, Rules

# Microseconds on one core of a desktop computer, for one state in single precision.
_FOR_A_ROLL = 0.45
_FOR_A_BOX = 0.045
_FOR_A_CHARM_ON_A_BOX = 0.025
"""A charm gives a box more scores, so that fewer of its comparisons can be shared."""

_UPPER_SCORES = 6
_TOTALS_THAT_MATTER = 0.5
"""The share of the upper totals below the bonus that can be reached, and can still win it."""
_MORE_TOTALS_FOR_A_CHARM = 0.1
_MORE_THREADS = 0.55
"""What each further thread adds to the speed of one. They share the cache, and Python's lock."""


def solve_seconds(rules: Rules) -> float:
    """Estimate the time that a rule set's first table takes with this computer's cores.

    It is quick, and usually right to within a factor of two.
    """
    states = _states(rules)
    for_boxes = len(rules.boxes) * (_FOR_A_BOX + _FOR_A_CHARM_ON_A_BOX * len(rules.bends))
    for_a_state = _FOR_A_ROLL * (rules.rolls - 1) + for_boxes * len(paying_stops(rules))
    one_core = states * for_a_state * precision(rules).itemsize / 4 / 1e6
    return one_core / (1 + _MORE_THREADS * (threads_for(states) - 1))


def _states(rules: Rules) -> int:
    """Estimate how many states the solver works out."""
    top = max((step.target for step in rules.bonus_steps), default=0)
    if rules.order is Order.DOWN:
        return len(rules.boxes) + len(rules.upper_lines) * top
    scores = _UPPER_SCORES * (1 + len(rules.bends))
    share = _TOTALS_THAT_MATTER + _MORE_TOTALS_FOR_A_CHARM * len(rules.bends)
    upper_halves = sum(
        max(1, share * min(prod(filled), top))
        for filled in product((1, scores), repeat=len(rules.upper_lines))
    )
    minds_yacht = rules.yacht_bonus or any(box.needs_a_yacht for box in rules.boxes)
    lower_halves = (1.5 if minds_yacht else 1) * (1 << len(rules.boxes) - len(rules.upper_lines))
    return round(upper_halves * lower_halves)
