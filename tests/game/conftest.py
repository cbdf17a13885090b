import json
from collections import OrderedDict
from contextlib import closing
from queue import SimpleQueue

import pygame
import pytest

from build_scripts.driver import Driver
from build_scripts.gallery.tours import TOURS
from game.app.cli import main
from game.platform.language import use_language
from game.platform.language.languages import ENGLISH
from game.session.store.store import Store


@pytest.fixture(autouse=True)
def silence(monkeypatch, tmp_path):
    """No test finds the machine's own screen reader or voice, starts one, or leaves its language behind."""
    monkeypatch.setattr("game.platform.devices.speech.screen_reader_is_running", lambda: False)
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path / 'no-voice'}")
    monkeypatch.setenv("SPEECHD_CMD", "/bin/false")
    yield
    use_language(ENGLISH)


@pytest.fixture(autouse=True)
def browsed(monkeypatch, tmp_path):
    """No test writes in the real Documents folder, or starts a browser. Gives the addresses asked for."""
    addresses = SimpleQueue()
    monkeypatch.setattr("game.platform.folders.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr("webbrowser.open", addresses.put)
    return addresses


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


@pytest.fixture
def clipboard(monkeypatch):
    """A stand-in for the system's. Gives all that it has held; the last is what it holds now."""
    held = [""]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


@pytest.fixture
def unsolved(tmp_path, monkeypatch):
    """No table is at hand but those that ship. Gives the cache's folder, which is yet to be made."""
    monkeypatch.setenv("YACHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("ai.table._solved", OrderedDict())
    return tmp_path / "cache"


@pytest.fixture
def yacht(capsys):
    """Run a command that must succeed, and return its output: parsed, if JSON was asked for."""

    def run(*args):
        status = main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in args else out

    return run


@pytest.fixture
def refusal(capsys):
    """Run a command that must be refused, and return its one line."""

    def run(*args):
        status = main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.fixture
def write(tmp_path):
    """Write bytes, or anything else as JSON, to a file."""

    def write_file(data, name="game.json"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        return tmp_path / name

    return write_file


@pytest.fixture(params=TOURS)
def tour(request):
    """The name of each of the gallery's tours in turn."""
    return request.param
