"""Voyages in the save file, in backups, and in the commands."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from build_scripts.gallery.tours.voyage import sailed
from engine import Roll
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.features.voyage.routes import Embark
from game.features.voyage.store import SavedVoyage, Voyages
from game.session.store.store import Store
from tests.game.features.voyage.charts import small_voyage


def keep(store, voyage, base=None):
    return store.part(Voyages).save(SavedVoyage(voyage), base or voyage)


def readable(store):
    return [voyage_from_json(json.loads(text)) for text in store.part(Voyages).readable_records()]


def lines(store):
    return sorted([*map(str, voyage.moves)] for voyage in readable(store))


def test_another_windows_moves_stand(store):
    start = small_voyage().play(Roll())
    keep(store, start)
    keep(store, start.play(Roll()), start)
    (voyage, _held), accepted = keep(store, start.play(Plain.MOOR), start)
    assert (accepted, voyage.moves) == (False, (Roll(), Roll()))
    store.part(Voyages).discard(start)
    assert lines(store) == [["roll", "roll"]]


def test_voyages_are_each_players_and_follow_a_merge_and_a_removal(store):
    ana = store.people.add("Ana")
    ben = store.people.add("Ben")
    keep(store, sailed(small_voyage("a")).amended(player=ana.id))
    keep(store, small_voyage("b").play(Roll()).amended(player=ben.id))
    assert (
        store.part(Voyages).port_ahead(),
        len(store.part(Voyages).sailed(ana)),
        store.part(Voyages).sailed(ben),
    ) == (
        None,
        1,
        [],
    )
    both = store.people.merge(ana, into=ben)
    store.people.switch_to(both)
    assert (store.part(Voyages).port_ahead(), len(store.part(Voyages).sailed(both))) == (1, 1)
    store.people.remove(both)
    assert (store.part(Voyages).sailed(None), len(readable(store))) == ([], 2)
    store.people.bring_back(both)
    store.people.separate(ana)
    assert (len(store.part(Voyages).sailed(ana)), store.part(Voyages).sailed(ben)) == (1, [])


def test_a_backup_moves_voyages_whole_and_twice_adds_nothing(store, yacht, tmp_path, monkeypatch):
    ana = store.people.add("Ana")
    for voyage in (sailed(small_voyage("a")), small_voyage("b").play(Roll())):
        keep(store, voyage.amended(player=ana.id))
    assert yacht("export", tmp_path / "all.json", "--json")["voyages"] == 2
    assert json.loads((tmp_path / "all.json").read_text(encoding="utf-8"))["format"] == 2
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "new"))
    assert [yacht("import", tmp_path / "all.json", "--json")["voyages"] for _ in range(2)] == [2, 0]
    with closing(Store(tmp_path / "new")) as other:
        assert readable(other) == readable(store)
        assert other.part(Voyages).sailed(ana) == store.part(Voyages).sailed(ana) != []


def test_an_import_continues_a_voyage_or_keeps_both_ways(store, yacht, write):
    start = small_voyage().play(Roll())
    keep(store, start)
    for voyage in (
        start.play(Roll()),
        start,
        start.play(Plain.MOOR),
        start.play(Plain.MOOR).amended(hinted=True),
    ):
        yacht("import", write(voyage_to_json(voyage)))
    assert lines(store) == [["roll", "moor"], ["roll", "roll"]]
    assert [(len(each.record.tries), each.record.hinted) for each in store.part(Voyages).unfinished()] == [
        (0, False),
        (1, True),
    ]


def test_an_export_does_not_overwrite_a_voyage_that_it_lacks(store, yacht, write):
    keep(store, small_voyage().play(Roll()))
    file = write(voyage_to_json(small_voyage().play(Roll()).play(Roll())))
    assert yacht("export", file, "--json")["kept"]
    assert yacht("export", file, "--json")["kept"] is None


def test_an_illegal_move_stops_the_whole_import(store, refusal, write):
    voyages = [
        voyage_to_json(small_voyage("a").play(Roll())),
        voyage_to_json(replace(small_voyage(), moves=(Roll(),) * 4)),
    ]
    message = refusal("import", write({"format": 2, "games": [], "voyages": voyages}))
    assert "voyage 2: move 4" in message and "nothing was imported" in message
    assert readable(store) == []


@pytest.mark.parametrize("damage", ["'{'", 'replace(record, \'"moves":[\', \'"moves":["roll 1",\')'])
def test_a_damaged_voyage_is_named_and_left(store, damage):
    keep(store, small_voyage().play(Roll()))
    store.database.write(lambda connection: connection.execute(f"UPDATE games SET record = {damage}"))
    assert (readable(store), [*store.part(Voyages).unfinished()], store.part(Voyages).port_ahead()) == (
        [],
        [],
        None,
    )
    assert [notice.facts["game"] for notice in store.database.notices] == ["small"]
    assert store.database.read("SELECT count(*) FROM voyages") == [(1,)]


def test_replay_reads_a_lone_voyage_an_export_and_the_save_file(store, yacht, write, refusal, tmp_path):
    keep(store, voyage := sailed(small_voyage().play(Plain.MOOR)))
    yacht("export", tmp_path / "all.json")
    result = yacht("replay", write(voyage_to_json(voyage)), "--json")
    assert result == yacht("replay", "--voyage", 1, "--json")
    assert result == yacht("replay", tmp_path / "all.json", "--voyage", 1, "--json")
    assert (result["completed"], [each["made"] for each in result["tries"]]) == (True, [False] + [True] * 7)
    assert "Aurora Bay reached!" in yacht("replay", "--voyage", 1)
    assert result["score"] == voyage.stage.score > 0
    assert [each["bought"] for each in result["tries"]] == [[w.id for w in t.bought] for t in voyage.tries]
    assert f"Calm sea, Sloop, 7 of 7 ports, 2 lifebuoys left, score {result['score']:,}" in yacht("history")
    assert "no voyage 2" in refusal("replay", "--voyage", 2)
    assert "holds a voyage" in refusal("review", write(voyage_to_json(voyage)))


def test_the_commands_count_voyages_and_name_them_only_if_there_are_any(ana, yacht, store, tmp_path):
    assert ana("export", tmp_path / "none.json")["voyages"] == 0
    keep(store, small_voyage().play(Roll()).amended(player=store.people.add("Cleo").id))
    assert "It holds 1 voyage too." in yacht("export", tmp_path / "one.json")
    (change,) = ana("import", tmp_path / "one.json", "--dry-run")["people"]
    assert (change["name"], change["games"], change["voyages"]) == ("Cleo", 0, 1)
    assert "voyage" not in yacht("import", tmp_path / "one.json")


def test_the_voyage_command_opens_the_window_with_its_seed(yacht, monkeypatch):
    opened = []
    monkeypatch.setattr("game.app.window.run_window", lambda route, *_flags: opened.append(route))
    yacht("voyage")
    yacht("voyage", "--seed", "harbour")
    assert [(type(route), route.seed) for route in opened] == [(Embark, None), (Embark, "harbour")]
