"""Benchmarks for solving: beside the solver before it used threads, and beside the package yatzy-solver."""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import ai
from ai.effort import solve_seconds
from ai.table import Kind, TableKey, work_out
from build_scripts.bench import Figure, milliseconds
from build_scripts.bench.heavy_rules import HEAVIEST, HEAVY
from engine import RULES, Rules, rules_to_json

ROUNDS = 3
VARIANTS = {"yacht-dice": "american+forced-joker", "yatzy": "yatzy-scandinavian"}
BEFORE_THREADS = "c6b0c70"
"""The last commit whose solver ran on one thread."""
_ROOT = Path(__file__).parents[2]
_ROUNDS_BESIDE_IT = 9
_SOLVE = """
import json, resource, sys, time
import ai.solver, engine
rules = engine.rules_from_json(json.loads(sys.argv[1]))
wall, cpu = time.perf_counter(), time.process_time()
ai.solver.solve(rules)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps([time.perf_counter() - wall, time.process_time() - cpu, peak]))
"""


class _Cost(NamedTuple):
    """What one solve took."""

    wall_seconds: float
    cpu_seconds: float
    megabytes: float


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        command = ["git", "archive", BEFORE_THREADS, "engine", "ai", "assets"]
        with tarfile.open(fileobj=BytesIO(subprocess.check_output(command, cwd=_ROOT))) as archive:
            archive.extractall(folder, filter="data")
        yield from _before_and_after(Path(folder))
    yield from _beside_the_package()


def _cost(code: Path, rules: Rules) -> _Cost:
    """Solve with the code in a folder, in a new process, as any program that calls `ai.solve` would."""
    environment = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    command = [sys.executable, "-c", _SOLVE, json.dumps(rules_to_json(rules))]
    return _Cost(*json.loads(subprocess.check_output(command, cwd=code, env=environment)))


def _before_and_after(before: Path) -> Iterator[Figure]:
    """Time the first table on every core. The two sides take turns, and each one's quickest run counts."""
    for rules_id in VARIANTS:
        rounds = [
            [_cost(code, RULES[rules_id]) for code in (_ROOT, before)] for _ in range(_ROUNDS_BESIDE_IT)
        ]
        new, old = map(min, zip(*rounds, strict=True))
        target = 0.5 if rules_id == "yatzy" else None
        yield Figure(f"solver: {rules_id}, against before", new.wall_seconds, "s", old.wall_seconds, target)
        yield Figure(f"solver: {rules_id}'s CPU time, against before", new.cpu_seconds, "s", old.cpu_seconds)
    for rules_id in ("generala", "colours", "forced-yatzy"):
        seconds = min(_cost(_ROOT, RULES[rules_id]) for _ in range(ROUNDS)).wall_seconds
        yield Figure(f"solver: {rules_id}, against yatzy before", seconds, "s", old.wall_seconds)
    for rules in (HEAVY, HEAVIEST):
        new = _cost(_ROOT, rules)
        old = _cost(before, rules)
        what = f"solver: the {rules.id} rules"
        yield Figure(f"{what}, against before", new.wall_seconds, "s", old.wall_seconds)
        yield Figure(f"{what}, against the estimate", new.wall_seconds, "s", solve_seconds(rules))
        yield Figure(f"{what}' memory, against before", new.megabytes, "MB", old.megabytes, most=500)


def _beside_the_package() -> Iterator[Figure]:
    """Time both solvers on one core."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    import yatzy_solver

    for rules_id, variant in VARIANTS.items():
        ours = partial(ai.solve, RULES[rules_id])
        theirs = partial(yatzy_solver.Solver.build, yatzy_solver.Variant(variant))
        rounds = [(milliseconds(ours) / 1000, milliseconds(theirs) / 1000) for _ in range(ROUNDS)]
        seconds, baseline = map(min, zip(*rounds, strict=True))
        yield Figure(f"solver: {rules_id}, against yatzy-solver", seconds, "s", baseline, most_ratio=0.2)
        seconds = milliseconds(partial(work_out, TableKey(RULES[rules_id], Kind.BONUS))) / 1000
        yield Figure(f"solver: {rules_id}'s bonus chances, against the same", seconds, "s", baseline)
