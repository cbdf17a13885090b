"""A game with real dice as a list of turns, any of which can be put right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import Dice, IllegalMoveError, Move, RealDice, Record, Score, State


class Turn(NamedTuple):
    dice: Dice
    box: str


def turns_of(record: Record) -> list[Turn]:
    """List every seat's turns in the order of play."""
    moves = zip(record.states, record.moves, strict=False)
    return [Turn(before.dice, move.box) for before, move in moves if isinstance(move, Score)]


def state_before(record: Record, number: int) -> State:
    """``number`` is a place in the list of turns, or its length for the turn to come."""
    return record.states[2 * number]


def with_turns(record: Record, turns: Sequence[Turn]) -> Record:
    """Raises `IllegalMoveError`, with the ``turn`` of its player, if one of them breaks the rules."""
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
    """Find the turn in which the same player went on to fill a box."""
    turns = turns_of(record)
    seats = len(record.players)
    return next(
        (later for later in range(number + seats, len(turns), seats) if turns[later].box == box), None
    )


def corrected(record: Record, number: int, turn: Turn) -> Record:
    """If the new box was filled in a later turn, the two turns swap boxes."""
    turns = turns_of(record)
    if (later := later_use(record, number, turn.box)) is not None:
        turns[later] = turns[later]._replace(box=turns[number].box)
    turns[number] = turn
    return with_turns(record, turns)
