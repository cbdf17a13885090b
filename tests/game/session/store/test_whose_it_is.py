"""A restore gives nobody's games to someone else, and can be undone."""

import itertools
import json
import sys
from dataclasses import replace
from datetime import timedelta

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import play, with_real_dice
from engine import YACHT, Mode, Player, YachtError, record_to_json
from game.features.learn.store import Answer, Answers
from game.features.score_pad.model import ScorePad
from game.platform.database import copies, settings
from game.session.house_rules import changed
from game.session.real_dice import Turn, entries_of
from game.session.store.games import Saved
from game.session.store.kinds import GAME
from game.session.store.writing import put
from tests.game.session.store.computers import Computer
from tests.rule_sets import odd


def rate(computer, rating, hour):
    with computer.open() as store:
        store.part(Answers).put(
            Answer(f"round {hour}", 0, "jokers", "puzzle", 10, rating, NOON.timestamp() + hour)
        )


def test_two_who_are_each_you_stay_two_players(ana, ben):
    hers = ana.play_daily("perfect", hour=1)
    his = ben.play_daily()
    rate(ana, 1500, 0)
    rate(ben, 700, 1)
    ana("import", ben.backup())
    assert ana.names() == ["You", "You 2"]
    assert (ana.totals("You"), ana.totals("You 2")) == ([hers], [his])
    with ana.open() as store:
        assert (store.stats.best("daily").score, store.part(Answers).rating()) == (hers, 1500)
    ben("import", ana.backup())
    assert (ben.totals("You"), ben.totals("You 2")) == ([his], [hers])


def test_two_are_one_when_she_says_so_and_two_again_on_both_computers_when_that_is_undone(ana, ben):
    hers = ana.play_daily("perfect", hour=1)
    his = ben.play_daily()
    ana("import", ben.backup(), "--same", "you=You")
    ben("import", earlier := ana.backup("earlier.json"))
    for computer in (ana, ben):
        modes = {game["total"]: game["mode"] for game in computer("history", "--player", "You")["games"]}
        assert (computer.names(), modes) == (["You"], {hers: "practice", his: "daily"})
    with ana.open() as store:
        store.people.separate(*store.people.household.merged_into(store.people.current))
    ben("import", ana.backup())
    ben("import", earlier)
    for computer, own in ((ana, hers), (ben, his)):
        assert computer.names() == ["You", "You 2"]
        assert computer("history", "--player", "You")["bests"]["daily"]["score"] == own


@pytest.mark.parametrize("her_name", ["You", "Ana"])
def test_a_friends_one_daily_is_the_friends(ana, ben, write, her_name):
    hers = ana.play_daily("perfect", hour=1)
    his = ben.play_daily()
    ana.rename("You", her_name)
    ana("import", write(ben.exported()["games"][0]))
    assert (ana.totals(her_name), ana.totals("You 2")) == ([hers], [his])


def test_a_namesake_gets_a_number_and_same_takes_names_or_ids(ana, ben):
    totals = [ana.play_daily("perfect", "Sam"), ben.play_daily(name="SAM")]
    assert ana("import", ben.backup())["players"] == 1
    assert ana.names() == ["You", "Sam", "SAM 2"]
    for pair, cause in (("Sam", "two names"), ("Sal=Sam", "file has no player"), ("Sam=Sal", "save has no")):
        status, _result, err = ana.run("import", ben.backup(), "--same", pair)
        assert (status, cause in err) == (2, True)
    ana("import", ben.backup(), "--same", f"{ben.exported()['players'][0]['id']}=Sam")
    assert (ana.names(), ana.totals("Sam")) == (["You", "Sam"], sorted(totals))


def test_only_a_record_with_no_ids_goes_by_name(ana, ben, write):
    ana.play_daily(name="Sam")
    for seed, name, flags in (("a", "sam", ()), ("b", "Sammy", ("--same", "Sammy=Sam"))):
        ana("import", write(record_to_json(play(YACHT, seed, [Player(name)]))), *flags)
    assert (ana.names(), len(ana.totals("Sam"))) == (["You", "Sam"], 3)
    for computer, seed in ((ana, "c"), (ben, "d")):
        computer("import", write(record_to_json(play(YACHT, seed, [Player("Kim")]))))
    ana("import", ben.backup())
    assert ana.names() == ["You", "Sam", "Kim", "Kim 2"]


def test_a_game_that_two_computers_gave_to_their_own_players_counts_once_when_those_are_one(ana, ben, write):
    for computer in (ana, ben):
        computer("import", write(record_to_json(play(YACHT, "a", [Player("You")]))))
    assert ana("import", ben.backup(), "--same", "You=You")["added"] == 0
    assert len(ana("history")["games"]) == len(ana.totals("You")) == 1
    with ana.open() as store:
        store.people.separate(*store.people.household.merged_into(store.people.current))
    assert len(ana.totals("You")) == len(ana.totals("You 2")) == 1


def test_a_players_fields_merge_one_by_one(ana, ben):
    ana.play_daily(name="Sam")
    ben("import", ana.backup())
    ana.rename("Sam", "Sammy")
    with ana.open() as store:
        store.people.add("Sam")
    with ben.open() as store:
        store.people.change(store.people.household.named("Sam")._replace(colour="heather"))
    ana("import", ben.backup())
    with ana.open() as store:
        looks = [(person.name, person.colour == "heather") for person in store.people.household.present[1:]]
    assert looks == [("Sammy", True), ("Sam", False)]


def test_settings_are_taken_only_by_a_new_save_or_on_request(ana, ben, home, capsys):
    def chosen(computer):
        with computer.open() as store:
            return [store.settings[each] for each in (settings.SPEECH, settings.TEXT_SIZE, settings.LANGUAGE)]

    hers = ["on", "largest", "en"]
    his = ["off", "normal", "ja"]
    for computer, values in ((ana, hers), (ben, his)):
        computer.play_daily()
        with computer.open() as store:
            for each, value in zip(
                (settings.SPEECH, settings.TEXT_SIZE, settings.LANGUAGE), values, strict=True
            ):
                store.settings[each] = value
    ana("import", ben.backup())
    assert chosen(ana) == hers
    new = Computer(home, capsys)
    with new.open() as store:
        store.settings[settings.SPEECH] = "on"
    new("import", ben.backup())
    assert chosen(new) == ["on", *his[1:]]
    ana("import", ben.backup(), "--settings")
    assert chosen(ana) == his


def test_the_copy_from_before_a_restore_undoes_it_and_that_can_be_undone(ana, ben):
    def newest_copy():
        return max(copies.listed(ana.save_file), key=lambda copy: copy.name)

    ana.play_daily("perfect")
    ben.play_daily(name="Ben")
    ana("history")
    before = ana.exported()
    ana("import", ben.backup())
    after = ana.exported()
    first = newest_copy()
    untouched = first.read_bytes()
    ana("import", first)
    assert ana.exported() == before != after
    ana("import", newest_copy())
    assert (ana.exported(), first.read_bytes()) == (after, untouched)


def test_undoing_a_restore_keeps_what_was_played_since(ana, ben):
    ana.play_daily()
    ben.play_daily(name="Ben")
    undo = ana("import", ben.backup())["undo"]
    since = ana.play_daily(name="Cleo", day="2026-12-24")
    ana.rename("You", "Ana")
    with ana.open() as store:
        store.rule_sets.add(odd("one-box"))
    ana("import", undo)
    assert (ana.names(), ana.totals("Cleo"), len(ana("history")["games"])) == (["Ana", "Cleo"], [since], 2)
    assert len(ana.exported()["rule_sets"]) == 1


def test_a_dry_run_says_what_would_happen_to_each_person_and_changes_nothing(ana, ben):
    ana.play_daily()
    ben.play_daily(name="Ben")
    before = ana.exported()
    (change,) = ana("import", ben.backup(), "--dry-run")["people"]
    assert (change["name"], change["is_new"], change["games"]) == ("Ben", True, 1)
    assert (ana.exported(), copies.listed(ana.save_file)) == (before, [])


def test_nothing_is_restored_without_a_safety_copy(ana, ben):
    ana.play_daily()
    ben.play_daily(name="Ben")
    before = ana.exported()
    (ana.folder / copies.FOLDER).write_text("in the way")
    status, _result, err = ana.run("import", ben.backup())
    assert (status, "cannot make a safety copy" in err, ana.exported()) == (2, True, before)


def test_two_rule_sets_of_one_name_stay_two_however_often_they_are_swapped(ana, ben):
    for computer, rolls in ((ana, 2), (ben, 4)):
        with computer.open() as store:
            store.rule_sets.add(changed(odd("one-box"), name="Sunday", rolls=rolls))
    for _ in range(5):
        ana("import", ben.backup())
        ben("import", ana.backup())
    for computer in (ana, ben):
        assert [rules["name"] for rules in computer.exported()["rule_sets"]] == ["Sunday", "Sunday 2"]


def pad_of(store, game_id="pad", now=NOON):
    return ScorePad(store, lambda: now, Saved(store.games.get(game_id)))


@pytest.mark.parametrize("with_a_correction", [False, True])
def test_a_score_pad_that_is_finished_differently_is_kept_both_ways(ana, ben, write, with_a_correction):
    whole = replace(with_real_dice(play(YACHT, "pad", [Player("You")])), id="pad")
    ana("import", write(record_to_json(replace(whole, moves=whole.moves[:8], finished=None))))
    ben("import", ana.backup())
    totals = []
    for computer, dice in ((ana, (6, 6, 6, 6, 6)), (ben, (1, 1, 2, 2, 4))):
        with computer.open() as store:
            pad = pad_of(store, now=NOON + timedelta(hours=7 - dice[0]))
            for turn in entries_of(whole)[4:]:
                pad.write(Turn(0, turn.box, dice))
            if with_a_correction and computer is ben:
                assert entries_of(whole)[0].points
                pad.correct(entries_of(whole)[0], 0)
            totals.append(pad.state.sheet.total)
    assert ana("import", ben.backup())["forked"] == 1
    assert ana.totals("You") == sorted(totals)


def test_a_turn_that_is_taken_back_does_not_return_with_an_older_backup(ana, write):
    whole = replace(with_real_dice(play(YACHT, "pad", [Player("You")])), id="pad", finished=None)
    ana("import", write(record_to_json(replace(whole, moves=whole.moves[:8]))))
    older = ana.backup("older.json")
    with ana.open() as store:
        pad_of(store).undo()
    ana("import", older)
    assert [len(game["moves"]) for game in ana.exported()["games"]] == [6]


def test_a_removal_stays_on_its_computer_and_loses_no_game(ana, ben):
    first = ana.play_daily(name="Sam")
    ben("import", ana.backup())
    second = ben.play_daily("perfect", "Sam", day="2026-12-24")
    with ana.open() as store:
        store.people.remove(sam := store.people.household.named("Sam"))
    report = ana("import", ben.backup())
    assert (ana.names(), ana("history")["games"]) == (["You"], [])
    assert [(change["name"], change["is_removed"]) for change in report["people"]] == [("Sam", True)]
    ben("import", ana.backup())
    with ana.open() as store:
        store.people.bring_back(sam)
    assert ana.totals("Sam") == ben.totals("Sam") == sorted([first, second])


def test_any_removal_and_any_merge_can_be_undone_however_many_follow(ana):
    names = [f"Player {number}" for number in range(14)]
    totals = [ana.play_daily(name=name, day=f"2026-12-{day + 1:02}") for day, name in enumerate(names)]
    with ana.open() as store:
        people = [*map(store.people.household.named, names)]
        for person in people[:12]:
            store.people.remove(person)
        assert len(store.games.readable_records()) == len(names)
        for person in people[:12]:
            store.people.bring_back(person)
        for person, into in itertools.pairwise(people):
            store.people.merge(person, into)
        assert store.stats.of(people[-1]).count() == len(names)
        for person in people[:-1]:
            store.people.separate(person)
    assert [ana.totals(name) for name in names] == [[total] for total in totals]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_a_player_stays_if_the_safety_copy_cannot_be_made(ana):
    import resource

    ana.play_daily(name="Ben")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with ana.open() as store:
        resource.setrlimit(resource.RLIMIT_FSIZE, (ana.save_file.stat().st_size - 1, limits[1]))
        try:
            with pytest.raises(YachtError, match="File too large"):
                store.people.remove(store.people.household.named("Ben"))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (ana.names(), len(ana.totals("Ben"))) == (["You", "Ben"], 1)


def test_a_record_with_no_id_gets_the_id_that_it_always_has(ana, write):
    game = {"format": 1, "rules": "yacht", "seed": "s", "players": [{"name": "You"}], "moves": ["roll"]}
    ana("import", write(json.dumps(game).encode()))
    assert ana.exported()["games"][0]["id"] == "7558079d1fdd1a6ab575a26428d301e0"


def test_each_removal_has_a_copy_of_its_own_that_brings_the_player_back(ana):
    totals = [ana.play_daily(by, name) for by, name in (("gentle", "Ben"), ("perfect", "Cleo"))]
    for name in ("Ben", "Cleo"):
        with ana.open() as store:
            store.people.remove(store.people.household.named(name))
    before_ben, before_cleo = sorted(copies.listed(ana.save_file))
    ana("import", before_cleo)
    assert ana.names() == ["You", "Cleo"]
    assert [(each["name"], each["is_back"]) for each in ana("import", before_ben)["people"]] == [
        ("Ben", True)
    ]
    assert ana.totals("Ben") + ana.totals("Cleo") == totals


def test_a_daily_that_an_earlier_release_rewrote_as_practice_counts_again_with_an_older_backup(ana):
    total = ana.play_daily()
    older = ana.backup("older.json")
    with ana.open() as store:
        practice = store.games.daily(NOON.date()).amended(mode=Mode.PRACTICE)
        store.database.write(lambda connection: put(connection, GAME, practice, store.people.household, 1))
    assert ana("history")["bests"] == {}
    ana("import", older)
    assert ana("history")["bests"]["daily"]["score"] == total
