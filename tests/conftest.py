import gc
import os

import pytest
from hypothesis import settings

from build_scripts.luck import same_luck
from game.app.features import register_features

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en"
)
os.environ["LANG"] = "C.UTF-8"  # the machine's region must not change numbers and dates
for variable in ("LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME"):
    os.environ.pop(variable, None)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # each worker has a core of its own

register_features()
gc.set_threshold(100_000)  # games make many small objects and almost no cycles

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def bytecode(tmp_path_factory):
    """The processes that tests start compile each module once, even where Python is told to keep none."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", ""):
        os.environ["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))


@pytest.fixture(autouse=True, scope="session")
def solved_tables(tmp_path_factory):
    """No test may touch the real cache. The workers share one, so that few rules are solved twice."""
    own = tmp_path_factory.getbasetemp()
    os.environ["YACHT_CACHE"] = str((own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "tables")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real save file."""
    folder = tmp_path / "home"
    monkeypatch.setenv("YACHT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_known_odds():
    """A port whose odds an earlier test had worked out would be ready some frames sooner."""
    from ai.target import _reaches  # numpy must not load before its threads are limited

    _reaches.clear()


@pytest.fixture(autouse=True)
def luck_by_name(request):
    with same_luck(request.node.name):
        yield


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no worker is left to finish them alone."""
    items.sort(key=lambda item: "monkey" not in item.name)
