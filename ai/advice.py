"""Ranking the moves of a position. Hints, the rivals and the review all start here."""

from typing import NamedTuple

from ai.arguments import as_position, check_decision, check_unfinished
from ai.lattice import KEEPS, SUB_KEEPS, roll_index
from ai.turn import Turn, turn_for
from engine import PLACES, Dice, Move, Option, Position, Roll, Score


class Choice(NamedTuple):
    """A legal move and its expected final score: the box in ``option``, or else the faces in ``keep``."""

    expected: float
    dice: Dice
    option: Option | None = None
    keep: Dice = ()

    @property
    def move(self) -> Move:
        return Score(self.option.box.id) if self.option else hold(self.dice, self.keep)

    def matches(self, move: Move) -> bool:
        """Whether ``move`` is this choice, whichever of two equal faces it holds."""
        if isinstance(move, Score):
            return self.option is not None and self.option.box.id == move.box
        kept = tuple(sorted(self.dice[place - 1] for place in move.held)) if isinstance(move, Roll) else None
        return not self.option and self.keep == kept


def hold(dice: Dice, keep: Dice) -> Roll:
    """Return the roll that keeps these faces, holding the leftmost of equal dice."""
    return Roll(frozenset(p for p in PLACES if dice[:p].count(dice[p - 1]) <= keep.count(dice[p - 1])))


def rank(position: Position) -> list[Choice]:
    """Rank every legal box and distinct keep by expected final score, best first.

    Among equal moves a box comes before a keep, boxes go in sheet order, and the longest keep leads,
    then the one with the highest faces.
    """
    position = as_position(position)
    check_decision(position)
    return rank_in(turn_for(position.sheet), position, position.sheet.total)


def rank_in(turn: Turn, position: Position, base: float = 0) -> list[Choice]:
    """Rank a position's moves by their values in ``turn``, plus ``base``."""
    sheet, dice, rolls_left = position
    roll = roll_index(dice)
    boxes = dict(zip(sheet.rules.boxes, turn.box_values(rolls_left)[roll].tolist(), strict=True))
    choices = [Choice(base + boxes[option.box], dice, option) for option in position.options()]
    if rolls_left:
        keeps = SUB_KEEPS[roll][1:]
        values = turn.keep_values[rolls_left][keeps].tolist()
        choices += [Choice(base + v, dice, None, KEEPS[keep]) for keep, v in zip(keeps, values, strict=True)]
    # Equal moves sort as one value, and the stable sort leaves them in the order of preference above.
    level, top, tolerance = {}, float("inf"), turn.tolerance
    for value in sorted([choice.expected for choice in choices], reverse=True):
        top = value if top - value > tolerance else top
        level[value] = -top
    return sorted(choices, key=lambda choice: level[choice.expected])


def best_move(position: Position) -> Move:
    """Return the move with the highest average final score."""
    position = as_position(position)
    check_unfinished(position)
    return rank(position)[0].move if position.dice else Roll()


def most_points(position: Position) -> Option:
    """Return the legal box that scores most now, bonuses included; of equals, the hint's favourite."""
    options = [choice.option for choice in rank(position) if choice.option]
    return max(options, key=lambda option: option.gain)
