"""Replaying a game to its last state alone, several times faster than making every state on the way."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.dice import PLACES, Dice, face
from engine.errors import YachtError
from engine.moves import Move, RealDice, Roll, Score
from engine.rules import Rules
from engine.scoring import is_yacht
from engine.sheet import Sheet
from engine.state import State, apply

_EVERY_PLACE = frozenset(PLACES)


class Outcome(NamedTuple):
    """Where a game stands after its last move."""

    state: State
    yachts: tuple[int, ...]
    """For each seat, how often five alike has been written for some points."""


def replay(rules: Rules, seed: str, seats: int, moves: Sequence[Move]) -> Outcome | None:
    """Return the outcome of the moves, or None if one is illegal. `Record.states` then says which, and why.

    Only the dice that are scored are worked out, and a sheet is made only for five alike.
    """
    points: list[list[int | None]] = [[None] * len(rules.boxes) for _ in range(seats)]
    bonuses = [0] * seats
    yachts = [0] * seats
    has_real_dice = bool(moves) and isinstance(moves[0], RealDice)
    turns = 0
    throws: list[Move] = []
    try:
        for move in moves:
            if not isinstance(move, Score):
                if not throws and isinstance(move, RealDice) != has_real_dice:
                    return None
                throws.append(move)
                continue
            turn, seat = divmod(turns, seats)
            dice = _dice_after(throws, rules, seed, seat + 1, turn + 1)
            line = rules.index(move.box)
            if not dice or points[seat][line] is not None:
                return None
            rolls_left = 0 if has_real_dice else rules.rolls - len(throws)
            if is_yacht(dice):
                option = Sheet(rules, tuple(points[seat])).option(move.box, dice, rolls_left)
                points[seat][line] = option.points
                bonuses[seat] += option.yacht_bonus
                yachts[seat] += option.gain > 0
            else:
                points[seat][line] = _points(rules, line, dice, rolls_left)
            turns += 1
            throws = []
        sheets = tuple(Sheet(rules, tuple(row), bonus) for row, bonus in zip(points, bonuses, strict=True))
        state = State(seed, sheets, turns % seats, rolls_left=rules.rolls)
        for move in throws:
            state = apply(state, move)
    except YachtError:
        return None
    return Outcome(state, tuple(yachts))


def _dice_after(throws: Sequence[Move], rules: Rules, seed: str, seat: int, turn: int) -> Dice:
    """Return the sorted dice after a turn's throws, or no dice if a throw is illegal."""
    if not 1 <= len(throws) <= rules.rolls:
        return ()
    if isinstance(throws[0], RealDice):
        laid = apply(State(seed, (Sheet.blank(rules),)), throws[0])
        return tuple(sorted(laid.dice)) if len(throws) == 1 else ()
    dice = []
    unknown = _EVERY_PLACE
    for roll in range(len(throws), 0, -1):
        throw = throws[roll - 1]
        if not isinstance(throw, Roll) or not throw.held < _EVERY_PLACE or (roll == 1 and throw.held):
            return ()
        for place in unknown - throw.held:
            dice.append(rules.faces[face(seed, seat, turn, roll, place) - 1])
        unknown &= throw.held
    dice.sort()
    return tuple(dice)


@lru_cache(maxsize=2**14)
def _points(rules: Rules, line: int, dice: Dice, rolls_left: int) -> int:
    return rules.points(line, dice, False, rolls_left)
