"""Getting each move onto the disk, even if the file is replaced while it is open."""

import os
import shutil
import sys
import threading
from pathlib import Path

import pytest

from engine import Roll
from tests.game.playing import solo_session, submit
from tests.game.session.store.damage import add_games, readable_ids


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced there")
@pytest.mark.parametrize("moves_after", [0, 1])
@pytest.mark.parametrize("suffixes", [("", "-wal"), ("", "-wal", "-shm"), ("",), ("-wal",)])
def test_moves_survive_the_save_file_being_replaced_by_a_copy(ana, tmp_path, suffixes, moves_after):
    add_games(ana, range(3))
    with ana.open() as store:
        session = solo_session(store)
        submit(session, Roll())
        for suffix in suffixes:
            shutil.copyfile(f"{ana.save_file}{suffix}", tmp_path / f"copy{suffix}")
        submit(session, Roll())
        for suffix in suffixes:
            (tmp_path / f"copy{suffix}").replace(f"{ana.save_file}{suffix}")
        for _ in range(moves_after):
            assert submit(session, Roll(frozenset({1})))
    with ana.open() as store:
        assert (solo_session(store).game.moves, store.stats.of(None).count()) == (session.game.moves, 3)
        assert store.database.notices == []


def test_a_move_is_synced_unasked_by_another_thread_that_no_move_waits_for(ana, monkeypatch):
    entered = threading.Event()
    may_finish = threading.Event()
    synced = []

    def slow_sync(descriptor):
        synced.append((threading.current_thread(), os.fstat(descriptor).st_size))
        entered.set()
        may_finish.wait()

    with ana.open() as store:
        monkeypatch.setattr(os, "fsync", slow_sync)
        session = solo_session(store)
        try:
            submit(session, Roll())
            assert entered.wait(60), "the move was never synced"
            submit(session, Roll())
            log_size = Path(f"{ana.save_file}-wal").stat().st_size
        finally:
            may_finish.set()
        pragmas = [store.database.read(f"PRAGMA {name}") for name in ("synchronous", "wal_autocheckpoint")]
    assert pragmas == [[(0,)], [(0,)]]
    assert threading.current_thread() not in {thread for thread, _size in synced}
    assert synced[-1][1] == log_size


def test_a_long_log_is_emptied_by_that_thread(ana, monkeypatch):
    monkeypatch.setattr("game.platform.database.syncing.LONGEST_LOG", 1)
    with ana.open() as store:
        submit(solo_session(store), Roll())
        store.database._syncer.close()
        assert Path(f"{ana.save_file}-wal").stat().st_size == 0
        assert len(readable_ids(ana.save_file)) == 1


def test_a_sync_that_fails_stops_the_saving_until_the_disk_works_again(ana, monkeypatch):
    def fail(descriptor):
        raise OSError(5, "Input/output error")

    with ana.open() as store:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            submit(solo_session(store), Roll())
            store.database._syncer.close()
        submit(solo_session(store), Roll())
        assert [str(notice.facts["cause"]) for notice in store.database.notices] == ["Input/output error"]
    with ana.open() as store:
        assert len(solo_session(store).game.moves) == 2
