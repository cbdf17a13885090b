"""The chance of winning, and the champion who plays for it. A draw counts as half a win."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from ai.advice import Choice, rank, rank_in
from ai.arguments import as_position, as_sheets, check_decision
from ai.lattice import Floats
from ai.parts import entry_chances
from ai.space import space_of
from ai.spread import EXACT_TURNS, Spread, prepare_spreads, spread_after, spread_at
from ai.table import load_table
from ai.turn import Turn
from engine import FACES, PLACES, Move, Position, Sheet

_POINT = 1e-7
"""What a point of average is worth in wins: enough to play on sensibly once the result is certain."""
_USUAL_AVERAGE = 300
"""In rules that average more than this, a point is worth less in proportion."""


def win_chance(position: Position, others: Sequence[Sheet]) -> float:
    """Return the mover's chance to win, if from here on everyone plays for the best average."""
    position = as_position(position)
    sheet, dice, _ = position
    others = as_sheets(others)
    if others and sheet.rules.served_wins and position.is_served_yacht:
        return 1.0
    spread = _to_come(position)
    on_points = np.interp(sheet.final + spread.points, *_payoff(others)) @ spread.chances
    served, played_out = _served_chances(sheet, others, bool(dice))
    return float(np.clip(served + played_out * on_points, 0, 1))


def rank_to_win(position: Position, others: Sequence[Sheet]) -> list[Choice]:
    """Rank the moves by their chance to win, which stands in each choice's ``expected``."""
    position = as_position(position)
    check_decision(position)
    return rank_in(_winning_turn(position.sheet, as_sheets(others)), position)


def champion_move(position: Position, others: Sequence[Sheet]) -> Move:
    """Return the move most likely to beat the other sheets; alone, the one with the best average."""
    return (rank_to_win(position, others) if others else rank(position))[0].move


def think_ahead(sheets: Iterable[Sheet]) -> Iterator[None]:
    """Do the slow part of the next chance or champion's move on these sheets, a little at a time."""
    for sheet in sheets:
        if sheet.turns_left <= EXACT_TURNS + 1:  # before that, all is looked up
            yield from prepare_spreads(sheet.rules, space_of(sheet.rules).state_of(sheet))


def prepare_champion(sheet: Sheet, others: tuple[Sheet, ...]) -> Iterator[None]:
    """Work out the champion's turn a little at a time, so that each of its moves is then only looked up."""
    yield from think_ahead((sheet, *others))
    _payoff(others)
    yield
    _winning_turn(sheet, others)
    yield


def _served_chances(sheet: Sheet, others: tuple[Sheet, ...], has_rolled: bool) -> tuple[float, float]:
    """Return the chance of winning by five alike on a first roll to come, and the chance that nobody does."""
    rules = sheet.rules
    ours = max(0, sheet.turns_left - has_rolled)
    first_rolls = ours + sum(other.turns_left for other in others)
    if not rules.served_wins or not others or not first_rolls:
        return 0, 1
    in_a_turn = sum((sides / len(FACES)) ** len(PLACES) for sides in Counter(rules.faces).values())
    played_out = (1 - in_a_turn) ** first_rolls
    return (1 - played_out) * ours / first_rolls, played_out


def _to_come(position: Position) -> Spread:
    sheet, dice, _ = position
    state = space_of(sheet.rules).state_of(sheet)
    if not sheet.turns_left:
        return spread_at(sheet.rules, state)
    best = rank(position)[0] if dice else Choice(0, ())
    return spread_after(sheet.rules, state, entry_chances(position, best))


@lru_cache(maxsize=16)
def _payoff(others: tuple[Sheet, ...]) -> tuple[Floats, Floats]:
    """List the final totals, to one beyond these sheets' reach, and the chance that each beats them all."""
    spreads = [(sheet.final, *_to_come(Position(sheet, (), sheet.rules.rolls))) for sheet in others]
    size = max((total + int(points.max()) for total, points, _ in spreads), default=0) + 2
    payoff = np.ones(size)
    for total, points, chances in spreads:
        level = np.bincount(total + points.astype(np.intp), chances, size)
        payoff *= level.cumsum() - level / 2
    return np.arange(size, dtype=np.float64), payoff


@lru_cache(maxsize=8)
def _winning_turn(sheet: Sheet, others: tuple[Sheet, ...]) -> Turn:
    rules, space = sheet.rules, space_of(sheet.rules)
    finals, on_points = _payoff(others)
    served, played_out = _served_chances(sheet, others, True)
    payoff = finals, served + played_out * on_points
    now = space.state_of(sheet)
    gains, after = space.advance(now)
    table = load_table(rules)
    values = _POINT * _USUAL_AVERAGE / max(_USUAL_AVERAGE, float(table[0])) * (gains + table[after])
    entries = space.entries(now)
    for state in set(after[entries].tolist()):
        some, later = entries[after[entries] == state], spread_at(rules, state)
        totals = sheet.final + gains[some, None] + later.points
        values[some] += np.interp(totals, *payoff) @ later.chances
    return Turn(space, now, values, tolerance=1e-11)
