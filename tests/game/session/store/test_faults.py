"""No fault of the save file loses or hides a move that a player made."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from engine import Roll, Score
from game.app.cli import main
from game.platform.folders import SAVE_NAME
from game.session.lobby import Lobby
from game.session.modes import SOLO
from game.session.store.games import Saved
from game.session.store.store import Store
from tests.game.helpers import screen, screen_name
from tests.support import anonymous, export_of, line, played

GAMES = [played(seed=seed, id=seed) for seed in ("first", "second", "third")]
NOBODY = 65534
needs_permissions = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


def lobby_of(store):
    return Lobby(store.games, store.stats, store.people, lambda: NOON)


def tamper(home, *statements):
    with closing(Store(home)) as store:
        store_games(store, GAMES)
    with closing(sqlite3.connect(home / SAVE_NAME)) as connection, connection:
        for statement in statements:
            connection.execute(f"{statement} WHERE id = 'second'")


@pytest.mark.parametrize(
    "damage",
    [
        "substr(record, 1, 50)",
        "'[]'",
        "x'ff00fe'",
        "CAST(x'7bff' AS TEXT)",
        'replace(record, \'"moves":[\', \'"moves":["roll 1",\')',
        "replace(record, 'yacht-dice', 'poker')",
    ],
    ids=["cut", "not-a-record", "bytes", "not-utf-8", "illegal-move", "unknown-rules"],
)
def test_one_damaged_game_is_named_and_the_rest_are_exported(home, tmp_path, capsys, monkeypatch, damage):
    tamper(home, f"UPDATE games SET record = {damage}")
    backup = tmp_path / "backup.json"
    for _ in range(2):
        assert main(["export", str(backup), "--json"]) == 2
        out, err = capsys.readouterr()
        assert json.loads(out) == {
            "games": 2,
            "players": 1,
            "rule_sets": 0,
            "voyages": 0,
            "file": str(backup),
            "kept": None,
            "damaged": ["second"],
        }
        assert "The saved game second" in err
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "elsewhere"))
    assert main(["import", str(backup)]) == 0
    assert "Added 2" in capsys.readouterr().out


def test_a_backup_outlives_the_damage_and_mends_it(home, write, capsys):
    tamper(home, "UPDATE games SET record = substr(record, 1, 50)")
    backup = write(export_of(*GAMES), "backup.json")
    assert main(["export", str(backup)]) == 2
    assert main(["import", str(backup.with_name("backup.old-1.json"))]) == main(["export", str(backup)]) == 0
    with closing(Store(home)) as store:
        assert (anonymous(store.games.get("second")), store.stats.count()) == (GAMES[1], 3)


def test_an_earlier_copy_does_not_take_a_damaged_games_score_away(home):
    tamper(home, "UPDATE games SET record = substr(record, 1, 50)")
    with closing(Store(home)) as store:
        earlier = replace(GAMES[1], moves=GAMES[1].moves[:5])
        assert [store_games(store, [earlier]).added for _ in range(2)] == [1, 0]
        assert (store.stats.count(), store.games.waiting(SOLO.id).record.moves) == (3, earlier.moves)


def test_a_game_by_unknown_rules_is_left_alone_and_named(home, open_game, capsys):
    tamper(
        home,
        "UPDATE games SET record = replace(record, 'yacht-dice', 'poker')",
        "UPDATE results SET rules = 'poker', board = 'poker/solo'",
    )
    assert main(["history"]) == 0
    out, err = capsys.readouterr()
    assert (
        out.count("undated"),
        "second is played by rules that this release does not know (poker)" in err,
    ) == (2, True)
    game = open_game()
    game.click("stats")
    assert "poker" in screen(game)
    game.key("escape", "pagedown", "pagedown")
    assert (screen_name(game), "1 to 2 of 2" in screen(game)) == ("StatsScene", True)
    assert game.store.database.read("SELECT rules FROM results WHERE id = 'second'") == [("poker",)]


def test_the_last_move_is_saved_before_it_is_graded(game, yacht, monkeypatch):
    def die(record):
        raise SystemExit

    *moves, last = GAMES[0].moves
    game.resume(replace(GAMES[0], moves=tuple(moves)))
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("game.session.analysis.grade", die)
        game.board.match.play(last)
        game.key("return")
    (listed,) = yacht("history", "--json")["games"]
    assert (listed["total"], 0 < listed["accuracy"] < 100) == (GAMES[0].state.sheet.total, True)


def test_the_window_grades_a_game_that_a_kill_left_ungraded(home, open_game):
    tamper(home, "UPDATE results SET accuracy = NULL, graded = 0")
    game = open_game()
    game.do_chores()
    assert len(game.store.stats.accuracies(9)) == 3


def test_moves_made_while_the_disk_was_locked_survive_another_windows(home, monkeypatch):
    monkeypatch.setattr("game.platform.database.database.PATIENCE", 0)
    with closing(Store(home)) as first, closing(Store(home)) as second:
        mine = lobby_of(first).resume(Saved(line(id="one")))
        mine.play(Roll())
        with closing(sqlite3.connect(home / SAVE_NAME, isolation_level=None)) as lock:
            lock.execute("BEGIN IMMEDIATE")
            mine.play(Score("chance"))
            mine.play(Roll())
        assert first.database.problem.code == "locked"
        lobby_of(second).at(SOLO).play(Score("sixes"))
    with closing(Store(home)) as store:
        lines = sorted(json.loads(text)["moves"] for text in store.games.readable_records())
    assert lines == [["roll", "score chance", "roll"], ["roll", "score sixes"]]


def test_replacing_a_game_spares_it_if_another_window_has_played_on(store):
    match = lobby_of(store).resume(Saved(line(id="one")))
    match.play(Roll())
    asked_about = match.record
    match.play(Score("chance"))
    store.games.discard(asked_about)
    assert store.games.get("one") == match.record


@pytest.fixture
def folder(monkeypatch, yacht):
    """A save folder, and a way to act as its owner, for whom permissions count as they don't for root."""
    with TemporaryDirectory() as name:
        monkeypatch.setenv("YACHT_HOME", str(Path(name, "saves")))
        yacht("export", Path(name, "warm-up.json"))  # that user may be unable to import anything
        shutil.rmtree(Path(name, "saves"))
        yield Path(name)
        for path in Path(name).rglob("*"):
            path.chmod(0o700)


@contextmanager
def as_its_owner(folder):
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
        lobby_of(store).at(SOLO).play(Roll())
        assert store.database.problem.code == "read-only"
        if restarted:
            store.close()
        (saves / SAVE_NAME).chmod(0o644)
        store = Store(saves) if restarted else store
        lobby_of(store).at(SOLO).play(Roll())
        assert store.database.problem is None
        store.close()
    with closing(Store(saves)) as store:
        assert len(lobby_of(store).at(SOLO).record.moves) == (1 if restarted else 2)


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
    copy, saves = tmp_path / "copy", tmp_path / "saves"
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
