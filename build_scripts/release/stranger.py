"""Somebody who has been handed the game: they have no Python, and their name and folder are not ASCII."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from build_scripts.release.wine import USER, WINE, Wine
from build_scripts.screens import PATIENCE
from build_scripts.tools import ordinary_user

FOLDER = "jeux de dés, игры"
_ENGLISH = {"LANGUAGE": "en"}
"""The game heeds this before the language of any system."""


class TrialError(Exception):
    pass


def expect(fact: object, fault: str) -> None:
    if not fact:
        raise TrialError(fault)


def is_in_a_folder(program: Path) -> bool:
    return program.with_name("_internal").is_dir()


class Stranger(NamedTuple):
    command: tuple[str, ...]
    home: Path
    """The program's folder is in this one, so ``../NAME`` names a file here on any system."""
    saves: Path
    cache: Path
    options: Mapping[str, Any]
    """For starting a process as this user."""

    def call(self, *args: str, stdout: int = PIPE) -> subprocess.CompletedProcess[bytes]:
        streams = {"stdin": DEVNULL, "stdout": stdout, "stderr": PIPE}
        return subprocess.run([*self.command, *args], timeout=PATIENCE, **{**self.options, **streams})

    def run(self, *args: str, stdout: int = PIPE) -> str:
        """Run a command that must succeed, and return its output, which must be UTF-8."""
        done = self.call(*args, stdout=stdout)
        error = done.stderr.decode(errors="replace").strip()
        expect(
            not done.returncode and not error, f"yacht {args[0]} ended with status {done.returncode}: {error}"
        )
        return (done.stdout or b"").decode()

    def ask(self, *args: str) -> Any:
        return json.loads(self.run(*args, "--json"))


@contextmanager
def stranger(program: Path, wine: Wine | None = None, installed: bool = False) -> Iterator[Stranger]:
    """A build is copied to the stranger's own folder, which is read-only. What is installed stays put."""
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        home = wine.home if wine else root / USER
        folder = home / FOLDER
        folder.mkdir(parents=True)
        environment, saves, cache = _environment(home, wine)
        options: dict[str, Any] = {"cwd": folder, "env": environment}
        if not installed:
            program = carry(program, folder)
            if not wine:
                root.chmod(0o755)
                options |= ordinary_user(home)  # no folder is read-only to root
        before = sorted(folder.rglob("*"))
        folder.chmod(0o555)
        try:
            yield Stranger((*WINE, str(program)) if wine else (str(program),), home, saves, cache, options)
            expect(sorted(folder.rglob("*")) == before, "the game wrote in its own folder")
        finally:
            folder.chmod(0o755)
            for used in (folder, saves):
                shutil.rmtree(used, ignore_errors=True)


def _environment(home: Path, wine: Wine | None) -> tuple[dict[str, str], Path, Path]:
    """Also gives where the game saves and caches: the usual places, unless those are a real person's."""
    if wine:
        return (
            {**wine.environment, **_ENGLISH},
            home / "AppData/Local/yacht",
            home / "AppData/Local/yacht/Cache",
        )
    environment = {"PATH": str(home / "nothing")} | dict.fromkeys(("HOME", "TMPDIR", "TEMP"), str(home))
    environment |= _ENGLISH
    if sys.platform == "linux":
        return environment, home / ".local/share/yacht", home / ".cache/yacht"
    if sys.platform == "win32":
        environment["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
    saves, cache = home / "saves", home / "cache"
    return environment | {"YACHT_HOME": str(saves), "YACHT_CACHE": str(cache)}, saves, cache


def carry(program: Path, folder: Path) -> Path:
    app = next((parent for parent in program.parents[:3] if parent.suffix == ".app"), None)
    if whole := program.parent if is_in_a_folder(program) else app:
        return Path(shutil.copytree(whole, folder / whole.name, symlinks=True)) / program.relative_to(whole)
    return Path(shutil.copy(program, folder))
