"""Opening a save file that is damaged, too new, or on a disk that cannot be written."""

import sqlite3
import sys
from contextlib import closing

import pytest

from build_scripts.gallery.games import store_games
from engine import Roll
from game.platform.database import settings
from game.platform.database.migrations import FORMAT
from game.platform.folders import SAVE_NAME
from game.session.store.store import Store
from tests.game.playing import solo_session, submit
from tests.support import played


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
        submit(solo_session(store), Roll())
        (notice,) = store.database.notices
        assert store.stats.count() == notice.facts["kept"]
    assert notice.facts["path"].read_bytes() == spoilt
    with closing(Store(home)) as store:
        assert len(solo_session(store).game.moves) == 1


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
        submit(solo_session(store), Roll())
        store.settings[settings.MUTED] = True
        assert store.database.problem.code == "newer-file"
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room(home):
    import resource

    with_games(home, 3)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(Store(home)) as store:
        session = solo_session(store)
        submit(session, Roll())
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
        try:
            submit(session, Roll())
            problem = store.database.problem
            games = store.stats.count()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert (problem.code in ("cannot-save", "disk-full"), games) == (True, 3)
        submit(session, Roll())
        assert store.database.problem is None
    with closing(Store(home)) as store:
        assert len(solo_session(store).game.moves) == 3


def test_on_a_read_only_disk_old_games_still_show(home, monkeypatch):
    path = with_games(home, 3)
    connect = sqlite3.connect

    def read_only(target, **options):
        return (
            connect(f"{path.as_uri()}?mode=ro", **options, uri=True)
            if target == path
            else connect(target, **options)
        )

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with closing(Store(home)) as store:
        submit(solo_session(store), Roll())
        assert (store.stats.count(), len(solo_session(store).game.moves)) == (3, 1)
        assert store.database.problem.code == "read-only"


def test_checkpoints_go_past_the_drives_cache_on_macos(store):
    assert store.database.read("PRAGMA checkpoint_fullfsync") == [(1,)]
