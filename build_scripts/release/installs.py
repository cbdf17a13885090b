"""``python -m build_scripts.release.installs PYTHON ...``: install the game outside the checkout, and play.

Each Python gets it from a wheel built here and from a git URL, which holds what has been committed.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.release.trial import try_installed
from build_scripts.tools import ROOT


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        subprocess.run(["uv", "build", "--quiet", "--out-dir", folder, ROOT], check=True)
        sources = {"a wheel": str(next(folder.glob("*.whl"))), "a git URL": f"git+{ROOT.as_uri()}"}
        places = os.environ | {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
        for python in sys.argv[1:]:
            for name, source in sources.items():
                install = [
                    "uv",
                    "tool",
                    "install",
                    "--quiet",
                    "--force",
                    "--reinstall",
                    "--python",
                    python,
                    source,
                ]
                subprocess.run(install, env=places, cwd=folder, check=True)
                version = subprocess.check_output(
                    [folder / "tools/yacht/bin/python", "-V"], text=True
                ).strip()
                print(f"{version}, from {name}: ", end="", flush=True)
                try_installed(folder / "bin/yacht")


if __name__ == "__main__":
    main()
