"""The systems that the game is built for, and the Python that each is built on.

That Python is always conda-forge's. Its Linux build needs only an old glibc, its Windows build can be fetched
on Linux, and all its libraries are separate files, whose licences can be checked.
"""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from build_scripts.tools import BUILD, ROOT

PYTHON = "3.13"
OLDEST_MACOS = "14.0"
OLDEST_SQLITE = "3.51.3"
"""In earlier ones a race between two writers and a checkpoint can damage the save file."""
PRISM = "0.18.3"
"""Exact, since `lgpl` gives the versions of libraries in its wheel that cannot be asked for them."""
TOOLS = ("micromamba", "uv")

_ARM = platform.machine().lower() in ("arm64", "aarch64")
_CHIP = "aarch64" if _ARM else "x86_64"
_GLIBC, _GLIBC_FOR_SPEECH = "manylinux_2_28", "manylinux_2_34"


class System(NamedTuple):
    name: str
    conda_platform: str
    wheel_platform: str
    interpreter: str = "bin/python"
    site_packages: str = f"lib/python{PYTHON}/site-packages"

    @property
    def work(self) -> Path:
        return BUILD / self.name

    @property
    def python(self) -> Path:
        """The folder of its Python."""
        return self.work / "python"

    def set_up(self) -> None:
        """Start from nothing, so that no earlier build can leave anything in this one."""
        shutil.rmtree(self.work, ignore_errors=True)
        channel = ["--channel", "conda-forge", "--override-channels", "--platform", self.conda_platform]
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(self.python), *channel]
        subprocess.run([*create, f"python={PYTHON}", f"libsqlite>={OLDEST_SQLITE}"], check=True)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        listed, packages = (
            project["tool"]["hatch"]["metadata"]["hooks"]["custom"],
            self.python / self.site_packages,
        )
        self.install(packages, *listed["always"], "--group", "build")
        newer = self._replace(wheel_platform=self.wheel_platform.replace(_GLIBC, _GLIBC_FOR_SPEECH))
        newer.install(packages, listed["speech"], f"prismatoid=={PRISM}")

    def install(self, folder: Path, *what: str) -> None:
        wheels = ["--python-version", PYTHON, "--python-platform", self.wheel_platform, "--no-build"]
        subprocess.run(
            ["uv", "pip", "install", "--quiet", "--target", folder, *wheels, *what],
            cwd=ROOT,
            env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
            check=True,
        )

    def library_folders(self) -> list[Path]:
        """On Windows these must be on the PATH, or PyInstaller only warns, and leaves SQLite out."""
        return [self.python, self.python / "Library/bin"]

    def run_python(self, *args: str) -> None:
        path = os.pathsep.join([*map(str, self.library_folders()), os.environ["PATH"]])
        command = [str(self.python / self.interpreter), "-s", *args]
        subprocess.run(command, cwd=ROOT, env=os.environ | {"PATH": path}, check=True)


LINUX = System("linux", "linux-aarch64" if _ARM else "linux-64", f"{_CHIP}-{_GLIBC}")
WINDOWS = System("windows", "win-64", "x86_64-pc-windows-msvc", "python.exe", "Lib/site-packages")
MACOS = System("macos", "osx-arm64" if _ARM else "osx-64", f"{_CHIP}-apple-darwin")
THIS = {"win32": WINDOWS, "darwin": MACOS}.get(sys.platform, LINUX)
