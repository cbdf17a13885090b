"""The solver's results: those that ship with the game, and those that have been worked out since it began."""

from collections import OrderedDict
from enum import StrEnum
from functools import cache
from math import log1p
from typing import NamedTuple

import numpy as np

import assets
from ai.bonus_solver import solve_bonus
from ai.solver import Table, Watch, ceiling, precision, solve
from ai.space import space_of
from engine import YACHT, YACHT_DICE, Rules, Sheet
from engine.errors import bad_argument

SHIPPED = {rules.fingerprint: rules for rules in (YACHT, YACHT_DICE)}
"""The rule sets whose tables are in the assets."""
_MOST_KEPT = 7
"""Enough for all the screens that can be open at once."""
_TILT = 0.1
CERTAIN = 2**16 - 1
"""A shipped chance is a whole number up to this, which halves the file."""


class Kind(StrEnum):
    """Each of a rule set's tables takes a solve of its own."""

    AVERAGE = "average"
    """The points to come, which are all that ranking the moves needs."""
    BONUS = "bonus"
    """The chance that the upper bonus is yet to be won, for reasons."""
    TILTED = "tilted"
    """High scores slightly overweighed. Its lead on the average gives the variance, for the chance to win."""


class TableKey(NamedTuple):
    rules: Rules
    kind: Kind = Kind.AVERAGE

    @property
    def name(self) -> str:
        """It is the same for all rule sets that play alike."""
        return f"{self.rules.fingerprint}-{self.kind}"


_solved: OrderedDict[str, Table] = OrderedDict()


def is_at_hand(key: TableKey) -> bool:
    """Whether a table can be used, or is not needed, without solving anything. To ask is to use it."""
    if (name := key.name) in _solved:
        _solved.move_to_end(name)
    return name in _solved or key.rules.fingerprint in SHIPPED


def work_out(key: TableKey, watch: Watch | None = None) -> Table:
    if key.kind is Kind.BONUS:
        return solve_bonus(key.rules, watch)
    return solve(key.rules, watch, _tilt(key.rules) if key.kind is Kind.TILTED else 0)


def from_bytes(key: TableKey, data: bytes | memoryview) -> Table | None:
    """Return None if they are too few or too many."""
    kind = np.dtype(np.float32) if key.kind is Kind.BONUS else precision(key.rules)
    return np.frombuffer(data, kind) if len(data) == space_of(key.rules).size * kind.itemsize else None


def keep(key: TableKey, table: Table) -> None:
    """Have a table at hand, in place of the one that has been unused for longest."""
    table.flags.writeable = False
    _solved[key.name] = table
    while len(_solved) > _MOST_KEPT:
        _solved.popitem(last=False)


def load_table(rules: Rules) -> Table:
    """Return the expected points to come, indexed by state. Rules that are new are solved first."""
    shipped = SHIPPED.get(rules.fingerprint)
    return _shipped(shipped.id) if shipped else _table(TableKey(rules))


def bonus_chances(rules: Rules) -> Table:
    """Return the chance that the upper bonus is yet to be won, by state. The rules must have one."""
    shipped = SHIPPED.get(rules.fingerprint)
    return _shipped_bonus(shipped.id) if shipped else _table(TableKey(rules, Kind.BONUS))


def variance_at(rules: Rules, state: int) -> float:
    """Return the variance of the points to come under best play."""
    tilt, tilted = _tilt(rules), float(_table(TableKey(rules, Kind.TILTED))[state])
    return max(0.0, 2 * (log1p(tilt * tilted) / tilt - float(load_table(rules)[state])) / tilt)


def _tilt(rules: Rules) -> float:
    """It is too small to change the play, and large enough to stand out from the rounding."""
    return _TILT / max(1, ceiling(rules))


def _table(key: TableKey) -> Table:
    if not is_at_hand(key):
        keep(key, work_out(key))
    return _solved[key.name]


@cache
def _shipped(rules_id: str) -> Table:
    with np.load(assets.path(f"tables/{rules_id}.npz")) as file:
        table: Table = file["expected"]
    table.flags.writeable = False
    return table


@cache
def _shipped_bonus(rules_id: str) -> Table:
    with np.load(assets.path(f"tables/{rules_id}-bonus.npz")) as file:
        table: Table = file["chance"] / np.float32(CERTAIN)
    return table


def expected_total(sheet: Sheet) -> float:
    """Return the average final score of perfect play from the start of a turn."""
    if not isinstance(sheet, Sheet):
        raise bad_argument("sheet", "a Sheet", sheet)
    return sheet.total + float(load_table(sheet.rules)[space_of(sheet.rules).state_of(sheet)])


def perfect_average(rules: Rules | str) -> float:
    return expected_total(Sheet.blank(rules))
