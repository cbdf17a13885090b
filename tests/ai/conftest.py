"""Fixtures for the tests of the solver and the rivals."""

from functools import cache

import pytest

from engine import RULES

BUILT_IN = {rules.fingerprint for rules in RULES.values()}


@pytest.fixture(scope="session")
def solve_built_in_rules_once():
    """Return a version of `ai.table.work_out` that keeps the tables of the built-in rule sets."""
    from ai.table import work_out  # numpy must not load before its threads are limited

    remembered = cache(work_out)
    return lambda key: remembered(key) if key.rules.fingerprint in BUILT_IN else work_out(key)


@pytest.fixture(autouse=True)
def shared_tables(monkeypatch, solve_built_in_rules_once):
    """Share the built-in rules' tables between tests: `ai.table` keeps too few to outlast random rules."""
    monkeypatch.setattr("ai.table.work_out", solve_built_in_rules_once)
