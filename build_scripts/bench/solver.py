"""Benchmarks for solving on one core, beside the Rust package yatzy-solver, and for the heaviest rules."""

import os
from collections.abc import Iterator
from functools import partial

import ai
from ai.table import Kind, TableKey, work_out
from build_scripts.bench import Figure, megabytes, milliseconds
from engine import RULES, rules_from_json

ROUNDS = 3
VARIANTS = {"yacht-dice": "american+forced-joker", "yatzy": "yatzy-scandinavian"}
_TIMES = {1: 1, 2: 7, 3: 3, 4: 4, 5: 1, 6: 2}
"""The multiplier for each face's box. A search found none that let more upper totals be reached."""
_GROUPS = ([1], [2], [1, 1], [2, 1], [1, 1, 1], [2, 1, 1], [1, 1, 1, 1], [3])
"""The groups of alike dice for the lower boxes. Each pays the sum, so it has many different scores."""
HEAVIEST = rules_from_json(
    {
        "name": "Heaviest",
        **{"rolls": 5, "upper_target": 100, "upper_bonus": 1000, "yacht_bonus": 1000, "joker": "forced"},
        "boxes": [
            *({"name": f"Upper {face}", "face": face, "times": times} for face, times in _TIMES.items()),
            *({"name": f"Groups {sizes}", "alike": sizes, "scores": "all", "times": 10} for sizes in _GROUPS),
            {"name": "Yacht", "alike": [5], "scores": 1000, "times": 10},
        ],
    }
)
"""The rules that are hardest to solve.

They have the most boxes, rolls and upper totals, boxes with many scores each, and values that need 64 bits.
"""


def figures() -> Iterator[Figure]:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    heaviest = [milliseconds(partial(work_out, TableKey(HEAVIEST, kind))) for kind in Kind]
    yield Figure("solver: the heaviest rules, peak memory", megabytes("VmHWM"), "MB", most=500)
    import yatzy_solver

    for rules_id, variant in VARIANTS.items():
        ours = partial(ai.solve, RULES[rules_id])
        theirs = partial(yatzy_solver.Solver.build, yatzy_solver.Variant(variant))
        rounds = [(milliseconds(ours) / 1000, milliseconds(theirs) / 1000) for _ in range(ROUNDS)]
        seconds, baseline = map(min, zip(*rounds, strict=True))
        yield Figure(f"solver: {rules_id}, against yatzy-solver", seconds, "s", baseline, most_ratio=0.2)
        if RULES[rules_id].upper_bonus:
            seconds = milliseconds(partial(work_out, TableKey(RULES[rules_id], Kind.BONUS))) / 1000
            yield Figure(f"solver: {rules_id}'s bonus chances, against the same", seconds, "s", baseline)
    for what, time in zip(("averages", "bonus chances", "variances"), heaviest, strict=True):
        yield Figure(f"solver: the heaviest rules' {what}, against the last", time / 1000, "s", baseline)
