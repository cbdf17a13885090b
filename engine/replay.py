"""Replaying a game to its scores alone, several times faster than making every state on the way."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import attrgetter
from typing import NamedTuple

from engine.dice import PLACES, Dice, check_dice, faces_at, spot
from engine.errors import YachtError
from engine.moves import Move, RealDice, Roll, Score, Write
from engine.rules import Order, Rules
from engine.scoring import is_yacht
from engine.sheet import Sheet
from engine.state import State, apply, option_of, ranks_of

_EVERY_PLACE = frozenset(PLACES)
_USUAL_MOVES = frozenset([Roll, Score, RealDice])
_held = attrgetter("held")


class Outcome(NamedTuple):
    """How a game stands after its last move. Each tuple has an entry for each seat."""

    finished: bool
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    """Each seat's place by its total, with no head start."""
    yachts: tuple[int, ...]
    """How often five alike has been written for some points, or has won the game."""
    away: frozenset[int] = frozenset()
    """The seats that have left the table."""
    served_winner: int | None = None
    """The seat that has ended the game, and won it, by five alike on a first roll."""


def outcome_of(states: Sequence[State], moves: Sequence[Move]) -> Outcome:
    """Return the outcome of any game, given the state before each of its moves and then the last."""
    last = states[-1]
    yachts = [0] * len(last.sheets)
    for before, move in zip(states, moves, strict=False):
        if isinstance(move, Score | Write):
            option = option_of(before.position, move)
            is_five_alike = is_yacht(before.dice) if before.dice else option.box is last.rules.yacht_box
            yachts[before.seat] += is_five_alike and option.gain > 0
    totals = tuple(sheet.total for sheet in last.sheets)
    if (winner := last.served_winner) is not None:
        yachts[winner] += 1
    ranks = ranks_of(totals, last.away, winner)
    return Outcome(last.finished, totals, ranks, tuple(yachts), last.away, winner)


def replay(rules: Rules, seed: str, seats: int, moves: Sequence[Move]) -> Outcome | None:
    """Return the outcome of turns with dice that go round in order, or None for any other or illegal move.

    Only the dice that are scored are worked out, and only five alike is scored through a sheet. So this also
    returns None for rules in which the other dice, or the other boxes, bear on a move.
    """
    if not _USUAL_MOVES.issuperset(map(type, moves)) or _needs_every_state(rules, seats):
        return None
    points: list[list[int | None]] = [[None] * len(rules.boxes) for _ in range(seats)]
    bonuses = [0] * seats
    yachts = [0] * seats
    has_real_dice = bool(moves) and isinstance(moves[0], RealDice)
    encoded_seed = seed.encode()
    turns = 0
    start = 0
    try:
        for ply, move in enumerate(moves):
            if not isinstance(move, Score):
                continue
            turn, seat = divmod(turns, seats)
            throws = moves[start:ply]
            if has_real_dice:
                dice = _laid_dice(throws)
                rolls_left = 0
            else:
                dice = faces_at(encoded_seed, _spots(seat + 1, turn + 1, tuple(map(_held, throws))))
                rolls_left = rules.rolls - len(throws)
            if not dice or rolls_left < 0:
                return None
            dice.sort()
            line, landed, gain = _scored(rules, move.box, tuple(dice), rolls_left, has_real_dice)
            if points[seat][line] is not None:
                return None
            if gain is None:
                option = Sheet(rules, tuple(points[seat])).option(move.box, landed, rolls_left)
                gain = option.points
                bonuses[seat] += option.yacht_bonus
                yachts[seat] += option.gain > 0
            points[seat][line] = gain
            turns += 1
            start = ply + 1
        sheets = [Sheet(rules, tuple(row), bonus) for row, bonus in zip(points, bonuses, strict=True)]
        if start < len(moves):  # a turn is under way
            if any(isinstance(move, RealDice) != has_real_dice for move in moves[start:]):
                return None
            reduce(apply, moves[start:], State(seed, tuple(sheets), turns % seats, rolls_left=rules.rolls))
    except (YachtError, AttributeError):  # real dice among the rolls hold nothing
        return None
    totals = tuple([sheet.total for sheet in sheets])
    return Outcome(turns == seats * len(rules.boxes), totals, ranks_of(totals), tuple(yachts))


def _needs_every_state(rules: Rules, seats: int) -> bool:
    can_end_early = rules.served_wins and seats > 1
    return can_end_early or rules.order is Order.DOWN or any(box.needs_a_yacht for box in rules.boxes)


def _laid_dice(throws: Sequence[Move]) -> list[int]:
    """Return a turn's real dice, or none if they are not given just once, as its last roll."""
    match throws:
        case [RealDice(faces, first=False)]:
            check_dice(faces)
            return list(faces)
    return []


@lru_cache(maxsize=2**15)
def _spots(seat: int, turn: int, holds: tuple[frozenset[int], ...]) -> tuple[bytes, ...]:
    """Give the `spot` of each die that lies after a turn's rolls, or none if a hold is illegal."""
    if not holds or holds[0] or not all(held < _EVERY_PLACE for held in holds):
        return ()
    last_rolls = {place: roll for roll, held in enumerate(holds, 1) for place in _EVERY_PLACE - held}
    return tuple(spot(seat, turn, roll, place) for place, roll in last_rolls.items())


@lru_cache(maxsize=2**14)
def _scored(
    rules: Rules, box: str, dice: Dice, rolls_left: int, are_real: bool
) -> tuple[int, Dice, int | None]:
    """Give a box's line, the faces that land, and their points: None for five alike, which need the sheet."""
    line = rules.index(box)
    landed = dice if are_real else tuple(rules.faces[face - 1] for face in dice)
    return line, landed, None if is_yacht(landed) else rules.points(line, landed, False, rolls_left)
