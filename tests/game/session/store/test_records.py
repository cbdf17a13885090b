"""A damaged or unfinished write of one game costs no other, and hides no move that a player made."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from engine import Roll, Score
from game.app.cli import main
from game.platform.folders import SAVE_NAME
from game.session.modes import SOLO
from game.session.saving import saved_session
from game.session.store.games import Saved
from game.session.store.kinds import other_kinds
from game.session.store.store import Store
from tests.game.helpers import screen, screen_name
from tests.game.playing import submit
from tests.support import anonymous, export_of, line, played

GAMES = [played(seed=seed, id=seed) for seed in ("first", "second", "third")]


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
            **{kind.plural: 0 for kind in other_kinds()},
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
    assert (screen_name(game), "1 to 2 of 2" in screen(game)) == ("StatsScreen", True)
    assert game.app.store.database.read("SELECT rules FROM results WHERE id = 'second'") == [("poker",)]


def test_the_last_move_is_saved_before_it_is_graded(game, yacht, monkeypatch):
    def die(record):
        raise SystemExit

    *moves, last = GAMES[0].moves
    game.resume(replace(GAMES[0], moves=tuple(moves)))
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("game.session.analysis.grade", die)
        submit(game.board.session, last)
        game.key("return")
    (listed,) = yacht("history", "--json")["games"]
    assert (listed["total"], 0 < listed["accuracy"] < 100) == (GAMES[0].state.sheet.total, True)


def test_the_window_grades_a_game_that_a_kill_left_ungraded(home, open_game):
    tamper(home, "UPDATE results SET accuracy = NULL, graded = 0")
    game = open_game()
    game.do_chores()
    assert len(game.app.store.stats.accuracies(9)) == 3


def test_replacing_a_game_spares_it_if_another_window_has_played_on(store):
    session = saved_session(store.games, Saved(line(id="one")), lambda: NOON)
    submit(session, Roll())
    asked_about = session.game
    submit(session, Score("chance"))
    store.games.discard(asked_about)
    assert store.games.get("one") == session.game
