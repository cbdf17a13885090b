from contextlib import closing

import pytest

from build_scripts.driver import Driver
from game.storage.store import Store


@pytest.fixture
def open_game(home):
    """Open windows on the test's save folder, each at the menu."""
    opened = []

    def open_one(size=(640, 360), **options):
        opened.append(Driver(home, size, **options))
        return opened[-1]

    yield open_one
    for driver in opened:
        driver.close()


@pytest.fixture
def game(open_game):
    return open_game()


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store
