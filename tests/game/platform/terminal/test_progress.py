"""The progress bar of a long command."""

import re
import sys

from game.platform.terminal import progress


def test_a_long_run_on_a_terminal_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "QUIET_START", 0)
    assert list(progress.progress(range(4), "playing")) == [0, 1, 2, 3]
    assert re.search(r"playing:.* 0/4", capsys.readouterr().err)
