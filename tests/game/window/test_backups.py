"""Saving and restoring backups in the window."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from pygame import Event

from build_scripts.driver import Driver
from build_scripts.gallery.household import finish_errand
from engine import Roll, record_to_json
from game.matches.errands import Errand
from game.play.modes import SOLO
from game.storage import copies, settings
from game.storage.files import read_export
from game.storage.store import Store
from tests.game.storage.household import everyones_figures, fill, own_games
from tests.game.window.helpers import click_through, scene_name, screen

FIXTURES = Path(__file__).parent.parent / "fixtures"
GAME = record_to_json(own_games("Ana")[0])


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    (folder := tmp_path / "Documents").mkdir()
    monkeypatch.setattr("game.shell.places.documents_folder", lambda: folder)
    return folder


def outcome(game):
    finish_errand(game)
    words = screen(game).replace(" | ", " ")
    click_through(game, "ok")
    return words


def drop(game, path):
    game.frame(Event(pygame.DROPFILE, file=str(path)))
    click_through(game, "restore")


def test_a_backup_moves_a_household_to_a_new_computer(game, tmp_path, documents):
    fill(game.app.store)
    game.app.settings[settings.VOLUME] = 20
    click_through(game, "settings", "backups", "save")
    assert "It holds 15 games" in outcome(game)
    assert [path.name for path in documents.iterdir()] == ["yacht-backup-2026-12-25-120000.json"]
    with closing(Driver(tmp_path / "new", (640, 360))) as new:
        click_through(new, "settings", "backups", "backup 0", "restore")
        said = outcome(new)
        assert all(
            each in said
            for each in ("15 games added", "Ana, Ben, Cleo and Grandpa", "2 answers", "1 setting")
        )
        assert (scene_name(new), new.app.settings[settings.VOLUME]) == ("MenuScene", 20)
        assert everyones_figures(new.app.store) == everyones_figures(game.app.store)
        drop(new, next(documents.iterdir()))
        assert "was here already" in outcome(new)


@pytest.mark.parametrize("name", ["format-1.json", "format-1.sqlite3"])
def test_an_old_export_or_save_file_can_be_dropped_and_is_left_as_it_is(game, write, name):
    drop(game, path := write((FIXTURES / name).read_bytes(), name))
    assert "8 games added" in outcome(game)
    assert (game.app.store.stats.streak(game.now), path.read_bytes()) == (
        (2, 2),
        (FIXTURES / name).read_bytes(),
    )
    assert game.app.lobby.at(SOLO).state.turn == 4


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
    assert game.app.store.games.sound_records() == []


def test_a_folder_that_cannot_be_written_is_named(game, documents):
    click_through(game, "settings", "backups")
    documents.rmdir()
    click_through(game, "save")
    assert "cannot be written" in outcome(game)


def test_frames_go_on_while_the_errand_waits_and_it_can_be_cancelled(game):
    with closing(sqlite3.connect(game.app.store.database.path, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        drop(game, FIXTURES / "format-4.json")
        errand = game.app.scene.errand
        game.key("m", "f11", "f1")
        assert (scene_name(game), errand.is_alive(), game.app.store.database.problem) == (
            "ErrandDialog",
            True,
            None,
        )
        game.key("escape")
        errand.join()
    finish_errand(game)
    assert (scene_name(game), game.app.store.games.sound_records()) == ("MenuScene", [])


@pytest.mark.parametrize("quits", [False, True], ids=["to its end", "quitting"])
def test_speech_and_sound_can_be_switched_during_an_errand_and_are_stored_after(home, monkeypatch, quits):
    def chosen(store):
        return store.settings[settings.SPEECH], store.settings[settings.MUTED], store.database.problem

    may_begin, run = threading.Event(), Errand.run
    monkeypatch.setattr(Errand, "run", lambda errand: may_begin.wait() and run(errand))
    with closing(Driver(home, (640, 360))) as game:
        game.app.speech.utter = (utterances := []).append
        with closing(sqlite3.connect(game.app.store.database.path, isolation_level=None)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            drop(game, FIXTURES / "format-4.json")
            game.key("f2", "m")
            game.wait(0.1)
            assert chosen(game.app.store) == ("on", True, None)
            assert "Restoring" in " ".join(each.text for each in utterances)
        if quits:
            game.app.scene.errand.stop()
        may_begin.set()
        if not quits:
            assert "games added" in outcome(game)
            assert chosen(game.app.store) == ("on", True, None)
            game.key("m")
            with closing(Store(home)) as other:
                assert chosen(other) == ("on", False, None)
    with closing(Store(home)) as store:
        assert chosen(store) == ("on", quits, None)


def test_a_backup_holds_the_moves_that_the_disk_would_not_take(open_game, documents, monkeypatch):
    monkeypatch.setattr("game.storage.database.PATIENCE", 0)
    game = open_game()
    with closing(sqlite3.connect(game.app.store.database.path, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        game.app.lobby.at(SOLO).play(Roll())
        game.wait(1)
        click_through(game, "ok", "settings", "backups", "save")
        outcome(game)
    assert [each["moves"] for each in read_export(next(documents.iterdir())).games] == [["roll"]]


def test_the_window_keeps_a_copy_a_day_once_there_is_a_game(open_game):
    (empty := open_game()).do_chores()
    assert copies.listed(path := empty.app.store.database.path) == []
    fill(empty.app.store)
    (game := open_game()).do_chores()
    assert [copy.name for copy in copies.listed(path)] == ["yacht-2026-12-25.sqlite3"]
    click_through(game, "settings", "backups")
    assert "Automatic" in screen(game)
