"""What any release has stored opens whole. There is a fixture of each format, with its export."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from engine import record_from_json, rules_to_json
from game.features.backup.model.backups import Merging, read_backup
from game.features.learn.store import Answers
from game.features.together.store import PLAN, load_plan
from game.platform.database import migrations, settings
from game.platform.folders import SAVE_NAME
from game.session.lobby import Lobby
from game.session.modes import SOLO
from game.session.store.files import read_export
from game.session.store.store import Store
from tests.game.platform.database.old_saves import FORMATS, install
from tests.support import FIXTURES

FAMILY_SETTINGS = {
    settings.VOLUME: 40,
    settings.ANIMATION: "quick",
    settings.RIVAL_PACE: "instant",
    settings.CONFIRM_ZERO: "always",
    **dict.fromkeys((settings.MUTED, settings.FULLSCREEN, settings.REDUCED_MOTION), True),
    **dict.fromkeys((settings.HIGH_CONTRAST, settings.WIN_METER), True),
}


def without_ids(game):
    return game | {"players": [{k: v for k, v in seat.items() if k != "id"} for seat in game["players"]]}


def newest(games):
    return [game | {"format": max(2, game["format"])} for game in games]


def games_in(store, with_ids):
    games = [*map(json.loads, store.games.readable_records())]
    return games if with_ids else [*map(without_ids, games)]


def contents(home, name=SAVE_NAME):
    with closing(sqlite3.connect(home / name)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


@pytest.mark.parametrize("number", FORMATS)
def test_each_fixture_opens_whole(home, number):
    install(home, number)
    exported = json.loads((FIXTURES / f"format-{number}.json").read_text(encoding="utf-8"))
    with closing(Store(home)) as store:
        assert games_in(store, with_ids=number > 4) == newest(exported["games"])
        assert all(store.games.get(game["id"]) for game in exported["games"])
        assert (store.stats.of(None).count(), store.stats.streak(NOON)) == (
            {1: 7, 2: 8, 3: 10, 4: 10, 5: 12, 6: 12, 7: 14, 8: 15, 9: 18, 10: 18, 11: 22}[number],
            (2, 2),
        )
        assert sum(store.stats.tally("pip")) == sum(store.stats.tally("champion")) == 1
        saved = Lobby(store.games, store.stats, store.people, lambda: NOON).at(SOLO)
        assert (saved.held, saved.record.state.turn) == ({2, 5}, 4)
        assert (store.settings[settings.VOLUME], store.settings[PLAN]["seats"][0][0]) == (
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
        assert (store.part(Answers).rating(), store.part(Answers).bests()) == (1000, {"bonus": 65})
        assert [answer.points for answer in store.part(Answers).unfinished("straights")] == [10, 5, 10]


@pytest.mark.parametrize("number", FORMATS)
def test_each_export_imports_whole(store, number):
    games = read_export(FIXTURES / f"format-{number}.json").games
    store_games(store, [record_from_json(game) for game in games])
    by_id = {game["id"]: game for game in games_in(store, with_ids=False)}
    assert by_id == {game["id"]: without_ids(game) for game in newest(games)}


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
    monkeypatch.setattr("game.session.store.summaries.result_of", die)
    with pytest.raises(KeyboardInterrupt):
        Store(home)
    assert contents(home) == before


def assert_the_family_is_all_there(home):
    """The fixture and its figures were written by release 128059b."""
    then = json.loads((FIXTURES / "format-1-family.json").read_text(encoding="utf-8"))
    with closing(Store(home)) as store:
        stats = store.stats
        household = store.people.household
        assert games_in(store, with_ids=False) == newest(then["games"])
        assert {game.id: game.total for game in stats.of(None).recent()} == then["totals"]
        assert {board: stats.best(board)._asdict() for board in stats.boards()} == then["bests"]
        assert {rival: stats.tally(rival)._asdict() for rival in then["rivals"]} == then["rivals"]
        assert (list(stats.streak(NOON)), stats.accuracies(99)) == (then["streak"], then["accuracies"])
        unfinished = [(saved.record.state.turn, saved.held) for saved in store.games.unfinished()]
        assert unfinished == [(6, {3, 4}), (8, {1}), (5, {2, 5}), (4, set())]
        assert [(person.name, stats.of(person).count()) for person in household.everyone] == [
            ("You", 15),
            ("Ana", 3),
            ("Zoë", 2),
            ("Grandpa Joe", 2),
            ("Ben", 2),
        ]
        assert [group.games for group in store.standings.groups()] == [1, 2]
        assert {person.help for person in household.everyone} == {"coach"}
        assert {each: store.settings[each] for each in FAMILY_SETTINGS} == FAMILY_SETTINGS
        assert [seat.name for seat in load_plan(store).here] == ["Ana", "Zoë", "Grandpa Joe", "Ben"]
        assert (store.database.notices, store.database.read("PRAGMA integrity_check")) == ([], [("ok",)])


def test_a_familys_save_migrates_whole_and_is_backed_up_first(home):
    install(home, 1, name="format-1-family")
    before = contents(home)
    assert_the_family_is_all_there(home)
    assert contents(home / "backups", "yacht-format-1.sqlite3") == before


DIES = """
import os, sqlite3, sys
from game.app.features import register_features
from game.platform.folders import data_folder
from game.session.store.store import Store
left, connect = int(sys.argv[1]), sqlite3.connect
def count(statement):
    global left
    if (left := left - 1) == 0:
        os.kill(os.getpid(), 9)
def traced(*args, **options):
    connection = connect(*args, **options)
    connection.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the disk
    connection.set_trace_callback(count)
    return connection
sqlite3.connect = traced
register_features()
Store(data_folder())
"""


def test_a_kill_at_any_point_of_the_migration_loses_nothing(home):
    formats = []
    for statements in count(3, 23):
        install(home, 1, name="format-1-family")
        status = subprocess.run([sys.executable, "-c", DIES, str(statements)]).returncode
        formats.append(contents(home)[-1][0])
        assert_the_family_is_all_there(home)
        shutil.rmtree(home)
        if abs(status) != 9:
            break
    assert (status, formats.count(1) > 10, set(formats)) == (0, True, {1, migrations.FORMAT})


def test_players_real_dice_and_challenges_open_whole(home):
    install(home, 5)
    with closing(Store(home)) as store:
        household = store.people.household
        recent = store.stats.recent()
        assert [(person.name, person.removed) for person in household.everyone][-2:] == [
            ("Ana", False),
            ("Guest", True),
        ]
        assert household.named("Ana")[2:5] == ("lagoon", "whale", "coach")
        pad = store.games.get(next(game.id for game in recent if game.real_dice))
        assert (pad.hinted_seats, pad.corrected, pad.states[1].dice) == ({1}, NOON, (6,) * 5)
        assert [game.challenger for game in recent if game.challenger] == ["Bo"]


def test_links_numbers_and_corrections_open_whole(home):
    install(home, 7)
    with closing(Store(home)) as store:
        household = store.people.household
        assert [person.name for person in household.present][-2:] == ["Ana 2", "Kim"]
        assert [person.name for person in household.merged_into(household.named("Kim"))] == ["Kimmy"]
        assert [link.same for link in household.links if link.changed] == [False, True]
        assert len(store.games.get("pad-7").replaces) == 24


@pytest.mark.parametrize("second", ["save", "export"])
def test_two_computers_that_were_joined_by_name_stay_joined_and_can_be_parted(ana, ben, second):
    """The fixtures are two saves of format 6 that had swapped backups, each with a "You" and a "Sam"."""
    for computer, name in ((ana, "a"), (ben, "b")):
        install(computer.folder, 6, name=f"format-6-joined-{name}")
    his = ben.backup() if second == "save" else FIXTURES / "format-6-joined-b.json"
    with ana.open() as store:
        assert Merging(store, read_backup(his)).next_namesake() is None
    reports = ana("import", his), ben("import", ana.backup())
    assert [(each["added"], each["players"]) for each in reports] == [(0, 0)] * 2
    for computer in (ana, ben):
        assert [(name, len(computer.totals(name))) for name in computer.names()] == [("You", 3), ("Sam", 2)]
    with ana.open() as store:
        store.people.separate(*store.people.household.merged_into(store.people.household.named("Sam")))
    ana("import", his)
    assert [len(ana.totals(name)) for name in ("Sam", "Sam 2")] == [1, 1]
