"""Starting the game's own program again for slow work, so that an executable needs no second file."""

import os
import subprocess
import sys
from pathlib import Path

import game

_NICENESS = 10


def start_again(flag: str) -> subprocess.Popen[bytes]:
    command = [sys.executable, flag]
    environment = dict(os.environ)
    flags = 0
    if not getattr(sys, "frozen", False):
        # This copy of the game, and not some other folder called "game" where the player happens to be.
        command[1:1] = ["-P", "-m", game.__name__]
        paths = str(Path(game.__file__).parent.parent), environment.get("PYTHONPATH")
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if sys.platform == "win32":
        # It shares the game's console or, like the game, has none: no flag is needed to hide one.
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
        creationflags=flags,
    )


def lower_priority() -> None:
    """Call in the process that was started, so that the window comes first."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
