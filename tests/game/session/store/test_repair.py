"""Damage to the save file is found early, and costs only what no copy has."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from build_scripts.driver import NOON, Driver
from game.features.backup.routes import BackupWords
from game.platform import registry
from game.platform.database import copies, savefile
from game.session.store.entries import RecordKind
from tests.game.helpers import screen
from tests.game.platform.database.old_saves import install
from tests.game.session.store.damage import (
    add_games,
    assert_any_page_can_be_zeroed,
    export,
    readable_ids,
    small_save,
    zero_page,
    zero_the_page_of,
)
from tests.support import FIXTURES


def open_the_window(computer, day):
    """Open the window on a day, let it do its chores, and return what it shows."""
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


def old_save(computer):
    computer.folder.mkdir()
    shutil.copyfile(FIXTURES / "format-6.sqlite3", computer.save_file)
    (computer.folder / copies.FOLDER).mkdir()
    shutil.copyfile(computer.save_file, copies.path_for(computer.save_file, "2026-12-24"))


@pytest.mark.parametrize(("make", "has_copy"), [(small_save, True), (small_save, False), (old_save, True)])
def test_zeroing_any_page_loses_no_game_that_can_be_read_or_is_in_a_sound_copy(ana, ben, make, has_copy):
    make(ben)
    assert_any_page_can_be_zeroed(ana, ben, has_copy)


@pytest.mark.parametrize("number", [6, 7])
def test_records_of_a_kind_that_no_feature_registers_are_kept_through_a_repair(ana, monkeypatch, number):
    def unknown_rows(store):
        return store.database.read("SELECT * FROM games WHERE kind != 'game' ORDER BY id")

    entries = [entry for entry in registry._entries if not isinstance(entry, RecordKind | BackupWords)]
    monkeypatch.setattr(registry, "_entries", entries)
    monkeypatch.setattr("game.app.cli.register_features", lambda: None)
    install(ana.folder, number)
    with ana.open() as store:
        before = unknown_rows(store)
        ((page,),) = store.database.read("SELECT rootpage FROM sqlite_master WHERE name = 'seats'")
        assert store.database.read("SELECT id FROM games WHERE coalesce(people, '') = ''") == []
    zero_page(ana.save_file, page - 1)
    status, _result, err, *_ = export(ana)
    assert (status, "No game is missing" in err) == (0, True)
    with ana.open() as store:
        assert (unknown_rows(store), len(before)) == (before, 3)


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


def test_a_restore_repairs_damage_before_it_makes_its_safety_copy(ana, ben):
    add_games(ana, range(30))
    savefile.keep_copy(ana.save_file, "2026-12-24")
    zero_the_page_of(ana.save_file, "game-15")
    ben.play_daily(name="Cleo")
    assert len(readable_ids(Path(ana("import", ben.backup())["undo"]))) == 30
    assert len(ana("history")["games"]) == 31
