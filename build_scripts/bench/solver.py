"""Solving Yacht Dice, beside the Rust package yatzy-solver, on the same one core."""

import os
from collections.abc import Iterator

import ai
from build_scripts.bench import Figure, megabytes, milliseconds
from engine import YACHT_DICE


def figures() -> Iterator[Figure]:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    ours = milliseconds(lambda: ai.solve(YACHT_DICE))
    yield Figure("solver: peak memory", megabytes("VmHWM"), "MB", most=500)
    import yatzy_solver

    theirs = milliseconds(lambda: yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker")))
    yield Figure("solver: Yacht Dice, against yatzy-solver", ours / 1000, "s", theirs / 1000, most_ratio=0.25)
