"""What any release has stored opens whole. There is a fixture of each format, with its export."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery import store_games
from engine import record_from_json, rules_to_json
from game.matches.lobby import Lobby
from game.play.modes import SOLO
from game.storage import migrations, settings
from game.storage.files import read_export
from game.storage.folders import SAVE_NAME
from game.storage.store import Store

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORMATS = range(1, migrations.FORMAT + 1)


def install(home, number, *statements):
    home.mkdir()
    (home / SAVE_NAME).write_bytes((FIXTURES / f"format-{number}.sqlite3").read_bytes())
    with closing(sqlite3.connect(home / SAVE_NAME)) as connection, connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (number,)
        for statement in statements:
            connection.execute(statement)


def contents(home):
    with closing(sqlite3.connect(home / SAVE_NAME)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


@pytest.mark.parametrize("number", FORMATS)
def test_each_fixture_opens_whole(home, number):
    install(home, number)
    exported = json.loads((FIXTURES / f"format-{number}.json").read_text(encoding="utf-8"))
    with closing(Store(home)) as store:
        assert list(map(json.loads, store.games.sound_records())) == exported["games"]
        assert all(store.games.get(game["id"]) for game in exported["games"])
        assert (store.stats.count(), store.stats.streak(NOON)) == ({1: 7, 2: 8, 3: 10, 4: 10}[number], (2, 2))
        assert sum(store.stats.tally("pip")) == sum(store.stats.tally("champion")) == 1
        match = Lobby(store.games, store.stats, lambda: NOON).at(SOLO)
        assert (match.held, match.state.turn) == ({2, 5}, 4)
        assert (store.settings[settings.VOLUME], store.settings[settings.LINEUP]["seats"][0][0]) == (
            40,
            "Zoë",
        )
        assert [rules_to_json(rules, every_id=True) for rules in store.rule_sets.saved()] == exported.get(
            "rule_sets", []
        )
        assert store.puzzles.hand()
        assert store.database.notices == []


def test_answers_to_puzzles_open_whole(home):
    install(home, 4)
    with closing(Store(home)) as store:
        assert (store.answers.rating(), store.answers.bests()) == (1000, {"bonus": 65})
        assert [answer.points for answer in store.answers.unfinished("straights")] == [10, 5, 10]


@pytest.mark.parametrize("number", FORMATS)
def test_each_export_imports_whole(store, number):
    games = read_export(FIXTURES / f"format-{number}.json").games
    store_games(store.games, [record_from_json(game) for game in games])
    assert list(map(json.loads, store.games.sound_records())) == games


def test_a_migrated_file_lists_just_what_a_fresh_import_does(home, tmp_path, yacht, monkeypatch):
    install(home, 1)
    migrated = yacht("history"), yacht("history", "--json")["streak"]
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "fresh"))
    yacht("import", FIXTURES / "format-1.json")
    assert (yacht("history"), yacht("history", "--json")["streak"]) == migrated
    assert "won with" in migrated[0]


@pytest.mark.parametrize(("stored", "now"), [("true", "always"), ("false", "never")])
def test_a_choice_about_zeros_keeps_its_meaning(home, stored, now):
    install(home, 1, f"REPLACE INTO settings VALUES ('confirm-zero', '{stored}')")
    with closing(Store(home)) as store:
        assert store.settings[settings.CONFIRM_ZERO] == now


def test_what_format_1_got_wrong_is_put_right_and_a_damaged_game_is_left(home, yacht):
    install(
        home,
        1,
        """UPDATE games SET record = replace(replace(record, '"champion"', '"orca"'), '"person"', '"human"')
           WHERE id IN (SELECT id FROM results WHERE rival = 'champion')""",
        "UPDATE results SET (rival, outcome, board, accuracy) = (NULL, NULL, NULL, NULL)"
        " WHERE rival = 'champion'",
        "UPDATE results SET on_time = 0",
        """INSERT INTO games VALUES ('bad', NULL, 1, '', '{"kind":"orca"')""",
    )
    history = yacht("history", "--json")
    assert sum(history["rivals"]["champion"].values()) == 1
    assert "accuracy" in next(game for game in history["games"] if game.get("rival") == "champion")
    with closing(Store(home)) as store:
        assert store.stats.streak(NOON) == (2, 2)
        assert store.database.read("SELECT record FROM games WHERE id = 'bad'") == [('{"kind":"orca"',)]


def test_a_migration_that_is_cut_short_leaves_the_file_as_it_was(home, monkeypatch):
    def die(*args):
        raise KeyboardInterrupt

    install(home, 1)
    before = contents(home)
    monkeypatch.setattr(migrations, "result_of", die)
    with pytest.raises(KeyboardInterrupt):
        Store(home)
    assert contents(home) == before
