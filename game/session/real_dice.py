"""A game with real dice as a list of entries on a score pad, any of which can be changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import (
    Dice,
    IllegalMoveError,
    Join,
    Leave,
    Move,
    RealDice,
    Record,
    Score,
    State,
    TakeTurn,
    Write,
    apply,
)
from engine.state import option_of


class Turn(NamedTuple):
    """One score on a pad: whose it is, its box, and its dice or else its points."""

    seat: int
    box: str
    dice: Dice = ()
    points: int = 0
    """The points in the box. If there are dice, these follow from them."""


Entry = Turn | Join | Leave


def entries_of(record: Record) -> list[Entry]:
    """List a game's scores, arrivals and departures, in the order of play."""
    entries: list[Entry] = []
    for before, move in zip(record.states, record.moves, strict=False):
        if isinstance(move, Score | Write):
            entries.append(Turn(before.seat, move.box, before.dice, option_of(before.position, move).points))
        elif isinstance(move, Join | Leave):
            entries.append(move)
    return entries


def turn_in(record: Record, seat: int, box: str) -> Turn | None:
    """Return the turn in which a seat filled a box, or None if the box is open."""
    turns = (entry for entry in entries_of(record) if isinstance(entry, Turn))
    return next((turn for turn in turns if (turn.seat, turn.box) == (seat, box)), None)


def moves_for(state: State, entry: Entry) -> tuple[Move, ...]:
    """Return the moves that add an entry to a game between two turns."""
    if not isinstance(entry, Turn):
        return (entry,)
    passing = () if entry.seat == state.seat else (TakeTurn(entry.seat),)
    scoring = (RealDice(entry.dice), Score(entry.box)) if entry.dice else (Write(entry.box, entry.points),)
    return *passing, *scoring


def with_entries(record: Record, entries: Sequence[Entry]) -> Record:
    """Return the record with these entries in place of its own. They must have the same late arrivals.

    Raises `IllegalMoveError` if a turn breaks the rules, with its box's id as the fact ``spoilt``.
    """
    state = record.states[0]
    moves: list[Move] = []
    for entry in entries:
        try:
            for move in moves_for(state, entry):
                state = apply(state, move)
                moves.append(move)
        except IllegalMoveError as error:
            error.facts["spoilt"] = entry.box if isinstance(entry, Turn) else None
            raise
    return replace(record, moves=tuple(moves))


def corrected(record: Record, old: Turn, new: Turn | None) -> Record:
    """Return a record with one turn replaced, or with None erased, and every other turn kept.

    Raises `IllegalMoveError` as `with_entries` does, and also if another box would get other points, or an
    erasure would cost a later turn its Yacht bonus. Only a later joker can be spoilt in these ways.
    """
    entries = [each for entry in entries_of(record) if (each := new if entry == old else entry)]
    changed = with_entries(record, entries)
    for wanted, made in zip(entries, entries_of(changed), strict=True):
        if isinstance(wanted, Turn) and wanted not in (new, made):
            raise IllegalMoveError("a later joker would change", code="joker-spoilt", spoilt=wanted.box)
    if not new:
        for _seat, box in _bonus_turns(record) - _bonus_turns(changed) - {(old.seat, old.box)}:
            raise IllegalMoveError("a later Yacht bonus would be lost", code="joker-spoilt", spoilt=box)
    return changed


def _bonus_turns(record: Record) -> set[tuple[int, str]]:
    """Return the seat and the box of each turn that earned a Yacht bonus."""
    return {
        (step.seat, step.move.box)
        for step in record.steps()
        if isinstance(step.move, Score) and step.after.sheet.yacht_bonus > step.before.sheet.yacht_bonus
    }
