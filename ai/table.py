"""The solver's committed results."""

from functools import cache

import numpy as np

import assets
from ai.solver import Table
from ai.space import space_of
from engine import Rules, Sheet
from engine.errors import bad_argument


@cache
def load_table(rules: Rules) -> Table:
    """Return the expected points to come, indexed by state."""
    with np.load(assets.path(f"tables/{rules.id}.npz")) as file:
        table: Table = file["expected"]
    table.flags.writeable = False
    return table


def expected_total(sheet: Sheet) -> float:
    """Return the average final score of perfect play from the start of a turn."""
    if not isinstance(sheet, Sheet):
        raise bad_argument("sheet", "a Sheet", sheet)
    return sheet.total + float(load_table(sheet.rules)[space_of(sheet.rules).state_of(sheet)])


def perfect_average(rules: Rules | str) -> float:
    return expected_total(Sheet.blank(rules))
