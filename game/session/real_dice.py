"""A game with real dice as a list of turns, any of which can be corrected."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import Dice, IllegalMoveError, Move, RealDice, Record, Score, State


class Turn(NamedTuple):
    """One turn with real dice: the final dice, and the id of the box that they were scored in."""

    dice: Dice
    box: str


def turns_of(record: Record) -> list[Turn]:
    """List every seat's turns in the order of play."""
    moves = zip(record.states, record.moves, strict=False)
    return [Turn(before.dice, move.box) for before, move in moves if isinstance(move, Score)]


def state_before(record: Record, number: int) -> State:
    """Return the game's state at the start of a turn, counting all players' turns together from 0.

    The number just past the last played turn gives the present state.
    """
    return record.states[2 * number]


def with_turns(record: Record, turns: Sequence[Turn]) -> Record:
    """Return the record replayed with these turns in place of its own.

    Raises `IllegalMoveError` if one breaks the rules, with that player's turn number as the fact ``turn``.
    """
    played = replace(record, moves=())
    for dice, box in turns:
        try:
            moves: tuple[Move, ...] = RealDice(dice), Score(box)
            played = played.play(moves[0]).play(moves[1])
        except IllegalMoveError as error:
            error.facts["turn"] = played.state.turn
            raise
    return played


def later_use(record: Record, number: int, box: str) -> int | None:
    """Return the index of a later turn in which a given turn's player filled a given box, or None."""
    turns = turns_of(record)
    seats = len(record.players)
    return next(
        (later for later in range(number + seats, len(turns), seats) if turns[later].box == box), None
    )


def corrected(record: Record, number: int, turn: Turn) -> Record:
    """Return a copy of a real-dice record with one turn's dice and box replaced.

    If the same player filled the new box in a later turn, that later turn is moved to the box that was freed.
    """
    turns = turns_of(record)
    if (later := later_use(record, number, turn.box)) is not None:
        turns[later] = turns[later]._replace(box=turns[number].box)
    turns[number] = turn
    return with_turns(record, turns)
