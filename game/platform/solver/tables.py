"""Getting a rule set's tables: from the cache, or else from the solver."""

from ai.solver import Table, Watch
from ai.table import Kind, TableKey, from_bytes, is_at_hand, keep, work_out
from game.platform.solver.cache import read_table, write_table
from game.platform.solver.requests import SolverRequest


def keys_for(need: SolverRequest) -> list[TableKey]:
    kinds = {
        Kind.AVERAGE: True,
        Kind.TILTED: need.chances,
        Kind.BONUS: need.reasons and need.rules.upper_bonus,
    }
    return [TableKey(need.rules, kind) for kind, wanted in kinds.items() if wanted]


def missing_for(need: SolverRequest) -> list[TableKey]:
    return [key for key in keys_for(need) if not is_at_hand(key)]


def cached_table(key: TableKey) -> Table | None:
    data = read_table(key.name)
    return None if data is None else from_bytes(key, data)


def cache_table(key: TableKey, table: Table) -> None:
    write_table(key.name, table.data.cast("B"))


def solve_now(need: SolverRequest, watch: Watch | None = None) -> None:
    """Meet a need in this process, as a command does. The window has `game.platform.solver.solver`."""
    for key in missing_for(need):
        if (table := cached_table(key)) is None:
            cache_table(key, table := work_out(key, watch))
        keep(key, table)
