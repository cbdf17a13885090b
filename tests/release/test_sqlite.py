"""A build is made with a SQLite that has no race between writers, and fails its trial with an older one."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from build_scripts.release import systems
from build_scripts.release.stranger import Stranger, TrialError
from build_scripts.release.try_sqlite import last_writer, try_sqlite
from build_scripts.tools import ROOT

STAND_IN = """
import os, pathlib, sys
(saves := pathlib.Path(os.environ["YACHT_HOME"])).mkdir()
(saves / "yacht.sqlite3").write_bytes(bytes(96) + int(sys.argv[1]).to_bytes(4, "big"))
"""
"""A program whose SQLite has the version number that it is given."""


@pytest.fixture
def user_of(tmp_path, home):
    def make(*args):
        folder = tmp_path / "program"
        folder.mkdir()
        options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}}
        return Stranger((sys.executable, *args), tmp_path, home, tmp_path / "cache", options)

    return make


@pytest.mark.parametrize(("number", "version"), [("3040001", "3.40.1"), ("3051002", "3.51.2")])
def test_a_build_with_an_old_sqlite_fails(user_of, number, version):
    with pytest.raises(TrialError, match=f"it has SQLite {version}, and needs 3.51.3 or later"):
        try_sqlite(user_of("-c", STAND_IN, number))


@pytest.mark.parametrize(("number", "version"), [("3051003", "3.51.3"), ("3100000", "3.100.0")])
def test_a_build_with_a_later_sqlite_passes(user_of, number, version):
    assert str(try_sqlite(user_of("-c", STAND_IN, number))) == version


def test_the_version_found_is_that_of_the_games_own_sqlite(user_of, monkeypatch):
    monkeypatch.setattr("build_scripts.release.try_sqlite.OLDEST_SQLITE", "3")
    assert str(try_sqlite(user_of("-m", "game"))) == sqlite3.sqlite_version


def test_the_version_is_read_from_a_database_that_is_still_open(tmp_path):
    with closing(sqlite3.connect(tmp_path / "open.sqlite3")) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE games (id)")
        assert str(last_writer(tmp_path / "open.sqlite3")) == sqlite3.sqlite_version


@pytest.mark.parametrize(
    "system", [systems.LINUX, systems.WINDOWS, systems.MACOS], ids=lambda each: each.name
)
def test_every_system_asks_for_a_later_sqlite(system, tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(systems, "BUILD", tmp_path)
    monkeypatch.setattr(systems.subprocess, "run", lambda command, **_: commands.append(command))
    system.set_up()
    assert "libsqlite>=3.51.3" in commands[0]
