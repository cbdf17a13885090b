"""Moves as typed values, and their text in a record."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from engine.dice import FACES, PLACES, Dice
from engine.errors import MalformedMoveError, bad_argument, quote
from engine.ids import slug
from engine.rules import Rules


class _Move:
    @cached_property
    def text(self) -> str:
        """The move as a record has it. It is kept, since all the games of a backup share a few moves."""
        return str(self)


@dataclass(frozen=True)
class Roll(_Move):
    """Throw every die but those in the held places, which count from 1."""

    held: frozenset[int] = frozenset()

    def __str__(self) -> str:
        return " ".join(["roll", *map(str, sorted(self.held))])


@dataclass(frozen=True)
class Score(_Move):
    """Write the dice in the box with this id, ending the turn."""

    box: str

    def __str__(self) -> str:
        return f"score {self.box}"


@dataclass(frozen=True)
class RealDice(_Move):
    """The faces on the table after a turn's last roll, in a game whose players roll their own."""

    faces: Dice
    first: bool = False
    """Whether they came from the turn's first roll."""

    def __str__(self) -> str:
        return " ".join(["dice", *map(str, self.faces), *["first"] * self.first])


@dataclass(frozen=True)
class Write(_Move):
    """Write points in a box with no dice, as on paper, ending the turn. It needs a game with real dice."""

    box: str
    points: int

    def __str__(self) -> str:
        return f"write {self.box} {self.points}"


@dataclass(frozen=True)
class _SeatMove(_Move):
    """A move that names a seat, which counts from 0 here and from 1 in the move's text."""

    seat: int
    verb: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.verb} {self.seat + 1}"


class TakeTurn(_SeatMove):
    """Give the next turn to a seat, whoever's it was. It needs a game with real dice."""

    verb = "seat"


class Join(_SeatMove):
    """Bring a seat to the table, late or after it has left."""

    verb = "join"


class Leave(_SeatMove):
    """Take a seat away from the table. Its sheet stays as it is."""

    verb = "leave"


Move = Roll | Score | RealDice | Write | TakeTurn | Join | Leave
PAD_MOVES = (RealDice, Write, TakeTurn)
"""The moves that only a game with real dice has."""

_SEAT_MOVES = {kind.verb: kind for kind in (TakeTurn, Join, Leave)}
_NUMBER = re.compile(r"[0-9]{1,6}")
_PLACE_NAMES = {str(place): place for place in PLACES}
_FACE_NAMES = {str(face): face for face in FACES}


def parse_move(text: str) -> Move:
    """Read a move's text, such as ``roll 1 3`` or ``score BOX``, in any letter case."""
    if not isinstance(text, str):
        raise bad_argument("text", "a move as text, such as 'roll 1 3'", text)
    verb, *rest = text.lower().replace(",", " ").split() or [""]
    if verb == "score" and rest:
        return Score(slug(" ".join(rest)))
    if verb == "dice":
        first = rest[-1:] == ["first"]
        faces = "".join(rest[:-1] if first else rest)
        if len(faces) != len(PLACES) or not _FACE_NAMES.keys() >= set(faces):
            raise MalformedMoveError(f"{quote(text)} must give five faces from 1 to 6", code="bad-faces")
        return RealDice(tuple(_FACE_NAMES[face] for face in faces), first)
    if verb == "write":
        if len(rest) < 2 or not _NUMBER.fullmatch(rest[-1]):
            raise MalformedMoveError(f"{quote(text)} must give a box and its points", code="not-a-move")
        return Write(slug(" ".join(rest[:-1])), int(rest[-1]))
    if verb in _SEAT_MOVES:
        if len(rest) != 1 or not _NUMBER.fullmatch(rest[0]):
            raise MalformedMoveError(f"{quote(text)} must give the number of a seat", code="not-a-move")
        return _SEAT_MOVES[verb](int(rest[0]) - 1)
    if verb != "roll":
        raise MalformedMoveError(
            f"{quote(text)} is not a move; write 'roll', 'roll 1 3', 'dice 2 3 4 5 5' or 'score BOX'",
            code="not-a-move",
        )
    if not _PLACE_NAMES.keys() >= set(rest) or len(set(rest)) < len(rest):
        raise MalformedMoveError(
            f"{quote(text)} must hold places from 1 to 5, each at most once", code="bad-places"
        )
    return Roll(frozenset(_PLACE_NAMES[place] for place in rest))


def as_move(move: Move | str, rules: Rules) -> Move:
    """Take a move as it is, or as its text in a game by these rules."""
    if isinstance(move, Move):
        return move
    if isinstance(move, str):
        return _spelt_for(rules, parse_move(move))
    raise bad_argument("move", "a Roll, a Score, or text such as 'roll 1 3'", move)


def _spelt_for(rules: Rules, move: Move) -> Move:
    """Give a move that was read from text its box's id as these rules spell it."""
    if isinstance(move, Score | Write) and (box := rules.id_for(move.box)) != move.box:
        return replace(move, box=box)
    return move
