import sys
from pathlib import Path

import pytest

from build_scripts.tools import need


def test_missing_tools_get_one_line_that_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit) as ending:
        need("wine", "wineserver", "Xvfb", "uv")
    assert ending.value.code == (
        "Missing wine, wineserver, Xvfb, uv: apt-get install wine wine64 xvfb; pip install uv"
    )


def test_a_tool_that_is_there_is_not_named(monkeypatch):
    python = Path(sys.executable)
    monkeypatch.setenv("PATH", str(python.parent))
    with pytest.raises(SystemExit, match=r"^Missing sway: apt-get install sway$"):
        need(python.name, "sway")
