"""Fixtures for tests that need more than one computer."""

from contextlib import closing

import pytest

from game.session.store.store import Store
from tests.game.session.store.computers import Computer


@pytest.fixture
def other(tmp_path):
    """A second computer."""
    with closing(Store(tmp_path / "other")) as store:
        yield store


@pytest.fixture
def ana(tmp_path, capsys):
    return Computer(tmp_path / "ana", capsys)


@pytest.fixture
def ben(tmp_path, capsys):
    return Computer(tmp_path / "ben", capsys)
