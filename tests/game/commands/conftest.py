import json

import pytest

from game.cli import main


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
