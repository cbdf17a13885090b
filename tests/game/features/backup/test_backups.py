"""Saving and restoring backups in the window."""

import sqlite3
import threading
from contextlib import closing

import pygame
import pytest
from pygame import Event

from build_scripts.driver import Driver
from build_scripts.gallery.games import store_games
from build_scripts.gallery.tours.backup import finish_job
from engine import Roll, record_to_json
from game.app.loop import Loop
from game.app.window import run_window
from game.features.backup.model.job import BackupJob
from game.features.backup.routes import Backups, SaveBackup
from game.platform.database import copies, settings
from game.platform.folders import SAVE_NAME
from game.session.modes import SOLO
from game.session.saving import saved_session
from game.session.store.files import read_export
from game.session.store.store import Store, migrate_file
from game.ui.dialogs.progress import ProgressDialog
from game.ui.routes import Home
from tests.game.helpers import click_through, screen, screen_name
from tests.game.platform.database.old_saves import install
from tests.game.session.store.household import everyones_figures, file_of, fill, names, own_games
from tests.support import FIXTURES

GAME = record_to_json(own_games("Ana")[0])


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    (folder := tmp_path / "Documents").mkdir()
    monkeypatch.setattr("game.platform.folders.user_documents_path", lambda: folder)
    return folder


def solo_session(game):
    return saved_session(game.store.games, game.app.lobby.at(SOLO), lambda: game.now)


def roll(session):
    session.submit(0, session.step, Roll())


def outcome(game):
    return answer(game, "ok")


def drop(game, path):
    game.frame(Event(pygame.DROPFILE, file=str(path)))


def answer(game, choice):
    """Wait for the next question, answer it, and return its words."""
    finish_job(game)
    words = screen(game).replace(" | ", " ")
    click_through(game, choice)
    return words


def test_a_backup_moves_a_household_to_a_new_computer(game, tmp_path, documents):
    fill(game.store)
    game.store.settings[settings.VOLUME] = 20
    game.open(Backups())
    click_through(game, "save")
    assert "15 games" in outcome(game)
    assert [path.name for path in documents.iterdir()] == ["yacht-backup-2026-12-25-120000.json"]
    with closing(Driver(tmp_path / "new", (640, 360))) as new:
        new.open(Backups())
        click_through(new, "backup 0")
        for said in (answer(new, "restore"), outcome(new)):
            assert "Ana: new player, 10 games, 1 puzzle" in said
            assert "The settings come from the backup." in said
        assert (screen_name(new), new.store.settings[settings.VOLUME]) == ("MenuScreen", 20)
        assert everyones_figures(new.store) == everyones_figures(game.store)
        drop(new, next(documents.iterdir()))
        assert "was here already" in answer(new, "cancel")


@pytest.mark.parametrize("name", ["format-1.json", "format-1.sqlite3"])
def test_an_old_export_or_save_file_can_be_dropped_and_is_left_as_it_is(game, write, name):
    drop(game, path := write((FIXTURES / name).read_bytes(), name))
    assert "You: 7 more games" in answer(game, "restore")
    outcome(game)
    assert (game.store.stats.streak(game.now), path.read_bytes()) == (
        (2, 2),
        (FIXTURES / name).read_bytes(),
    )
    assert game.app.lobby.at(SOLO).record.state.turn == 4


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'{"format": 1, "games": [', "not valid JSON"),
        ({"format": 99, "games": []}, "newer release"),
        ({"format": 1, "games": [GAME, GAME | {"moves": ["roll 1"]}]}, "Game 2 in it"),
    ],
    ids=["cut", "newer", "illegal"],
)
def test_a_bad_backup_is_refused_with_its_cause(game, write, data, words):
    drop(game, write(data, "yacht-backup.json"))
    said = outcome(game)
    assert ("Nothing was restored" in said, words in said) == (True, True)
    assert game.store.games.readable_records() == []


def test_the_backups_are_listed_six_to_a_page(game, documents):
    for number in range(8):
        (documents / f"yacht-backup-{number}.json").write_text("{}")
    game.open(Backups())
    assert screen(game).count("yacht-backup-") == 6
    game.key("pagedown")
    assert screen(game).count("yacht-backup-") == 2


def test_a_folder_that_cannot_be_written_is_named(game, documents):
    game.open(Backups())
    documents.rmdir()
    click_through(game, "save")
    assert "cannot be written" in outcome(game)


def test_frames_go_on_while_the_job_waits_and_it_can_be_cancelled(game, monkeypatch):
    may_begin, run = threading.Event(), BackupJob.run
    monkeypatch.setattr(BackupJob, "run", lambda job: may_begin.wait() and run(job))
    with closing(sqlite3.connect(game.store.database.path, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        drop(game, FIXTURES / "format-4.json")
        job = game.screen.job
        game.key("m", "f11", "f1")
        assert (screen_name(game), job.is_alive(), game.store.database.problem) == (
            "ProgressDialog",
            True,
            None,
        )
        game.key("escape")
        may_begin.set()
        job.join()
    finish_job(game)
    assert (screen_name(game), game.store.games.readable_records()) == ("MenuScreen", [])


@pytest.mark.parametrize("quits", [False, True], ids=["to its end", "quitting"])
def test_speech_and_sound_can_be_switched_during_a_job_and_are_stored_after(home, monkeypatch, quits):
    def chosen(store):
        return store.settings[settings.SPEECH], store.settings[settings.MUTED], store.database.problem

    may_begin, run = threading.Event(), BackupJob.run
    monkeypatch.setattr(BackupJob, "run", lambda job: may_begin.wait() and run(job))
    with closing(Driver(home, (640, 360))) as game:
        game.app.speech.utter = (utterances := []).append
        with closing(sqlite3.connect(game.store.database.path, isolation_level=None)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            drop(game, FIXTURES / "format-4.json")
            game.key("f2", "m")
            game.wait(0.1)
            assert chosen(game.store) == ("on", True, None)
            assert "Checking the backup" in " ".join(each.text for each in utterances)
        if quits:
            game.screen.job.stop()
        may_begin.set()
        if not quits:
            answer(game, "restore")
            assert "more games" in outcome(game)
            assert chosen(game.store) == ("on", True, None)
            game.key("m")
            with closing(Store(home)) as other:
                assert chosen(other) == ("on", False, None)
    with closing(Store(home)) as store:
        assert chosen(store) == ("on", quits, None)


def test_the_window_keeps_a_copy_a_day_once_there_is_a_game(open_game):
    (empty := open_game()).do_chores()
    assert copies.listed(path := empty.store.database.path) == []
    fill(empty.store)
    (game := open_game()).do_chores()
    assert [copy.name for copy in copies.listed(path)] == ["yacht-2026-12-25.sqlite3"]
    game.open(Backups())
    assert "Automatic" in screen(game)


@pytest.fixture
def bens_backup(tmp_path):
    """Ben is "You" on his own computer, where the volume is 10."""
    with closing(Store(tmp_path / "ben")) as bens:
        store_games(bens, own_games("You", "ben", hour=1))
        bens.settings[settings.VOLUME] = 10
        return file_of(bens)


@pytest.mark.parametrize(
    ("choice", "players", "games"), [("apart", ["You", "You 2"], 4), ("same", ["You"], 8)]
)
def test_the_window_asks_once_whether_a_namesake_is_the_same_person(
    game, bens_backup, choice, players, games
):
    store_games(store := game.store, own_games("You"))
    drop(game, bens_backup)
    assert "its own “You”, with 5 games" in answer(game, choice)
    assert f"{players[-1]}: " in answer(game, "restore")
    outcome(game)
    assert (names(store), store.stats.count()) == (players, games)
    drop(game, bens_backup)
    assert "was here already" in answer(game, "cancel")


def test_a_restore_changes_nothing_until_it_is_confirmed_and_is_undone_from_its_notice(game, bens_backup):
    store_games(store := game.store, own_games("You"))
    before = everyones_figures(store)
    drop(game, bens_backup)
    answer(game, "apart")
    said = answer(game, "cancel")
    assert "You 2: new player, 5 games Your settings stay, unless" in said
    assert (everyones_figures(store), copies.listed(store.database.path)) == (before, [])
    drop(game, bens_backup)
    for choice in ("apart", "with settings"):
        answer(game, choice)
    answer(game, "undo")
    assert game.store.settings[settings.VOLUME] == 10
    assert "You 2: no longer here, 5 games fewer" in answer(game, "restore")
    outcome(game)
    assert (everyones_figures(store), game.store.settings[settings.VOLUME]) == (before, 70)


@pytest.mark.parametrize("on_quitting", [False, True])
def test_a_backup_holds_unsaved_moves_and_quitting_offers_one(open_game, documents, monkeypatch, on_quitting):
    monkeypatch.setattr("game.platform.database.database.PATIENCE", 0)
    game = open_game()
    with closing(sqlite3.connect(game.store.database.path, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        roll(solo_session(game))
        game.wait(1)
        click_through(game, "ok")
        if on_quitting:
            game.key("q", mod=pygame.KMOD_CTRL)
            game.frame(Event(pygame.QUIT))
            assert (game.app.go.running, "Quit without saving?" in screen(game)) == (True, True)
            click_through(game, "back up")
            answer(game, "quit")
        else:
            game.open(Backups())
            click_through(game, "save")
            outcome(game)
            game.key("q", mod=pygame.KMOD_CTRL)
    assert not game.app.go.running
    assert [each["moves"] for each in read_export(next(documents.iterdir())).games] == [["roll"]]


def test_quitting_asks_nothing_once_the_disk_takes_the_moves(open_game, home, monkeypatch):
    monkeypatch.setattr("game.platform.database.database.PATIENCE", 0)
    game = open_game()
    with closing(sqlite3.connect(home / SAVE_NAME, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        roll(solo_session(game))
    game.key("q", mod=pygame.KMOD_CTRL)
    with closing(Store(home)) as store:
        assert (game.app.go.running, store.games.count_unfinished()) == (False, 1)


def test_a_long_migration_shows_its_progress_in_the_players_own_text_size(home, monkeypatch):
    may_migrate, migrate, shown = threading.Event(), migrate_file, []

    def run(app):
        (frames := Loop(app)).frame(0)
        app.finish_starting()
        shown.append(
            (type(app.screen).__name__, app.canvas.viewport.compact, app.store.stats.of(None).count())
        )
        may_migrate.set()
        while isinstance(app.screen, ProgressDialog):
            frames.frame(0.02)
        app.start_up.wait()

    install(home, 6, """REPLACE INTO settings VALUES ('text-size', '"largest"', 0)""")
    monkeypatch.setattr("game.app.window.migrate_file", lambda *args: may_migrate.wait() and migrate(*args))
    monkeypatch.setattr("game.app.loop.run", run)
    run_window(Home(), False, [])
    assert shown == [("ProgressDialog", True, 0), ("MenuScreen", True, 12)]


def test_moves_that_wait_for_the_disk_are_saved_without_another_move(open_game, home, monkeypatch):
    monkeypatch.setattr("game.platform.database.database.PATIENCE", 0)
    game = open_game()
    with closing(sqlite3.connect(home / SAVE_NAME, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        roll(solo_session(game))
        game.wait(1)
    game.app.step(6)
    with closing(Store(home)) as store:
        assert (game.store.database.problem, store.games.count_unfinished()) == (None, 1)


def test_a_backup_from_an_earlier_outage_does_not_excuse_quitting_in_the_next(open_game, home, monkeypatch):
    monkeypatch.setattr("game.platform.database.database.PATIENCE", 0)
    game = open_game()
    session = solo_session(game)
    with closing(sqlite3.connect(home / SAVE_NAME, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        roll(session)
        game.open(SaveBackup(home / "backup.json"))
        outcome(game)
        lock.execute("ROLLBACK")
        game.store.database.catch_up()
        lock.execute("BEGIN IMMEDIATE")
        roll(session)
        game.app.go.quit()
        assert game.app.go.running
