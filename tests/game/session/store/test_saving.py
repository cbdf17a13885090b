import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from build_scripts.kills import kill_once
from engine import YACHT, Mode, Player, Roll
from game.platform.database import settings
from game.platform.database.migrations import FORMAT
from game.platform.folders import SAVE_NAME, data_folder
from game.session.lobby import Lobby
from game.session.modes import SOLO
from game.session.store.store import Store
from tests.support import anonymous, played


def a_match(store):
    return Lobby(store.games, store.stats, store.people, lambda: NOON).at(SOLO)


def with_games(home, count=30):
    with closing(Store(home)) as store:
        store_games(store, [played(seed=str(number), id=str(number)) for number in range(count)])
    return home / SAVE_NAME


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:50],
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096],
        lambda data: b"not a database" * 500,
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
    ids=["empty", "header", "half", "last-page", "text", "overwritten"],
)
def test_a_damaged_file_is_set_aside_and_never_deleted(home, spoil):
    path = with_games(home)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with closing(Store(home)) as store:
        a_match(store).play(Roll())
        (notice,) = store.database.notices
        assert store.stats.count() == notice.facts["kept"]
    assert notice.facts["path"].read_bytes() == spoilt
    with closing(Store(home)) as store:
        assert len(a_match(store).record.moves) == 1


def test_a_second_damaged_file_does_not_overwrite_the_first(home):
    home.mkdir()
    for text in ("first", "second"):
        (home / SAVE_NAME).write_text(text)
        Store(home).close()
    assert sorted(path.read_text() for path in home.glob("*damaged*.sqlite3")) == ["first", "second"]


def test_a_file_from_a_newer_release_is_left_untouched(home):
    path = with_games(home)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    with closing(Store(home)) as store:
        a_match(store).play(Roll())
        store.settings[settings.MUTED] = True
        assert store.database.problem.code == "newer-file"
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(home):
    import resource

    with_games(home, 3)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(Store(home)) as store:
        match = a_match(store)
        match.play(Roll())
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
        try:
            match.play(Roll())
            problem, games = store.database.problem, store.stats.count()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert (problem.code in ("cannot-save", "disk-full"), games) == (True, 3)
        match.play(Roll())
        assert store.database.problem is None
    with closing(Store(home)) as store:
        assert len(a_match(store).record.moves) == 3


def test_on_a_read_only_disk_old_games_still_show(home, monkeypatch):
    path, connect = with_games(home, 3), sqlite3.connect

    def read_only(target, **options):
        return (
            connect(f"{path.as_uri()}?mode=ro", **options, uri=True)
            if target == path
            else connect(target, **options)
        )

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with closing(Store(home)) as store:
        a_match(store).play(Roll())
        assert (store.stats.count(), len(a_match(store).record.moves)) == (3, 1)
        assert store.database.problem.code == "read-only"


def test_saves_go_to_the_data_folder_wherever_the_game_starts(monkeypatch, tmp_path):
    monkeypatch.delenv("YACHT_HOME")
    before = data_folder()
    monkeypatch.chdir(tmp_path)
    assert data_folder() == before
    assert (before.is_absolute(), before.name) == (True, "yacht")


@pytest.mark.parametrize("kind", ["game", "voyage"])
def test_a_kill_loses_no_move_that_was_shown(home, kind):
    rng = Random(7)
    assert sum(kill_once(home, rng, kind) for _ in range(5)) > 5


WRITER = """
import sys
from game.platform.folders import data_folder
from game.session.store.store import Store
from game.session.lobby import Lobby
from game.platform.clock import local_now
from game.session.computer import computer_move
from game.session.modes import SOLO
store = Store(data_folder())
for _ in range(8):
    match = Lobby(store.games, store.stats, store.people, local_now).new(SOLO.rules, SOLO.players)
    while not match.state.finished:
        match.play(computer_move("gentle", match.state))
store.close()
sys.exit(bool(store.database.notices))
"""


def test_windows_that_start_and_play_at_once_lose_nothing(home):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    with closing(Store(home)) as store:
        assert store.stats.count() == 24


def test_two_windows_keep_each_others_settings(home, store):
    with closing(Store(home)) as other:
        store.settings[settings.VOLUME] = 30
        other.settings[settings.MUTED] = True
    with closing(Store(home)) as later:
        assert (later.settings[settings.VOLUME], later.settings[settings.MUTED]) == (30, True)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_dailies_for_a_date_the_earlier_finished_is_the_score(store, order):
    early = played(YACHT, "2026-12-01", id="early", mode=Mode.DAILY, started=NOON, finished=NOON)
    late = replace(
        played(YACHT, "2026-12-01", "perfect", mode=Mode.DAILY), id="late", finished=NOON + timedelta(1)
    )
    for record in [early, late][::order]:
        store_games(store, [record])
    assert anonymous(store.games.daily(date(2026, 12, 1))) == early
    assert store.games.get("late").mode is Mode.PRACTICE
    assert store.stats.best("daily").score == early.state.sheet.total


def test_a_players_text_stays_text(store):
    name = "Robert'); DROP TABLE games; --"
    record = played(seed=name, players=(Player(name), Player("=1+1 %s {0}")), id=name)
    store_games(store, [record])
    assert anonymous(store.games.get(name)) == record


def test_checkpoints_go_past_the_drives_cache_on_macos(store):
    assert store.database.read("PRAGMA checkpoint_fullfsync") == [(1,)]
