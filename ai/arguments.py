"""Checking what callers pass, so that a slip gets an error that names the argument."""

from collections.abc import Iterable

from engine import ROLLS_PER_TURN, IllegalMoveError, Position, Sheet, State
from engine.dice import check_dice
from engine.errors import bad_argument


def as_position(position: Position | State) -> Position:
    """Take a position, or the state that it is part of, whose seed goes no further."""
    if isinstance(position, State):
        position = position.position
    if not isinstance(position, Position) or not isinstance(position.sheet, Sheet):
        raise bad_argument("position", "a Position, such as state.position", position)
    check_dice(position.dice)
    rolls = position.sheet.rules.rolls
    if not position.dice and position.rolls_left == ROLLS_PER_TURN:  # the default, whatever the rules
        position = position._replace(rolls_left=rolls)
    if position.rolls_left not in range(rolls + 1):
        raise IllegalMoveError(
            f"rolls_left must be from 0 to {rolls}, not {position.rolls_left!r}",
            code="bad-argument",
            argument="rolls_left",
        )
    return position


def as_sheets(others: Iterable[Sheet]) -> tuple[Sheet, ...]:
    sheets = tuple(others) if isinstance(others, Iterable) else (others,)
    if not all(isinstance(sheet, Sheet) for sheet in sheets):
        raise bad_argument("others", "the other seats' sheets, such as state.other_sheets", others)
    return sheets


def check_unfinished(position: Position) -> None:
    if not position.sheet.turns_left:
        raise IllegalMoveError("every box is filled in this position, so no move is left", code="game-over")


def check_decision(position: Position) -> None:
    """Raise `IllegalMoveError` unless there are dice to decide about."""
    check_unfinished(position)
    rolls = position.sheet.rules.rolls
    if not position.dice or position.rolls_left == rolls:
        raise IllegalMoveError(
            "there is nothing to choose before the first roll: the position needs dice,"
            f" and a rolls_left below {rolls}",
            code="choice-before-roll",
        )
