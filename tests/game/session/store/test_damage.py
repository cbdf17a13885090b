"""Damage to the save file is found early, and costs only what no copy has."""

import json
import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import play, store_games
from build_scripts.gallery.tours.voyage import easy_voyage
from engine import YACHT, Player, Roll
from game.features.voyage.store import SavedVoyage, Voyages
from game.platform.database import copies, savefile, settings
from game.session.lobby import Lobby
from game.session.modes import SOLO
from tests.game.helpers import screen
from tests.rule_sets import odd
from tests.support import FIXTURES

PAGE = 4096


def add_games(computer, numbers):
    games = [play(YACHT, "dice", [Player(name)]) for name in ("You", "Ben")]
    with computer.open() as store:
        store_games(store, [replace(games[number % 2], id=f"game-{number}") for number in numbers])


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek(number * PAGE)
        file.write(bytes(PAGE))


def zero_the_page_of(path, game_id):
    zero_page(path, path.read_bytes().index(f'"id":"{game_id}"'.encode()) // PAGE)


def readable_ids(path):
    """Ask SQLite for each row by its number, and list the ids of the whole records that it gives."""
    ids = set()
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        for number in range(1, 200):
            with suppress(sqlite3.DatabaseError, ValueError):
                for (text,) in connection.execute("SELECT record FROM games WHERE rowid = ?", (number,)):
                    ids.add(json.loads(text)["id"])
    return ids


def export(computer):
    path = computer.folder.with_name("export.json")
    path.unlink(missing_ok=True)
    status, result, err = computer.run("export", path)
    data = json.loads(path.read_bytes())
    return status, result, err, data, {each["id"] for each in (*data["games"], *data.get("voyages", ()))}


def open_the_window(computer, day):
    """Return what it shows once it has done all that it does by itself."""
    with closing(Driver(computer.folder, (640, 360), now=NOON + timedelta(day))) as game:
        game.do_chores()
        game.frame()
        if job := getattr(game.screen, "job", None):
            job.join()
        game.wait(0.1)
        return screen(game).replace(" | ", " ")


def test_a_bad_page_is_found_at_the_next_start_and_filled_from_the_last_sound_copy(ana):
    add_games(ana, range(120))
    open_the_window(ana, 0)
    zero_the_page_of(ana.save_file, "game-60")
    readable = len(readable_ids(ana.save_file))
    said, *later = (open_the_window(ana, day) for day in range(1, 6))
    assert 110 < readable < 120
    assert f"{readable} games could be read from it. {120 - readable} came back" in said
    assert ("No game is missing" in said, "damaged" in "".join(later)) == (True, False)
    status, result, *_ = export(ana)
    assert (status, result["games"]) == (0, 120)
    assert [len(readable_ids(copy)) for copy in copies.listed(ana.save_file)] == [120] * 5


def test_what_no_copy_has_is_counted_and_every_export_says_so_until_it_is_back(ana):
    add_games(ana, range(30))
    own_backup = ana.backup()
    zero_the_page_of(ana.save_file, "game-15")
    lost = {f"game-{number}" for number in range(30)} - readable_ids(ana.save_file)
    for told in (True, False):
        status, result, err, _data, ids = export(ana)
        assert (status, len(ids), set(result["damaged"])) == (2, 30 - len(lost), lost)
        assert (f"{len(lost)} games are still missing" in err) == told
    ana("import", own_backup)
    assert export(ana)[0] == 0


def small_save(computer):
    """It has some of everything, and games that are newer than its automatic backup."""
    add_games(computer, range(12))
    with computer.open() as store:
        store.people.change(store.people.current._replace(name="Ana"))
        store.people.merge(store.people.add("Benny"), store.people.household.named("Ben"))
        store.rule_sets.add(odd("one-box"))
        store.settings[settings.VOLUME] = 30
        store.part(Voyages).save(SavedVoyage(voyage := easy_voyage().play(Roll())), voyage)
    savefile.keep_copy(computer.save_file, "2026-12-24")
    add_games(computer, range(12, 20))


def old_save(computer):
    computer.folder.mkdir()
    shutil.copyfile(FIXTURES / "format-6.sqlite3", computer.save_file)
    (computer.folder / copies.FOLDER).mkdir()
    shutil.copyfile(computer.save_file, copies.path_for(computer.save_file, "2026-12-24"))


@pytest.mark.parametrize(("make", "has_copy"), [(small_save, True), (small_save, False), (old_save, True)])
def test_zeroing_any_page_loses_no_game_that_can_be_read_or_is_in_a_sound_copy(ana, ben, make, has_copy):
    make(ben)
    if not has_copy:
        shutil.rmtree(ben.folder / copies.FOLDER)
    in_copy = set().union(*map(readable_ids, copies.listed(ben.save_file)))
    shutil.copytree(ben.folder, ana.folder)
    *_, whole, every_id = export(ana)
    history = ana("history")
    statuses = set()
    for page in range(ben.save_file.stat().st_size // PAGE):
        shutil.rmtree(ana.folder)
        shutil.copytree(ben.folder, ana.folder)
        zero_page(ana.save_file, page)
        readable = readable_ids(ana.save_file)
        status, _result, _err, data, ids = export(ana)
        statuses.add(status)
        assert readable | in_copy <= ids <= every_id, page
        if status == 0 or (has_copy and ids == every_id):
            assert all(
                data.get(key) == whole.get(key) for key in ("players", "links", "rule_sets", "settings")
            )
            assert ids == every_id, page
            assert sorted(ana("history")["games"], key=str) == sorted(history["games"], key=str), page
        with ana.open() as store:
            assert store.database.check(), page
    assert statuses == {0, 2}


def test_a_damaged_save_is_never_copied(ana):
    add_games(ana, range(30))
    zero_the_page_of(ana.save_file, "game-15")
    with pytest.raises(sqlite3.DatabaseError):
        savefile.keep_copy(ana.save_file, "2026-12-25")
    assert copies.listed(ana.save_file) == []


def test_a_file_that_was_set_aside_can_be_restored_as_far_as_it_can_be_read(ana, ben):
    add_games(ben, range(30))
    zero_the_page_of(ben.save_file, "game-15")
    assert ana("import", ben.save_file)["added"] == len(readable_ids(ben.save_file)) > 20


def match_in(store):
    return Lobby(store.games, store.stats, store.people, lambda: NOON).at(SOLO)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced there")
@pytest.mark.parametrize("moves_after", [0, 1])
@pytest.mark.parametrize("suffixes", [("", "-wal"), ("", "-wal", "-shm"), ("",), ("-wal",)])
def test_moves_survive_the_save_file_being_replaced_by_a_copy(ana, tmp_path, suffixes, moves_after):
    add_games(ana, range(3))
    with ana.open() as store:
        match = match_in(store)
        match.play(Roll())
        for suffix in suffixes:
            shutil.copyfile(f"{ana.save_file}{suffix}", tmp_path / f"copy{suffix}")
        match.play(Roll())
        for suffix in suffixes:
            (tmp_path / f"copy{suffix}").replace(f"{ana.save_file}{suffix}")
        for _ in range(moves_after):
            assert match.play(Roll(frozenset({1})))
    with ana.open() as store:
        assert (match_in(store).record.moves, store.stats.of(None).count()) == (match.record.moves, 3)
        assert store.database.notices == []


def test_a_move_is_synced_unasked_by_another_thread_that_no_move_waits_for(ana, monkeypatch):
    entered, may_finish, synced = threading.Event(), threading.Event(), []

    def slow_sync(descriptor):
        synced.append((threading.current_thread(), os.fstat(descriptor).st_size))
        entered.set()
        may_finish.wait()

    with ana.open() as store:
        monkeypatch.setattr(os, "fsync", slow_sync)
        match = match_in(store)
        try:
            match.play(Roll())
            assert entered.wait(60), "the move was never synced"
            match.play(Roll())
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
        match_in(store).play(Roll())
        store.database._syncer.close()
        assert Path(f"{ana.save_file}-wal").stat().st_size == 0
        assert len(readable_ids(ana.save_file)) == 1


def test_a_sync_that_fails_stops_the_saving_until_the_disk_works_again(ana, monkeypatch):
    def fail(descriptor):
        raise OSError(5, "Input/output error")

    with ana.open() as store:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fail)
            match_in(store).play(Roll())
            store.database._syncer.close()
        match_in(store).play(Roll())
        assert [str(notice.facts["cause"]) for notice in store.database.notices] == ["Input/output error"]
    with ana.open() as store:
        assert len(match_in(store).record.moves) == 2


def test_a_restore_repairs_damage_before_it_makes_its_safety_copy(ana, ben):
    add_games(ana, range(30))
    savefile.keep_copy(ana.save_file, "2026-12-24")
    zero_the_page_of(ana.save_file, "game-15")
    ben.play_daily(name="Cleo")
    assert len(readable_ids(Path(ana("import", ben.backup())["undo"]))) == 30
    assert len(ana("history")["games"]) == 31
