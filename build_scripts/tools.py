"""The folders that builds use, and the programs that they need."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"

_NOBODY = 65534
_DEBIAN = {
    "Xvfb": "xvfb",
    "strip": "binutils",
    "setarch": "util-linux",
    "wine": "wine wine64",
    "wineserver": "wine wine64",
}
"""The packages of the programs that are not in one of their own name."""
_ELSEWHERE = {"micromamba": "install micromamba (mamba.readthedocs.io)", "uv": "pip install uv"}


def need(*programs: str) -> None:
    """End with one line that says what to install, if any of these is missing."""
    if missing := [program for program in programs if not shutil.which(program)]:
        packages = dict.fromkeys(_DEBIAN.get(name, name) for name in missing if name not in _ELSEWHERE)
        steps = [f"apt-get install {' '.join(packages)}"] if packages else []
        steps += [_ELSEWHERE[name] for name in missing if name in _ELSEWHERE]
        sys.exit(f"Missing {', '.join(missing)}: {'; '.join(steps)}")


def ordinary_user(home: Path) -> dict[str, Any]:
    """Give the options that start a process as someone other than root, who then owns this folder."""
    if sys.platform != "linux" or os.geteuid():
        return {}
    os.chown(home, _NOBODY, _NOBODY)
    return {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
