"""However a solve is shared out, it gives the same table, tells its progress and can be stopped."""

import threading
from random import Random

import numpy as np
import pytest

from ai import solver
from ai.table import Kind, TableKey, work_out
from engine import RULES, rules_from_json, rules_to_json
from tests.engine.world_rules import random_world_file

_DICE = rules_to_json(RULES["yacht-dice"])
_GENERALA = rules_to_json(RULES["generala"])
MIXED = rules_from_json(
    _DICE | {"upper_target": 40, "upper_steps": [[50, 60]], "boxes": _GENERALA["boxes"][3:]}
)
"""It has steps, a joker, a Yacht bonus, first rolls and a second yacht, and some thousands of states."""


def share_out(monkeypatch, threads, batch_bytes=None, sweep_bytes=None):
    monkeypatch.setattr(solver, "threads_for", lambda states: threads)
    if batch_bytes:
        monkeypatch.setattr(solver, "_BATCH_BYTES", batch_bytes)
        monkeypatch.setattr(solver, "_SWEEP_BYTES", sweep_bytes)


def solver_threads():
    return [thread for thread in threading.enumerate() if thread.name.startswith("solver_")]


@pytest.mark.parametrize("kind", Kind)
def test_the_table_is_the_same_with_any_threads_and_batches(monkeypatch, kind):
    share_out(monkeypatch, 1)
    alone = work_out(TableKey(MIXED, kind))
    for sizes in ((2,), (5,), (1, 256, 256), (3, 200, 1000)):
        share_out(monkeypatch, *sizes)
        np.testing.assert_array_equal(work_out(TableKey(MIXED, kind)), alone)


def test_batches_of_one_state_give_the_same_table_in_random_rules(monkeypatch):
    rule_sets = [rules_from_json(random_world_file(Random(seed))) for seed in range(14)]
    usual = [solver.solve(rules) for rules in rule_sets]
    for rules, table in zip(rule_sets, usual, strict=True):
        share_out(monkeypatch, 3, *[table.itemsize] * 2)
        np.testing.assert_array_equal(solver.solve(rules), table)


@pytest.mark.parametrize("threads", [1, 3])
def test_progress_rises_to_one_and_is_told_to_the_caller_s_thread(monkeypatch, threads):
    share_out(monkeypatch, threads)
    told = []
    solver.solve(MIXED, lambda share: told.append((share, threading.current_thread(), len(solver_threads()))))
    shares, listeners, workers = zip(*told, strict=True)
    assert list(shares) == sorted(set(shares))
    assert (len(shares) >= len(MIXED.boxes), shares[0] < 0.1, shares[-1]) == (True, True, 1)
    assert (set(listeners), max(workers) > 0) == ({threading.current_thread()}, threads > 1)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_watcher_that_raises_stops_the_solve_and_its_threads(monkeypatch, threads):
    def stop(share):
        told.append(share)
        if share > 0.2:
            raise KeyboardInterrupt

    share_out(monkeypatch, threads)
    told = []
    with pytest.raises(KeyboardInterrupt):
        solver.solve(MIXED, stop)
    assert (sum(share > 0.2 for share in told), told[-1] < 1, solver_threads()) == (1, True, [])


def test_a_thread_is_used_for_each_core_if_there_is_work_for_it(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda pid: {0, 1, 2}, raising=False)
    assert [solver.threads_for(states) for states in (100, 10**7)] == [1, 3]
