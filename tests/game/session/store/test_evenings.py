"""Late arrivals, points with no dice, head starts and games set aside, through backups and merges."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import count
from random import Random

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, play, store_games, with_real_dice
from build_scripts.kills import kill_once
from build_scripts.pad_play import act_at_random, write_at_random
from engine import YACHT_DICE, Leave, Mode, Record, Score, record_to_json
from game.features.awards.model import all_awards
from game.features.awards.store.awards import Awards
from game.features.score_pad.model import ScorePad
from game.platform.database import copies
from game.session.arrivals import with_newcomer
from game.session.grading import grade_now
from game.session.lobby import Lobby
from game.session.modes import VERSUS_PIP
from game.session.real_dice import Turn, entries_of, turn_in
from game.session.store.games import Saved
from tests.game.session.store.household import called

_ticks = count()


def clock():
    return NOON + timedelta(seconds=next(_ticks))


def new_pad(store, names=("Ann", "Bob"), head_starts=()):
    people = store.people
    players = tuple((people.household.named(name) or people.add(name)).player for name in names)
    record = Lobby(store.games, store.stats, people, clock).new_pad(YACHT_DICE, players).record
    return ScorePad(store, clock, Saved(record.with_head_starts(head_starts)))


def reopen(store, game_id):
    return ScorePad(store, clock, Saved(store.games.get(game_id)))


def finish(pad, **chances):
    """Fill every open box with 0, but for the points in Chance of those who are named."""
    while not pad.state.finished:
        box = pad.state.sheet.open_boxes[0].id
        points = chances.get(pad.session.player.name, 0) if box == "chance" else 0
        pad.write(Turn(pad.state.seat, box, points=points))
    return pad.record


def wins(store):
    lines = store.standings.lines(None, None, YACHT_DICE.fingerprint)
    return {line.player.name: (line.wins, line.wins_without_head_starts) for line in lines}


def swap(one, other):
    one("import", other.backup())
    other("import", one.backup())


def games(computer):
    return sorted(computer.exported()["games"], key=lambda game: game["moves"])


def test_a_kill_loses_nothing_that_a_pad_has_shown(home):
    rng = Random(28)
    assert sum(kill_once(home, rng, "pad") for _ in range(5)) > 5


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_done_to_a_pad_replaces_its_older_copies_and_is_never_undone_by_them(ana, ben, seed):
    rng = Random(seed)
    with ana.open() as store:
        pad = new_pad(store)
        for _ in range(20):
            write_at_random(pad, rng)
        game_id = pad.record.id
    swap(ben, ana)
    for _ in range(6):
        acting, other = rng.sample([ana, ben], 2)
        stale = other.backup("stale.json")
        with acting.open() as store:
            pad = reopen(store, game_id)
            for _ in range(rng.randint(1, 8)):
                act_at_random(pad, store, rng)
            if pad.state.finished and rng.random() < 0.5:
                store.games.set_aside(pad.record, not pad.record.is_set_aside, clock())
        (latest,) = games(acting)
        acting("import", stale)
        other("import", acting.backup())
        assert games(acting) == games(other) == [latest]


def test_two_who_join_on_two_computers_make_two_games(ana, ben):
    with ana.open() as store:
        pad = new_pad(store)
        pad.write(Turn(0, "ones", points=3))
    swap(ben, ana)
    for computer, name in ((ana, "Cy"), (ben, "Dee")):
        with computer.open() as store:
            there = reopen(store, pad.record.id)
            there.change_to(with_newcomer(there.record, store.people.add(name).player))
    swap(ana, ben)
    for computer in (ana, ben):
        assert sorted(game["players"][2]["name"] for game in games(computer)) == ["Cy", "Dee"]


def test_a_head_start_changed_here_and_turns_played_there_both_survive(ana, ben):
    with ana.open() as store:
        pad = new_pad(store, head_starts=(10, 0))
        pad.write(Turn(0, "ones", points=3))
    swap(ben, ana)
    with ana.open() as store:
        here = reopen(store, pad.record.id)
        here.change_to(here.record.with_head_starts((35, 0)))
    with ben.open() as store:
        finish(reopen(store, pad.record.id), Bob=30)
    swap(ana, ben)
    for computer in (ana, ben):
        players = computer("replay")["players"]
        assert [(each["total"], each["final"], each["rank"]) for each in players] == [(3, 38, 1), (30, 30, 2)]


def test_a_game_set_aside_stays_so_through_old_backups_and_merged_players_until_it_is_put_back(ana, ben):
    with ana.open() as store:
        record = finish(new_pad(store), Ann=20)
    swap(ben, ana)
    with ana.open() as store:
        record = store.games.set_aside(record, True, clock())
        store.people.merge(called(store, "Ann"), store.people.add("Annie"))
    swap(ana, ben)
    for computer in (ana, ben):
        assert computer("history")["games"] == []
        with computer.open() as store:
            assert (wins(store), [each.id for each in store.stats.set_aside()]) == ({}, [record.id])
    with ben.open() as store:
        store.games.set_aside(store.games.get(record.id), False, NOON - timedelta(days=9))  # a slow clock
    swap(ben, ana)
    for computer in (ana, ben):
        with computer.open() as store:
            assert (wins(store), store.stats.set_aside()) == ({"Annie": (1, None), "Bob": (0, None)}, [])


def test_a_game_that_two_computers_gave_to_their_own_players_is_set_aside_on_both(ana, ben, write):
    record = replace(with_real_dice(play(YACHT_DICE, "both", FOUR[:2])), mode=Mode.FRIENDS)
    for computer in (ana, ben):
        with computer.open() as store:
            for player in record.players:
                store.people.add(player.name)
        computer("import", write(record_to_json(record)))
    ana("import", ben.backup(), "--same", "Ana=Ana", "--same", "Ben=Ben")
    ben("import", ana.backup())
    with ana.open() as store:
        (counted,) = store.stats.of(None).recent()
        store.games.set_aside(store.games.get(counted.id), True, clock())
    swap(ben, ana)
    assert ana("history")["games"] == ben("history")["games"] == []


def test_a_rival_who_leaves_is_not_beaten(store):
    record = Record(YACHT_DICE, "s", VERSUS_PIP.players, (Leave(1),), mode=Mode.FRIENDS)
    for box in YACHT_DICE.boxes:
        record = record.play("roll").play(f"score {box.id}")
    store_games(store, [record])
    assert (store.stats.count(), store.stats.tally("pip")) == (1, (0, 0, 0))


def test_a_rematch_never_seats_rivals_alone(store):
    ann, bob = (store.people.add(name) for name in ("Ann", "Bob"))
    store.people.remove(bob)
    bob = next(person for person in store.people.household.everyone if person.removed)
    pip = VERSUS_PIP.players[1]
    record = Record(YACHT_DICE, "s", (ann.player, bob.player, pip), (Leave(0),), mode=Mode.FRIENDS)
    again = Lobby(store.games, store.stats, store.people, clock).rematch(record).record
    assert set(again.players) == {bob.player, pip}


def test_a_repair_that_brings_back_an_earlier_version_keeps_none_of_the_later_ones_mistakes(ana):
    with ana.open() as store:
        store_games(store, [replace(with_real_dice(play(YACHT_DICE, "worn", FOUR[:2])), id="worn")])
        store.database.keep_safety_copy(copies.BEFORE_RESTORING)
        pad = reopen(store, "worn")
        pad.correct(next(turn for turn in entries_of(pad.record) if turn.points), 0)
        grade_now(store.games, iter)
    with closing(sqlite3.connect(ana.save_file)) as connection, connection:
        connection.execute("UPDATE games SET record = substr(record, 1, 200)")
    ana.backup()
    with ana.open() as store:
        grade_now(store.games, iter)
        moves = store.games.get("worn").moves
        assert {type(moves[ply]) for (ply,) in store.database.read("SELECT ply FROM mistakes")} == {Score}


def has_award(store, name, award_id):
    """Return whether someone has an award, having stored all that they have earned."""
    awards = store.part(Awards)
    survey = awards.survey(called(store, name))
    with pytest.raises(StopIteration) as end:
        while True:
            next(survey)
    awards.keep(called(store, name), end.value.value)
    return end.value.value.has(all_awards()[award_id])


def test_a_head_start_wins_the_evening_but_no_award(store):
    record = finish(new_pad(store, head_starts=(25, 0)), Ann=10, Bob=30)
    assert wins(store) == {"Ann": (1, 0), "Bob": (0, 1)}
    assert [store.standings.evening(record).wins_of(player) for player in record.players] == [1, 0]
    assert [has_award(store, name, "beat-friends") for name in ("Ann", "Bob")] == [False, True]
    assert [line.best for line in store.standings.lines(None, None, YACHT_DICE.fingerprint)] == [10, 30]


def test_an_award_follows_the_result(store):
    def holders():
        return [name for name in ("Ann", "Bob") if has_award(store, name, "beat-friends")]

    pad = new_pad(store)
    finish(pad, Ann=20, Bob=10)
    assert holders() == ["Ann"]
    pad.correct(turn_in(pad.record, 1, "chance"), 30)
    assert holders() == ["Bob"]
    aside = store.games.set_aside(pad.record, True, clock())
    assert holders() == []
    store.games.set_aside(aside, False, clock())
    assert holders() == ["Bob"]


def test_an_award_that_another_game_earns_too_outlives_a_correction(store):
    finish(new_pad(store), Ann=20)
    pad = new_pad(store)
    finish(pad, Ann=20, Bob=10)
    assert has_award(store, "Ann", "beat-friends")
    pad.correct(turn_in(pad.record, 1, "chance"), 30)
    assert has_award(store, "Ann", "beat-friends")


def test_the_evening_goes_on_when_someone_arrives_and_leaving_early_is_no_loss(store):
    finish(new_pad(store), Ann=20)
    pad = new_pad(store, ("Ann", "Bob", "Cy"))
    pad.change_to(pad.record.play(Leave(1)))
    record = finish(pad, Ann=20)
    evening = store.standings.evening(record)
    assert (evening.games, evening.wins_of(record.players[0])) == (2, 2)
    lines = store.standings.lines(None, None, YACHT_DICE.fingerprint)
    assert {line.player.name: line.games for line in lines} == {"Ann": 2, "Bob": 1, "Cy": 1}
