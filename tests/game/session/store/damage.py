"""Making save files, damaging them, and seeing what is left."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from build_scripts.gallery.games import play, store_games
from engine import YACHT, Player
from game.platform.database import copies, savefile, settings
from game.session.store.kinds import all_kinds
from tests.rule_sets import odd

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
    ids = {each["id"] for kind in all_kinds() for each in data.get(kind.plural, ())}
    return status, result, err, data, ids


def small_save(computer, add_more=lambda store: None):
    """Make a save with some of everything, and with games that are newer than its automatic backup."""
    add_games(computer, range(12))
    with computer.open() as store:
        store.people.change(store.people.current._replace(name="Ana"))
        store.people.merge(store.people.add("Benny"), store.people.household.named("Ben"))
        store.rule_sets.add(odd("one-box"))
        store.settings[settings.VOLUME] = 30
        add_more(store)
    savefile.keep_copy(computer.save_file, "2026-12-24")
    add_games(computer, range(12, 20))


def listed_games(computer):
    return sorted(computer("history")["games"], key=lambda game: game["id"])


def assert_any_page_can_be_zeroed(ana, ben, has_copy):
    """Zero each page of Ben's save in turn, in a copy at Ana's, and check that no readable record is lost."""
    if not has_copy:
        shutil.rmtree(ben.folder / copies.FOLDER)
    in_copy = set().union(*map(readable_ids, copies.listed(ben.save_file)))
    shutil.copytree(ben.folder, ana.folder)
    *_, whole, every_id = export(ana)
    # A repair grades games again, and the last digits of an accuracy differ from one processor to another.
    games = [pytest.approx(game, abs=1e-4) for game in listed_games(ana)]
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
            assert listed_games(ana) == games, page
        with ana.open() as store:
            assert store.database.check(), page
    assert statuses == {0, 2}
