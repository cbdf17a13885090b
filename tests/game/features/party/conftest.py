import socket
from contextlib import ExitStack, closing

import pytest

from build_scripts.phones import Phone
from tests.game.features.party.hosts import Club, serving


@pytest.fixture
def club(home, capsys):
    with closing(Club(home)) as club:
        yield club
    assert capsys.readouterr().err == ""  # a host reports an unexpected error there, and goes on


@pytest.fixture
def server():
    with serving() as server:
        yield server


@pytest.fixture
def phone():
    """Connect phones, which are closed after the test."""
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(closing(Phone(*args, **options)))


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
