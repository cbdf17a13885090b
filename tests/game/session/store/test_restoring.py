"""A backup holds everything, and computers that swap them end alike."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, evening, store_games, with_real_dice
from engine import Player, YachtError, record_to_json
from game.features.backup.model.backups import Merging, read_backup
from game.features.backup.store.backup_files import check_and_keep_daily_copy
from game.features.score_pad.model import ScorePad
from game.platform.database import copies, savefile, settings
from game.platform.database.migrations.schema import OLD_OWNER_TABLES
from game.session.grading import grade_now
from game.session.players.people import Help
from game.session.real_dice import entries_of
from game.session.store.backup_parts import backup_tables
from game.session.store.games import Saved
from game.session.store.summaries import summary_tables
from tests.game.session.store.household import (
    answer_a_puzzle,
    backup_of,
    called,
    dump,
    everyones_figures,
    figures_of,
    file_of,
    fill,
    own_games,
    restore,
    swap,
)
from tests.rule_sets import odd
from tests.support import FIXTURES


def test_a_backup_gives_an_empty_folder_the_same_stats_and_twice_changes_nothing(store, other):
    fill(store)
    store.people.change(called(store, "Cleo")._replace(colour="heather", badge="whale", help=Help.COACH))
    store.rule_sets.add(odd("one-box"))
    store.settings[settings.VOLUME] = 30
    store.settings[settings.WINDOW] = {"size": [800, 600]}
    store.database.write(
        lambda to: to.execute("UPDATE mistakes SET tries = 2, solved = 1 WHERE game = 'Ana0'")
    )
    people, restored, *_ = restore(other, backup := backup_of(store))
    assert (restored.games.added, restored.rule_sets, restored.rows["answers"]) == (15, 1, 2)
    assert [change.name for change in people if change.is_new] == [player.name for player in FOUR]
    once = dump(other)
    again = restore(other, backup)
    assert dump(other) == once
    assert (again.restored.games, again.people, again.safety_copy) == ((0, 0, 15, 0, 0), [], None)
    assert other.people.household.everyone == store.people.household.everyone[1:]  # "You" had no use
    assert everyones_figures(other) == everyones_figures(store)
    assert (other.settings[settings.VOLUME], other.settings[settings.WINDOW]) == (30, {})
    mistakes = "SELECT * FROM mistakes ORDER BY game, ply"
    assert other.database.read(mistakes) == store.database.read(mistakes)


def test_every_table_is_in_a_backup_or_is_derived_from_one(store):
    tables = {name for (name,) in store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")}
    backed_up = {entry.table for entry in backup_tables() if f"FROM {entry.table}" in entry.select}
    summaries = {*summary_tables(), *OLD_OWNER_TABLES}
    assert tables - backed_up - summaries == {"games", "rule_sets", "people", "links", "seats"}


def test_computers_that_have_gone_their_own_ways_end_alike(store, other):
    store_games(store, own_games("You"))
    fill(store)
    restore(other, backup_of(store))
    store.people.change(called(store, "Ana")._replace(name="Anna"))
    other.people.change(called(other, "Cleo")._replace(badge="moon"))
    other.people.merge(called(other, "Grandpa"), called(other, "Ben"))
    store.settings[settings.VOLUME] = 10
    other.settings[settings.VOLUME] = 90
    store_games(store, own_games("Cleo", "here", hour=3))
    store_games(other, [*own_games("Cleo", "there", "pip", hour=2), *own_games("Ana", "there", hour=4)])
    answer_a_puzzle(other, "Cleo", "cleo’s")
    swap(store, other)
    assert (figures := everyones_figures(store)) == everyones_figures(other)
    assert (sorted(figures), len(figures["Anna"]["games"])) == (["Anna", "Ben", "Cleo", "You"], 13)
    assert (store.settings[settings.VOLUME], other.settings[settings.VOLUME]) == (10, 90)
    before = dump(store), dump(other)
    swap(store, other)
    assert (dump(store), dump(other)) == before


def test_computers_that_never_met_join_their_players_when_told_to(store, other):
    for hour, (each, name) in enumerate(((store, "Ana"), (other, "ANA"))):
        each.people.add(name)
        store_games(each, [*own_games("Ana", name, hour=hour), *own_games("You", name, hour=hour + 2)])
        store_games(each, evening((Player(name), Player(f"Guest {hour}")), 1, days_ago=hour))
    restore(store, backup_of(other), same=True)
    restore(other, backup_of(store), same=False)  # the answer has come along, so nothing is asked
    assert (figures := everyones_figures(store)) == everyones_figures(other)
    assert {name: len(each["games"]) for name, each in figures.items()} == {
        "You": 8,
        "Ana": 10,
        "Guest 0": 1,
        "Guest 1": 1,
    }


def test_an_unused_first_player_gives_way_to_the_backups(store, other):
    store.people.change(store.people.current._replace(name="Mum"))
    restore(other, backup_of(store))
    assert other.people.household.everyone == store.people.household.everyone


@pytest.mark.parametrize("finished", [True, False])
def test_a_corrected_game_replaces_its_earlier_copy_either_way_round(store, other, finished):
    game = with_real_dice(evening(FOUR, 1)[0])
    store_games(store, [game := game if finished else replace(game, moves=game.moves[:20], finished=None)])
    restore(other, backup_of(store))
    pad = ScorePad(store, lambda: NOON, Saved(store.games.get(game.id)))
    assert pad.correct(next(turn for turn in entries_of(pad.record) if turn.points), 0)
    grade_now(store.games, iter)
    swap(store, other)
    for each in (store, other):
        assert [json.loads(text)["moves"] for text in each.games.readable_records()] == [
            [*map(str, pad.record.moves)]
        ]
    assert everyones_figures(store) == everyones_figures(other)


def test_a_game_edited_in_its_file_replaces_the_stored_one_only_if_it_says_that_it_is_corrected(
    store, yacht, write
):
    game = record_to_json(with_real_dice(own_games("Ana")[0]))
    yacht("import", write(game))
    before = figures_of(store, "Ana")["games"][0][2]
    chance = game["moves"].index("score chance") - 1
    gain = 5 - sum(map(int, game["moves"][chance].split()[1:])) + 1
    game["moves"][chance] = "dice 1 1 1 1 2"
    assert yacht("import", write(game), "--json", "--dry-run")["forked"] == 1
    assert yacht("import", write(game | {"corrected": "2026-12-26T09:00Z"}), "--json")["updated"] == 1
    assert [total for _when, _mode, total, *_rest in figures_of(store, "Ana")["games"]] == [before + gain]


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ({"players": [{"id": "a b", "name": "Ana"}]}, "entry 1 of 'players': an id"),
        ({"players": [{"id": "a", "name": " "}]}, "'name' is empty"),
        ({"players": [{"id": "a", "name": "A", "changes": {"name": "now"}}]}, "'name' must be"),
        ({"links": [{"merged": "a", "kept": "b", "changed": 1}]}, "entry 1 of 'links': 'same' is missing"),
        ({"settings": [{"key": "volume", "value": "1", "changed": 1e99}]}, "'changed' is out of range"),
        ({"answers": [7]}, "entry 1 of 'answers'"),
    ],
)
def test_a_fault_in_any_part_is_named_and_nothing_is_imported(store, refusal, write, part, cause):
    games = [record_to_json(game) for game in own_games("Ana")]
    assert cause in refusal("import", write({"format": 1, "games": games, **part}))
    assert (store.games.readable_records(), len(store.people.household.everyone)) == ([], 1)


def test_a_few_daily_copies_are_kept_and_one_before_a_migration_stays(store):
    savefile.keep_copy(store.database.path, "format-1")
    for day in range(1, 9):
        store_games(store, [replace(own_games("Ana")[0], id=str(day), finished=NOON + timedelta(day))])
        check_and_keep_daily_copy(store.database, date(2026, 12, day))
    kept = sorted(copies.listed(store.database.path))
    assert [path.stem[-2:] for path in kept] == ["04", "05", "06", "07", "08", "-1"]
    assert [len(read_backup(path).games) for path in kept] == [4, 5, 6, 7, 8, 0]


def test_a_copy_that_is_no_save_file_is_refused(write):
    with closing(sqlite3.connect(path := write(b"", "other.sqlite3"))) as foreign:
        foreign.execute("CREATE TABLE games (id)")
    with pytest.raises(YachtError, match="not a whole save file"):
        read_backup(path)


def test_grades_travel_with_a_backup_unless_the_game_has_been_edited(store, other, write):
    fill(store)
    data = json.loads(file_of(store).read_bytes())
    data["games"][0]["hinted"] = True
    Merging(other, read_backup(write(data))).carry_out()
    assert other.games.ungraded() == [data["games"][0]["id"]]


def test_grades_that_name_each_kind_of_mistake_are_still_taken(other):
    path = FIXTURES / "format-7.json"
    grades = json.loads(path.read_bytes())["grades"]
    Merging(other, read_backup(path)).carry_out()
    assert other.games.ungraded() == []
    mistakes = {
        (each["game"], ply, lost) for each in grades for ply, _seat, _kind, lost in each["figures"][2]
    }
    assert set(other.database.read("SELECT game, ply, lost FROM mistakes")) == mistakes


def test_an_export_with_more_than_two_thousand_players_is_imported(yacht, write, tmp_path, monkeypatch):
    players = [{"id": f"p{number}", "name": f"Player {number}"} for number in range(2001)]
    yacht("import", write({"format": 2, "players": players, "games": []}))
    assert yacht("export", tmp_path / "all.json", "--json")["players"] == 2001
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "new"))
    assert yacht("import", tmp_path / "all.json", "--json")["players"] == 2001


def test_an_export_of_over_128_megabytes_is_imported(yacht, tmp_path):
    with (path := tmp_path / "large.json").open("wb") as file:
        file.write(b'{"format": 2, "games": [' + b" " * 129 * 2**20)
        file.write(json.dumps(record_to_json(own_games("Ana")[0])).encode() + b"]}")
    assert yacht("import", path, "--json")["added"] == 1
    path.unlink()


def test_no_export_is_written_that_import_would_refuse_for_its_size(store, refusal, tmp_path, monkeypatch):
    fill(store)
    monkeypatch.setattr("game.session.store.files.MAX_EXPORT", 1000)
    assert "larger than the limit" in refusal("export", tmp_path / "all.json")
    assert not (tmp_path / "all.json").exists()
