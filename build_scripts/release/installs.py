"""``python -m build_scripts.release.installs PYTHON ...``: install the game outside the checkout, and play.

Each Python gets it from a wheel built here and from a git URL, which holds what has been committed.
Every install runs the commands and serves a game. Each Python plays in a window once, and they take the
sources in turn.
"""

import os
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.release.stranger import stranger
from build_scripts.release.trial import try_installed
from build_scripts.release.try_commands import try_commands
from build_scripts.release.try_phones import try_serving
from build_scripts.tools import ROOT


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        subprocess.run(["uv", "build", "--quiet", "--out-dir", folder, ROOT], check=True)
        sources = {"a wheel": str(next(folder.glob("*.whl"))), "a git URL": f"git+{ROOT.as_uri()}"}
        for python, to_play in zip(sys.argv[1:], cycle(sources)):
            for name, source in sources.items():
                program, version = _install(source, python, folder)
                print(f"{version}, from {name}: ", end="", flush=True)
                if name == to_play:
                    try_installed(program)
                else:
                    with stranger(program, installed=True) as user:
                        try_commands(user)
                        try_serving(user)
                    print("every command that prints works, and yacht serve seats a phone.", flush=True)


def _install(source: str, python: str, folder: Path) -> tuple[Path, str]:
    """Give the program, and the version of the Python that it runs on."""
    places = os.environ | {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    install = ["uv", "tool", "install", "--quiet", "--force", "--reinstall", "--python", python, source]
    subprocess.run(install, env=places, cwd=folder, check=True)
    version = subprocess.check_output([folder / "tools/yacht/bin/python", "-V"], text=True)
    return folder / "bin/yacht", version.strip()


if __name__ == "__main__":
    main()
