"""Trying a built or installed ``yacht`` as a stranger would: elsewhere, with no Python to find."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import ai
from build_scripts.driver import keys_for
from build_scripts.screen import Screen, virtual_screen, wait_until
from engine import Record
from game import __version__
from game.play.modes import VERSUS_PIP
from game.storage.store import Store
from game.ui.guard import DOUBLE_PRESS

NOBODY = 65534
_X_NAMES = {"tab": "Tab", "return": "Return"}


class Stranger(NamedTuple):
    program: Path
    folder: Path
    home: Path
    options: Mapping[str, Any]
    """For starting a process as this user."""

    def run(self, *args: str | Path) -> str:
        done = subprocess.run([self.program, *args], capture_output=True, text=True, **self.options)
        if done.returncode or done.stderr:
            raise RuntimeError(f"yacht {args[0]} ended with status {done.returncode}: {done.stderr}")
        return str(done.stdout)

    def ask(self, *args: str | Path) -> Any:
        return json.loads(self.run(*args, "--json"))


def expect(fact: object, what: str) -> None:
    if not fact:
        raise RuntimeError(f"the trial failed: {what}")


@contextmanager
def stranger(program: Path, carry: Path | None) -> Iterator[Stranger]:
    """``carry`` is the file or folder to copy in, for a standalone build."""
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        folder, home = root / "jeux de dés à Zoë", root / "chez Zoë"
        for made in (folder, home):
            made.mkdir()
        environment = {"PATH": str(root / "nothing"), "HOME": str(home), "YACHT_HOME": str(home / "saves")}
        options: dict[str, Any] = {"cwd": folder, "env": environment}
        if sys.platform == "win32":
            environment |= {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP")}
        if carry:
            (shutil.copytree if carry.is_dir() else shutil.copy)(carry, folder / carry.name)
            program = folder / program.relative_to(carry.parent)
        if carry and sys.platform == "linux" and os.geteuid() == 0:  # no folder is read-only to root
            root.chmod(0o755)
            os.chown(home, NOBODY, NOBODY)
            options |= {"user": NOBODY, "group": NOBODY}
        folder.chmod(0o555)
        yield Stranger(program, folder, home, options)
        folder.chmod(0o755)


def _has_moved_on(store: Store, record: Record) -> bool:
    return store.games.get(record.id or "") != record


def _play_pip(screen: Screen, store: Store) -> Record:
    """From the menu to the results, by real key presses. Each is seen to arrive in the save file."""
    screen.press("Return", "r")
    wait_until(lambda: store.games.waiting(VERSUS_PIP.id), "the first roll")
    game_id = store.database.read("SELECT id FROM games")[0][0]
    while (record := store.games.get(game_id)) and not record.state.finished:
        saved = store.games.waiting(VERSUS_PIP.id)
        if saved and not record.state.seat:
            keys = keys_for(record.state.position, saved.held, ai.best_move(record.state.position))
            if keys == ["r"]:  # with no hold before it, it could be taken for half of a double press
                time.sleep(2 * DOUBLE_PRESS)
            if record.state.sheet.is_made_hand(record.state.dice) and keys[-1] == "r":
                keys += ["Right", "Return"]  # the game asks first
            screen.press("Return", *(_X_NAMES.get(key, key) for key in keys))  # Enter ends the tumble
            wait_until(partial(_has_moved_on, store, record), f"the keys {keys} to make a move")
        else:
            screen.press("space")
            time.sleep(DOUBLE_PRESS)
    assert record
    return record


def try_commands(user: Stranger) -> None:
    expect(user.run("--version").split() == ["yacht", __version__], "wrong version")
    expect(
        user.ask("hint", "--dice", "23455", "--rolls-left", "1")["moves"][0]["keep"] == [2, 3, 4, 5],
        "wrong hint",
    )
    for rules in ("yacht", "yacht-dice"):
        result = user.ask(
            "simulate", "--rules", rules, "--player", "champion", "--against", "pip", "--games", "2"
        )
        expect(result["wins"] + result["draws"] + result["losses"] == 2, "no matches")


def try_playing(user: Stranger) -> int:
    """Play a whole game in a real window, find it by every command that reads games, and return its score."""
    with virtual_screen() as screen:
        with screen.run([user.program], **user.options) as (program, _):
            with closing(Store(user.home / "saves")) as store:
                total = _play_pip(screen, store).state.sheets[0].total
            screen.press("Escape", "v", "n", "t", "F1", "Escape", "Escape", "Escape", "Escape")
            screen.press("Up", *["Down"] * 6, "Right", "Right", "Return")
            expect(program.wait(30) == 0, "Quit did not close the game cleanly")
        for command in ("play", "daily"):
            with screen.run([user.program, command], **user.options):
                pass
    backup = user.home / "sauvegarde été.json"
    expect(
        [game["total"] for game in user.ask("history")["games"]] == [total], "the game is not in the history"
    )
    user.run("export", backup)
    expect(user.ask("import", backup)["known"] == 1, "the export did not come back")
    for command in ("replay", "review"):
        expect(user.ask(command, backup)["players"][0]["total"] == total, f"{command} gave another score")
    return total


def trial(program: Path, carry: Path | None = None) -> None:
    with stranger(program, carry) as user:
        try_commands(user)
        if sys.platform == "linux":
            print(f"Played Pip by real keys, scored {try_playing(user)}, and every command worked.")
        else:
            print("The commands work. The trial in a window needs Xvfb, so it is for Linux only.")
