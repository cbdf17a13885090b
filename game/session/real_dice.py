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
    Sheet,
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
    first: bool = False
    """Whether the dice came on the turn's first roll."""


class ServedWin(NamedTuple):
    """Five alike on a first roll that ended the game. It fills no box."""

    seat: int
    dice: Dice


Entry = Turn | ServedWin | Join | Leave


def entries_of(record: Record) -> list[Entry]:
    """List a game's scores, arrivals and departures in the order of play, and then any `ServedWin`."""
    entries: list[Entry] = []
    first = False
    for before, move in zip(record.states, record.moves, strict=False):
        if isinstance(move, RealDice):
            first = move.first
        elif isinstance(move, Score | Write):
            points = option_of(before.position, move).points
            entries.append(Turn(before.seat, move.box, before.dice, points, first))
            first = False
        elif isinstance(move, Join | Leave):
            entries.append(move)
    if record.state.served_winner is not None:
        entries.append(ServedWin(record.state.seat, record.state.dice))
    return entries


def turn_in(record: Record, seat: int, box: str) -> Turn | None:
    """Return the turn in which a seat filled a box, or None if the box is open."""
    turns = (entry for entry in entries_of(record) if isinstance(entry, Turn))
    return next((turn for turn in turns if (turn.seat, turn.box) == (seat, box)), None)


def sheet_before(record: Record, turn: Turn) -> Sheet:
    """Return a player's sheet as it was just before one of their turns."""
    sheets = (state.sheets[turn.seat] for state in reversed(record.states))
    return next(sheet for sheet in sheets if turn.box not in sheet.card)


def moves_for(state: State, entry: Entry) -> tuple[Move, ...]:
    """Return the moves that add an entry to a game between two turns."""
    if isinstance(entry, Join | Leave):
        return (entry,)
    passing = () if entry.seat == state.seat else (TakeTurn(entry.seat),)
    if isinstance(entry, ServedWin):
        return *passing, RealDice(entry.dice, first=True)
    if entry.dice:
        return *passing, RealDice(entry.dice, entry.first), Score(entry.box)
    return *passing, Write(entry.box, entry.points)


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
    erasure would cost a later turn its Yacht bonus. The code is ``needs-a-yacht`` if the spoilt box waits on
    the Yacht box, ``out-of-order`` if the rules' order forbids the gap, and otherwise a joker's.
    """
    entries = [each for entry in entries_of(record) if (each := new if entry == old else entry)]
    changed = with_entries(record, entries)
    for wanted, made in zip(entries, entries_of(changed), strict=True):
        if isinstance(wanted, Turn) and wanted not in (new, made):
            needs_a_yacht = record.rules.boxes[record.rules.index(wanted.box)].needs_a_yacht
            code = "needs-a-yacht" if needs_a_yacht else "joker-spoilt"
            raise IllegalMoveError("a later score would change", code=code, spoilt=wanted.box)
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
