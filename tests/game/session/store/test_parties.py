"""A party's solo games as one game of the standings, and the moves that Minnow made for someone."""

import csv
from contextlib import closing

import pytest

import ai
from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from engine import YACHT_DICE, Mode, Player, RecordError, record_from_json, record_to_json
from game.features.awards.store.feats import measure
from game.features.results.routes import Results
from game.session.grading import grade_now
from game.session.players.rivals import PIP
from game.session.standings import Duel
from game.session.store.store import Store
from tests.game.helpers import screen, screen_name
from tests.support import played

STRATEGIES = {Player("Ana"): "perfect", Player("Ben"): "random", PIP.player: "pip"}


def party(name="one", **extra):
    extra = {"mode": Mode.FRIENDS, "party": name, "finished": NOON} | extra
    return [
        played(seed=name, by=by, players=(player,), id=f"{name}-{player.name}", **extra)
        for player, by in STRATEGIES.items()
    ]


def table(store):
    (group,) = store.standings.groups()
    lines = store.standings.lines(group.id, None, YACHT_DICE.fingerprint)
    return group.games, {line.player.name: (line.games, line.wins) for line in lines}


def wins(*parties):
    best = [max(record.state.sheet.total for record in records) for records in parties]
    return {
        player.name: sum(
            records[seat].state.sheet.total == top for records, top in zip(parties, best, strict=True)
        )
        for seat, player in enumerate(STRATEGIES)
    }


def test_a_party_is_one_game_in_whatever_order_its_records_come(store):
    one, two = party("one"), party("two")
    for record in [*one, *reversed(two)]:
        store_games(store, [record])
    assert table(store) == (2, {name: (2, count) for name, count in wins(one, two).items()})
    ana, ben = map(store.people.household.named, ("Ana", "Ben"))
    (group,) = store.standings.groups(ana.id)
    assert store.standings.duels(group.id, None, ana.id)[ben.id] == Duel(2, 0, 0)
    assert [each.games for each in store.standings.played(group.id)] == [2]
    assert [each.name for each in store.standings.members(group.id)] == ["Ana", "Ben"]
    evening = store.standings.evening(store.games.get("two-Ben"))
    assert (evening.games, evening.wins_of(ana.player)) == (2, wins(one, two)["Ana"])
    assert store.people.have_met(ana, ben)
    results = store.stats.of(None).recent()
    assert (len(results), {each.victory.seats for each in results}) == (4, {3})


def test_it_sets_no_best_whatever_its_mode(store):
    store_games(store, party(mode=Mode.FREE))
    assert store.stats.of(None).boards() == {}


def test_merging_removing_and_setting_aside_keep_the_standings_right(store):
    store_games(store, party())
    before = table(store)
    people = store.people
    ana, ben = map(people.household.named, ("Ana", "Ben"))
    people.merge(ben, ana)
    assert store.standings.groups() == []
    people.separate(ben)
    people.remove(ben)
    assert table(store) == before
    people.remove(ana)
    assert store.standings.groups() == []
    people.bring_back(ana)
    aside = store.games.set_aside(store.games.get("one-Ana"), True, NOON)
    assert (store.standings.groups(), store.stats.of(None).count()) == ([], 0)
    store.games.set_aside(aside, False, NOON)
    assert table(store) == before


def test_a_person_with_two_sheets_counts_by_their_best(store):
    ana, ben, pip = party()
    cleo = ana.amended(players=(Player("Cleo"),), id="one-Cleo")
    store_games(store, [ana, ben, cleo, pip])
    named = store.people.household.named
    merged = store.people.merge(named("Cleo"), named("Ben"))
    (group,) = store.standings.groups()
    assert store.standings.duels(group.id, None, named("Ana").id)[merged.id] == Duel(0, 1, 0)
    assert store.standings.evening(store.games.get(ana.id)).wins_of(merged.player) <= 1


def test_the_spreadsheet_has_each_persons_place_in_the_party(store, yacht):
    records = party()
    store_games(store, records)
    totals = sorted((record.state.sheet.total for record in records), reverse=True)
    rows = list(csv.DictReader(yacht("history", "--csv").lstrip("\ufeff").splitlines()))
    assert [(row["players"], totals[int(row["place"]) - 1]) for row in rows] == [
        ("3", int(row["total"])) for row in rows
    ]
    assert len(rows) == 2


def test_a_party_of_one_has_no_winner(store):
    store_games(store, party()[:1])
    assert [result.victory for result in store.stats.of(None).recent()] == [None]


def test_play_again_opens_a_table_for_phones(game):
    store_games(game.store, party())
    game.open(Results(game.store.games.get("one-Ben")))
    game.wait(0.5)
    game.click("again")
    assert screen_name(game) == "LobbyScreen"


def test_it_survives_a_backup_and_an_undone_restore(store, yacht, write, tmp_path, monkeypatch):
    records = party()
    store_games(store, records[1:])
    undo = yacht("import", write(record_to_json(records[0])), "--json")["undo"]
    whole = table(store)
    yacht("export", tmp_path / "backup.json")
    yacht("import", undo)
    assert store.standings.groups() == []
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "other"))
    yacht("import", tmp_path / "backup.json")
    with closing(Store(tmp_path / "other")) as other:
        assert table(other) == whole


def test_a_copy_that_has_lost_its_party_changes_nothing(store):
    records = party(stand_in=frozenset([1]))
    stripped = [record.amended(party=None, stand_in=frozenset()) for record in records]
    for copies in (stripped, records, stripped):
        store_games(store, copies)
    assert (table(store)[0], store.games.get("one-Ana").stand_in) == (1, {1})


def test_a_stand_ins_moves_are_left_out_of_accuracy():
    record = played(by="gentle")
    (whole,) = ai.review_game(record.rules, 1, record.steps())
    worst = sorted(whole.decisions, key=lambda decision: -decision.grade.lost)[:5]
    (own,) = ai.review_game(record.rules, 1, record.steps(), {decision.step.ply for decision in worst})
    lost = whole.lost - sum(decision.grade.lost for decision in worst)
    share = 1 - 5 / len(whole.decisions)
    assert own.accuracy == pytest.approx(100 * (1 - lost / (whole.start * share)))
    assert own.start + own.luck - own.lost == pytest.approx(own.total)


def feats_of(store, name):
    work = measure(store.database, store.people.household.named(name))
    try:
        while True:
            next(work)
    except StopIteration as done:
        return +done.value


def test_a_game_with_a_stand_in_earns_no_award_and_mostly_played_has_no_accuracy(store):
    ana, ben, pip = party()
    helped = ana.amended(stand_in=frozenset([1])), ben.amended(stand_in=frozenset(range(len(ben.moves) - 3)))
    store_games(store, [*helped, pip])
    grade_now(store.games, iter)
    (group,) = store.standings.groups()
    accuracies = {line.player.name: line.accuracy for line in store.standings.lines(group.id, None, "")}
    assert (accuracies["Ana"], accuracies["Ben"], accuracies["Pip"] < 100) == (100, None, True)
    assert not feats_of(store, "Ana")
    store_games(store, party("two"))
    assert feats_of(store, "Ana")


@pytest.mark.parametrize("own_moves", [0, 7, 40])
def test_its_results_and_analysis_open_however_much_minnow_played(game, own_moves):
    ana, *others = party()
    store_games(game.store, [ana.amended(stand_in=frozenset(range(own_moves, len(ana.moves)))), *others])
    game.open(Results(game.store.games.get(ana.id)))
    game.wait(0.2)
    assert "One throw for everyone" in screen(game)
    assert ("Minnow played most" in screen(game)) == (own_moves < len(ana.moves) / 2)
    game.key("v")
    game.wait(0.2)
    assert screen_name(game) == ("AnalysisScreen" if own_moves else "ResultsScreen")
    game.key("right", "down", "end")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stand_in": [0]}, "stand_in"),
        ({"stand_in": [999]}, "stand_in"),
        ({"stand_in": [True]}, "stand_in"),
        ({"party": 7}, "party"),
        ({"players": [{"name": "A"}, {"name": "B"}]}, "party"),
    ],
)
def test_a_bad_party_or_stand_in_is_refused(change, cause):
    with pytest.raises(RecordError, match=cause):
        record_from_json(record_to_json(party()[0]) | change)
