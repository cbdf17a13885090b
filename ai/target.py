"""Playing for a total, not for the average: the best chance of reaching it, and the moves that have it."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from ai.advice import Choice, rank_in
from ai.arguments import as_position, check_decision
from ai.space import space_of
from ai.target_solver import Reach
from ai.turn import Turn
from engine import Position, Sheet
from engine.errors import bad_argument

EQUAL_CHANCES = 1e-6

_reaches: deque[Reach] = deque(maxlen=24)
"""Enough for every way to take each of three finds. The last was used last."""


def chance_to_reach(position: Position, target: int) -> float:
    """Return the best chance of a final total of ``target`` or more. At most seven boxes may be open."""
    position = as_position(position)
    if position.dice and position.sheet.turns_left:
        return rank_to_reach(position, target)[0].expected
    return _solved(position.sheet, target).chance(position.sheet)


def rank_to_reach(position: Position, target: int) -> list[Choice]:
    """Rank the moves by their chance of reaching a total, which stands in each choice's ``expected``.

    Of equal moves, the box that scores most comes first.
    """
    position = as_position(position)
    check_decision(position)
    choices = rank_in(turn_to_reach(position.sheet, _checked(target)), position)
    equal = [choice for choice in choices if choices[0].expected - choice.expected <= EQUAL_CHANCES]
    first = max(equal, key=lambda choice: choice.option.gain if choice.option else -1)
    return [first, *(choice for choice in choices if choice is not first)]


def is_worked_out(sheet: Sheet, target: int) -> bool:
    """Whether chances for this sheet, and for all that it can become, are now only looked up."""
    return bool((reach := _find(sheet, target)) and reach.done)


def work_out(sheet: Sheet, target: int) -> Iterator[None]:
    """Make it so, a little at a time."""
    return _reach(sheet, target).work()


def _find(sheet: Sheet, target: int) -> Reach | None:
    for reach in reversed(_reaches):
        if (reach.target, reach.sheet.rules.fingerprint) == (target, sheet.rules.fingerprint) and (
            (reach.sheet.points == sheet.points and reach.sheet.total == sheet.total)
            or (reach.done and reach.covers(sheet))
        ):
            return reach
    return None


def _reach(sheet: Sheet, target: int) -> Reach:
    if reach := _find(sheet, target):
        _reaches.remove(reach)
    _reaches.append(reach := reach or Reach(sheet, target))
    return reach


def _solved(sheet: Sheet, target: int) -> Reach:
    reach = _reach(sheet, _checked(target))
    deque(reach.work(), maxlen=0)
    return reach


def _checked(target: int) -> int:
    if not isinstance(target, int) or abs(target) > 10**9:
        raise bad_argument("target", "a whole number of points", target)
    return target


@lru_cache(maxsize=16)
def turn_to_reach(sheet: Sheet, target: int) -> Turn:
    """Work out the turn that has the best chance of a total."""
    chances = _solved(sheet, target).entry_chances(sheet)
    space = space_of(sheet.rules)
    return Turn(space, space.state_of(sheet), chances, EQUAL_CHANCES)
