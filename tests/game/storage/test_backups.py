"""A backup holds everything, and computers that swap them end alike."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import play, store_games, with_real_dice
from build_scripts.gallery.household import FOUR, evening
from engine import YACHT, Mode, Player, YachtError, record_to_json
from game.matches.backups import read_backup, restore_backup, save_backup
from game.matches.grading import grade_now
from game.play.people import Help
from game.play.real_dice import Turn
from game.storage import copies, settings
from game.storage.backup_files import keep_daily_copy
from game.storage.belongings import PARTS
from game.storage.games import Saved
from game.storage.store import Store
from tests.game.storage.household import (
    answer_a_puzzle,
    called,
    everyones_figures,
    figures_of,
    fill,
    lobby_of,
    own_games,
)
from tests.rule_sets import odd


def quietly(items, label):
    return items


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other")) as store:
        yield store


def backup_of(store):
    save_backup(store, path := store.database.path.with_name("backup.json"), quietly)
    return read_backup(path, quietly)


def restore(store, backup):
    restored = restore_backup(store, backup, quietly)
    grade_now(store.games, iter)
    store.settings.reload()
    return restored


def swap(one, other):
    ours, theirs = backup_of(one), backup_of(other)
    restore(one, theirs)
    restore(other, ours)


def dump(store):
    return store.database.look(lambda connection: list(connection.iterdump()))


def test_a_backup_gives_an_empty_folder_the_same_stats_and_twice_changes_nothing(store, other):
    fill(store)
    store.people.change(called(store, "Cleo")._replace(colour="heather", badge="whale", help=Help.COACH))
    store.rule_sets.add(odd("one-box"))
    store.settings[settings.VOLUME], store.settings[settings.WINDOW] = 30, {"size": [800, 600]}
    store.database.write(
        lambda to: to.execute("UPDATE mistakes SET tries = 2, solved = 1 WHERE game = 'Ana0'")
    )
    restored = restore(other, backup := backup_of(store))
    assert (restored.games.added, restored.rule_sets, restored.rows["answers"]) == (15, 1, 2)
    assert restored.players == [player.name for player in FOUR]
    once = dump(other)
    again = restore(other, backup)
    assert dump(other) == once
    assert (again.games, again.players, again.rule_sets, any(again.rows.values())) == (
        (0, 0, 15, 0, 0),
        [],
        0,
        False,
    )
    assert everyones_figures(other) == everyones_figures(store)
    assert other.people.household.everyone == store.people.household.everyone
    assert (other.settings[settings.VOLUME], other.settings[settings.WINDOW]) == (30, {})
    mistakes = "SELECT * FROM mistakes ORDER BY game, ply"
    assert other.database.read(mistakes) == store.database.read(mistakes)


def test_every_table_is_in_a_backup_or_is_derived_from_one(store):
    tables = {name for (name,) in store.database.read("SELECT name FROM sqlite_master WHERE type = 'table'")}
    backed_up = {table for table in tables if any(f"FROM {table}" in part.select for part in PARTS.values())}
    assert tables - backed_up == {"games", "voyages", "rule_sets", "people", "results", "seats"}


def test_computers_that_have_gone_their_own_ways_end_alike(store, other):
    fill(store)
    restore(other, backup_of(store))
    store.people.change(called(store, "Ana")._replace(name="Anna"))
    other.people.change(called(other, "Cleo")._replace(badge="moon"))
    other.people.merge(called(other, "Grandpa"), called(other, "Ben"))
    store.settings[settings.VOLUME], other.settings[settings.VOLUME] = 10, 90
    store_games(store, own_games("Cleo", "here", hour=3))
    store_games(other, [*own_games("Cleo", "there", "pip", hour=2), *own_games("Ana", "there", hour=4)])
    answer_a_puzzle(other, "Cleo", "cleo’s")
    swap(store, other)
    assert (figures := everyones_figures(store)) == everyones_figures(other)
    assert (sorted(figures), len(figures["Anna"]["games"])) == (["Anna", "Ben", "Cleo", "You"], 13)
    assert store.settings[settings.VOLUME] == other.settings[settings.VOLUME] == 90
    before = dump(store), dump(other)
    swap(store, other)
    assert (dump(store), dump(other)) == before


def test_computers_that_never_met_join_their_players_by_name(store, other):
    for hour, (each, name) in enumerate(((store, "Ana"), (other, "ANA"))):
        each.people.add(name)
        store_games(each, [*own_games("Ana", name, hour=hour), *own_games("You", name, hour=hour + 2)])
        store_games(each, evening((Player(name), Player(f"Guest {hour}")), 1, days_ago=hour))
    swap(store, other)
    assert (figures := everyones_figures(store)) == everyones_figures(other)
    assert {name: len(each["games"]) for name, each in figures.items()} == {
        "You": 8,
        "ANA": 10,
        "Guest 0": 1,
        "Guest 1": 1,
    }


def test_an_unused_first_player_gives_way_to_the_backups(store, other):
    store.people.change(store.people.current._replace(name="Mum"))
    restore(other, backup_of(store))
    assert other.people.household.everyone == store.people.household.everyone


def test_the_copy_made_before_a_removal_brings_the_player_back(store):
    fill(store)
    before = everyones_figures(store)
    store.people.remove(called(store, "Ben"))
    restored = restore(store, read_backup(copies.listed(store.database.path)[0], quietly))
    assert (restored.players, everyones_figures(store)) == (["Ben"], before)


@pytest.mark.parametrize("finished", [True, False])
def test_a_corrected_game_replaces_its_earlier_copy_either_way_round(store, other, finished):
    game = with_real_dice(evening(FOUR, 1)[0])
    store_games(store, [game := game if finished else replace(game, moves=game.moves[:20], finished=None)])
    restore(other, backup_of(store))
    pad = lobby_of(store).resume(Saved(store.games.get(game.id)))
    assert pad.correct(1, Turn((6, 6, 6, 6, 5), "sixes"))
    grade_now(store.games, iter)
    swap(store, other)
    for each in (store, other):
        assert [json.loads(text)["moves"] for text in each.games.sound_records()] == [
            [*map(str, pad.record.moves)]
        ]
    assert everyones_figures(store) == everyones_figures(other)


def test_a_game_corrected_in_its_file_replaces_the_stored_one(store, yacht, write):
    game = record_to_json(with_real_dice(own_games("Ana")[0]))
    yacht("import", write(game))
    before = figures_of(store, "Ana")["games"][0][2]
    chance = game["moves"].index("score chance") - 1
    gain = 5 - sum(map(int, game["moves"][chance].split()[1:])) + 1
    game["moves"][chance] = "dice 1 1 1 1 2"
    assert yacht("import", write(game), "--json")["updated"] == 1
    assert [total for _when, _mode, total, *_rest in figures_of(store, "Ana")["games"]] == [before + gain]


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ({"players": [{"id": "a b", "name": "Ana"}]}, "entry 1 of 'players': an id"),
        ({"players": [{"id": "a", "name": " "}]}, "'name' is empty"),
        ({"players": [{"id": "a", "name": "A"}] * 2001}, "limit of 2,000"),
        ({"settings": [{"key": "volume", "value": "1", "changed": 1e99}]}, "'changed' is out of range"),
        ({"answers": [7]}, "entry 1 of 'answers'"),
    ],
)
def test_a_fault_in_any_part_is_named_and_nothing_is_imported(store, refusal, write, part, cause):
    games = [record_to_json(game) for game in own_games("Ana")]
    assert cause in refusal("import", write({"format": 1, "games": games, **part}))
    assert (store.games.sound_records(), len(store.people.household.everyone)) == ([], 1)


def test_a_few_daily_copies_are_kept_and_one_before_a_migration_stays(store):
    store.database.keep_copy("format-1")
    for day in range(1, 9):
        store_games(store, [replace(own_games("Ana")[0], id=str(day), finished=NOON + timedelta(day))])
        keep_daily_copy(store.database.path, date(2026, 12, day))
    kept = sorted(copies.listed(store.database.path))
    assert [path.stem[-2:] for path in kept] == ["04", "05", "06", "07", "08", "-1"]
    assert [len(read_backup(path, quietly).records) for path in kept] == [4, 5, 6, 7, 8, 0]


def test_a_copy_that_is_no_save_file_is_refused(write):
    with closing(sqlite3.connect(path := write(b"", "other.sqlite3"))) as foreign:
        foreign.execute("CREATE TABLE games (id)")
    with pytest.raises(YachtError, match="not a whole save file"):
        read_backup(path, quietly)


def go_on_apart(store, rng, tag):
    for step in range(rng.randrange(1, 6)):
        people, name = store.people.household.present, rng.choice(["Ana", "ana", "Ben", "Cleo", "Dev"])
        person, action, hour = rng.choice(people), rng.randrange(4), rng.random()
        if action == 0 and not called(store, name):
            store.people.change(person._replace(name=name))
        elif action == 1 and len(people) > 2:
            store.people.merge(*rng.sample(people, 2))
        else:
            table = (person.player, Player(name))[: action - 1 or 1]
            game = play(YACHT, "2026-12-25", table, rng.choice(["gentle", "pip"]))
            mode, ended = Mode.FRIENDS if table[1:] else Mode.DAILY, NOON + timedelta(hours=hour)
            store_games(store, [replace(game, id=f"{tag}{step}", mode=mode, finished=ended)])


@pytest.mark.parametrize("seed", range(8))
def test_a_swap_brings_computers_together_after_any_renames_merges_and_games(store, other, seed):
    rng = Random(seed)
    for round_ in range(3):
        go_on_apart(store, rng, f"here {round_} ")
        go_on_apart(other, rng, f"there {round_} ")
        swap(store, other)
        assert everyones_figures(store) == everyones_figures(other)
