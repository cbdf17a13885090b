"""Getting a rule set's tables: from the cache, or else from the solver."""

from ai.solver import Table, Watch
from ai.table import Kind, TableKey, from_bytes, is_at_hand, keep, work_out
from game.platform.solver.cache import read_table, write_table
from game.platform.solver.requests import SolverRequest


def keys_for(request: SolverRequest) -> list[TableKey]:
    """List the `TableKey` (rules and kind) of each solver table that a request needs."""
    kinds = {
        Kind.AVERAGE: True,
        Kind.TILTED: request.chances,
        Kind.BONUS: request.reasons and request.rules.upper_bonus,
    }
    return [TableKey(request.rules, kind) for kind, wanted in kinds.items() if wanted]


def missing_for(request: SolverRequest) -> list[TableKey]:
    """List the tables that a request needs and that are not yet in memory."""
    return [key for key in keys_for(request) if not is_at_hand(key)]


def cached_table(key: TableKey) -> Table | None:
    data = read_table(key.name)
    return None if data is None else from_bytes(key, data)


def cache_table(key: TableKey, table: Table) -> None:
    write_table(key.name, table.data.cast("B"))


def solve_now(request: SolverRequest, watch: Watch | None = None) -> None:
    """Load or solve a request's tables in this process, and return only when they are ready."""
    for key in missing_for(request):
        if (table := cached_table(key)) is None:
            cache_table(key, table := work_out(key, watch))
        keep(key, table)
