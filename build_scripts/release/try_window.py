"""The part of the trial in a real window. Each key is seen to arrive, on screen or in the save file."""

import os
import shutil
import signal
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import ai
from build_scripts.driver import keys_for
from build_scripts.gallery.games import play, store_games
from build_scripts.release.stranger import Stranger, expect
from build_scripts.release.try_commands import NAME, find_game
from build_scripts.screens import PATIENCE, WHOLE, Screen, wait_until
from engine import YACHT, Player, Record
from game.app.app import FADE
from game.app.features import register_features
from game.platform.database import copies
from game.platform.folders import SAVE_NAME
from game.session.store.games import Saved
from game.session.store.store import Store
from game.ui.guard import DOUBLE_PRESS

_X_NAMES = {"tab": "Tab", "return": "Return"}
_TO_THE_FIRST_NAME = ("p", "n")
_NOT_A_DOUBLE_PRESS = ("Down", "Up")
"""Moves of the focus that end where they began, to stand between two presses of one key."""
_FROM_THE_NAME_TO_THE_TABLE = ("Return", *_NOT_A_DOUBLE_PRESS, "Return", "1", "Return")
"""Add the name, add no other, choose that player, and go through the Play door."""
_TO_FOUR_ROLLS = ("c", "o", *_NOT_A_DOUBLE_PRESS, "o", "Down", "Right", "p", *_NOT_A_DOUBLE_PRESS, "p")
_TO_A_BACKUP = ("Escape", *["Down"] * 4, "Right", "Right", "Return", "b", "Tab", "Return")
_KILLED_IN_TURN = 4
_GUESTS_GAME = "guests-game"
_BUTTON_PIXELS = 6000
"""More than a title has in gold, and fewer than a button."""
_SOUND = "sound.raw"
_LOOK = 0.02
"""Seconds between looks at the save file or the whole screen."""


def try_window(user: Stranger, screen: Screen, pictures: Path) -> int:
    """Play Pip, begin a game by house rules and restore a backup. Leave pictures, and return the score."""
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    window = partial(opened, user, screen, pictures)

    def snap(name: str, after: float = 1) -> None:
        time.sleep(after + FADE)
        screen.picture().save(pictures / f"{name}.png")

    with window() as program:  # with whatever audio device there is: in CI, none
        snap("menu")
        screen.press(*_TO_THE_FIRST_NAME)
        snap("naming")
        screen.write(NAME)
        screen.press(*_FROM_THE_NAME_TO_THE_TABLE, "r")
        seats = wait_until(partial(_stored, user), "the first roll", _LOOK).record.players
        expect((seats[0].name, seats[1].kind) == (NAME, "pip"), f"the seats are {seats}")
        _play(user, screen, until_turn=_KILLED_IN_TURN)
        screen.press("Return", "r", "Return", "2")
        wait_until(lambda: (now := _stored(user)) and now.held == {2}, "a die to be held", _LOOK)
        before = _stored(user)
        os.kill(screen.window_process(), signal.SIGKILL)
        program.wait(PATIENCE)

    with window(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=f"../{_SOUND}") as program:
        expect(_stored(user) == before, "the kill lost a move")
        screen.press("Return")
        snap("table")
        windowed = screen.covered
        expect(windowed != WHOLE, "the window opened fullscreen")
        screen.press("F11")
        wait_until(lambda: screen.covered == WHOLE, "the window to fill the screen", _LOOK)
        snap("fullscreen")
        screen.press("F11")
        wait_until(lambda: screen.covered == windowed, "the window to come back as it was", _LOOK)
        record = _play(user, screen)
        expect(
            before and record.moves[: len(before.record.moves)] == before.record.moves, "it did not resume"
        )
        snap("results", after=4)
        screen.press("v")
        snap("review")
        quit_game(screen, program)
    expect(any((user.home / _SOUND).read_bytes()), "the game made no sound")

    for command in ("play", "daily"):
        with window(command) as program:
            quit_game(screen, program)
    find_game(user, record)

    with window() as program:
        _play_by_house_rules(user, screen)
        snap("house-rules")
        _leave_a_backup(user)
        screen.press(*_TO_A_BACKUP)
        time.sleep(1)
        wait_until(partial(_shows_a_gold_button, screen), "the restore's preview", _LOOK)
        snap("preview")
        screen.press("Right", "Return")
        wait_until(partial(_has_the_backups_game, user), "the restore", _LOOK)
        snap("restored", after=2)
        quit_game(screen, program)
    return record.state.sheets[0].total


def _leave_a_backup(user: Stranger) -> None:
    """Make the newest automatic backup one with a guest's game."""
    register_features()
    with closing(Store(None)) as store:
        store_games(store, [replace(play(YACHT, "guest", [Player("Guest")]), id=_GUESTS_GAME)])
        target = copies.path_for(user.saves / SAVE_NAME, "guest")
        store.database.with_connection(lambda connection: copies.write(connection, target))


def _shows_a_gold_button(screen: Screen) -> bool:
    """A question has one, and the progress bar before it has none."""
    colours = screen.picture().convert("RGB").getcolors(2**24) or []
    gold = sum(count for count, (red, green, blue) in colours if red > 230 and green > 160 and blue < 130)  # type: ignore[misc]
    return gold > _BUTTON_PIXELS


def _has_the_backups_game(user: Stranger) -> bool:
    with suppress(OSError, sqlite3.Error), _copy_of_the_save(user) as store:
        return bool(store.games.get(_GUESTS_GAME))
    return False


def _play_by_house_rules(user: Stranger, screen: Screen) -> None:
    """The hint is asked for before the rules are solved, which takes a second process of the program."""
    screen.press(*_TO_FOUR_ROLLS, "r", "h")
    wait_until(lambda: (now := _stored(user)) and now.record.hinted, "a hint by house rules", _LOOK)
    rules = wait_until(partial(_stored, user), "the save file", _LOOK).record.rules
    expect(rules.rolls == 4, f"the house rules have {rules.rolls} rolls")
    expect(any(user.cache.glob(f"{rules.fingerprint}-*")), "their table was not cached")


@contextmanager
def opened(
    user: Stranger, screen: Screen, pictures: Path, *args: str, **more: str
) -> Iterator[subprocess.Popen[bytes]]:
    options = {**user.options, "env": user.options["env"] | more}
    with screen.run([*user.command, *args], **options) as (program, _):
        try:
            yield program
        except Exception:
            screen.picture().save(pictures / "failed.png")
            raise


def quit_game(screen: Screen, program: subprocess.Popen[bytes]) -> None:
    screen.press("ctrl+q")
    expect(program.wait(PATIENCE) == 0, f"on Ctrl+Q the game ended with status {program.returncode}")


@contextmanager
def _copy_of_the_save(user: Stranger) -> Iterator[Store]:
    """Open a copy of the save file, so that no lock of the trial's can help or hinder."""
    with TemporaryDirectory() as copy:
        for file in sorted(user.saves.glob(f"{SAVE_NAME}*"), reverse=True):
            if not file.name.endswith("-shm"):
                shutil.copy(file, copy)
        with closing(Store(Path(copy))) as store:
            yield store


def _stored(user: Stranger) -> Saved | None:
    """Read the last game."""
    with suppress(OSError, sqlite3.Error), _copy_of_the_save(user) as store:
        for game_id, slot in store.database.read("SELECT id, slot FROM games ORDER BY slot IS NULL"):
            if slot:
                return store.games.waiting(slot)
            return Saved(record) if (record := store.games.get(game_id)) else None
    return None


def _play(user: Stranger, screen: Screen, until_turn: int | None = None) -> Record:
    """Follow the hint to the end of the game, or to the start of a turn."""
    while True:
        record, held = wait_until(partial(_stored, user), "the save file", _LOOK)
        state = record.state
        if state.finished or (state.turn == until_turn and not state.seat):
            return record
        if state.seat:
            screen.press("space")  # hurries Pip
            time.sleep(DOUBLE_PRESS)
            continue
        keys = keys_for(state.position, held, ai.best_move(state.position))
        if keys == ["r"]:  # with no hold before it, it could be taken for half of a double press
            time.sleep(2 * DOUBLE_PRESS)
        if state.sheet.is_made_hand(state.dice) and keys[-1] == "r":
            keys += ["Right", "Return"]  # the game asks first
        screen.press("d", *(_X_NAMES.get(key, key) for key in keys))  # D ends the tumble, and moves nothing
        wait_until(partial(_has_moved_on, user, record), f"the keys {keys} to make a move", _LOOK)


def _has_moved_on(user: Stranger, record: Record) -> bool:
    return bool((now := _stored(user)) and len(now.record.moves) > len(record.moves))
