"""A locked or read-only save file loses no move that a player made."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from engine import Roll, Score
from game.platform.folders import SAVE_NAME
from game.session.saving import saved_session
from game.session.store.games import Saved
from game.session.store.store import Store
from tests.game.playing import solo_session, submit
from tests.support import line, played

GAMES = [played(seed=seed, id=seed) for seed in ("first", "second", "third")]
NOBODY = 65534
needs_permissions = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


def test_moves_made_while_the_disk_was_locked_survive_another_windows(home, monkeypatch):
    monkeypatch.setattr("game.platform.database.database.PATIENCE", 0)
    with closing(Store(home)) as first, closing(Store(home)) as second:
        mine = saved_session(first.games, Saved(line(id="one")), lambda: NOON)
        submit(mine, Roll())
        with closing(sqlite3.connect(home / SAVE_NAME, isolation_level=None)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            submit(mine, Score("chance"))
            submit(mine, Roll())
        assert first.database.problem.code == "locked"
        submit(solo_session(second), Score("sixes"))
    with closing(Store(home)) as store:
        lines = sorted(json.loads(text)["moves"] for text in store.games.readable_records())
    assert lines == [["roll", "score chance", "roll"], ["roll", "score sixes"]]


@pytest.fixture
def folder(monkeypatch, yacht):
    """Give a folder for saves that another user can reach, unlike pytest's own."""
    with TemporaryDirectory() as name:
        monkeypatch.setenv("YACHT_HOME", str(Path(name, "saves")))
        yacht("export", Path(name, "warm-up.json"))  # that user may be unable to import anything
        shutil.rmtree(Path(name, "saves"))
        yield Path(name)
        for path in Path(name).rglob("*"):
            path.chmod(0o700)


@contextmanager
def as_its_owner(folder):
    """Act as the owner of a folder, for whom permissions count as they don't for root."""
    if os.geteuid():
        yield
        return
    for path in (folder, *folder.rglob("*")):
        os.chown(path, NOBODY, NOBODY)
    os.seteuid(NOBODY)
    try:
        yield
    finally:
        os.seteuid(0)


@needs_permissions
@pytest.mark.parametrize("restarted", [False, True])
def test_saving_resumes_once_the_file_can_be_written_again(folder, restarted):
    saves = folder / "saves"
    Store(saves).close()
    with as_its_owner(folder):
        (saves / SAVE_NAME).chmod(0o444)
        store = Store(saves)
        submit(solo_session(store), Roll())
        assert store.database.problem.code == "read-only"
        if restarted:
            store.close()
        (saves / SAVE_NAME).chmod(0o644)
        store = Store(saves) if restarted else store
        submit(solo_session(store), Roll())
        assert store.database.problem is None
        store.close()
    with closing(Store(saves)) as store:
        assert len(solo_session(store).game.moves) == (1 if restarted else 2)


def killed_with_games_in_the_log(home, saves):
    with closing(Store(home)) as store:
        store_games(store, GAMES)
        shutil.copytree(home, saves)
    assert (saves / f"{SAVE_NAME}-wal").stat().st_size


@needs_permissions
@pytest.mark.parametrize("with_index", [False, True])
def test_a_read_only_folder_exports_the_games_in_its_log(folder, home, yacht, with_index):
    killed_with_games_in_the_log(home, saves := folder / "saves")
    if not with_index:
        (saves / f"{SAVE_NAME}-shm").unlink()
    for path in (*saves.iterdir(), saves):
        path.chmod(0o555)
    with as_its_owner(folder):
        assert yacht("export", folder / "backup.json", "--json")["games"] == 3


@needs_permissions
def test_a_log_that_cannot_be_read_is_an_error_and_not_an_empty_export(folder, home, refusal):
    killed_with_games_in_the_log(home, saves := folder / "saves")
    (saves / f"{SAVE_NAME}-wal").chmod(0)
    with as_its_owner(folder):
        assert SAVE_NAME in refusal("export", folder / "backup.json")
    assert not (folder / "backup.json").exists()


def test_the_manuals_way_to_restore_a_copied_save_file_loses_nothing(home, tmp_path, yacht, monkeypatch):
    copy = tmp_path / "copy"
    saves = tmp_path / "saves"
    with closing(Store(home)) as store:
        store_games(store, [played(seed="old", id="old")])
    shutil.copytree(home, copy)
    with closing(Store(home)) as store:
        store.database.write(lambda connection: connection.execute("DELETE FROM games"))
        store.database.write(lambda connection: connection.execute("DELETE FROM results"))
    killed_with_games_in_the_log(home, saves)
    monkeypatch.setenv("YACHT_HOME", str(copy))
    yacht("export", tmp_path / "old.json")
    monkeypatch.setenv("YACHT_HOME", str(saves))
    yacht("import", tmp_path / "old.json")
    assert {game["id"] for game in yacht("history", "--json")["games"]} == {"old", "first", "second", "third"}
