"""Parameters that give a costly test a quick sample, and leave the full one to ``pytest -m slow``."""

import pytest


def slow(*values):
    """Return one set of parameters, marked as slow."""
    return pytest.param(*values, marks=pytest.mark.slow)


def slow_except(quick, among):
    """Return all the values of ``among``, marked as slow unless they are in ``quick``."""
    return [value if value in quick else slow(value) for value in among]
