"""No export or import loses or hides a move that a player made."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_scripts.driver import NOON
from build_scripts.gallery.games import play, store_games
from engine import YACHT, YACHT_DICE, Mode, Player, Record, Roll, record_from_json, record_to_json
from game.session.modes import DAILY, VERSUS_PIP
from game.session.store import merging
from game.session.store.kinds import GAME
from game.session.store.store import Store
from tests.game.helpers import play_to_results, screen
from tests.support import anonymous, export_of, line, played, random_move


def stored(store):
    return [anonymous(record_from_json(json.loads(text))) for text in store.games.readable_records()]


def played_on(record, rng, moves):
    for _ in range(moves):
        if not record.state.finished:
            record = record.play(random_move(record.state, rng))
    return record


def random_forks(rng):
    """Return a few games, each played on from random points on several computers."""
    lines = [Record(YACHT, "s", (Player("You"),), id=name) for name in ("a", "a~", "b" * 200)]
    lines.append(Record(YACHT, "2026-12-01", (Player("You"),), id="a", mode=Mode.DAILY))
    for _ in range(rng.randrange(2, 14)):
        source = rng.choice(lines)
        start = replace(
            source, moves=source.moves[: rng.randint(0, len(source.moves))], hinted=rng.random() < 0.3
        )
        lines.append(played_on(start, rng, rng.choice([0, 1, 2, 5, 60])))
    return lines


def merge(store, records):
    return store.database.write(lambda connection: merging.merge(connection, GAME, records))


def leads_to(earlier, later):
    return (earlier.seed, earlier.moves) == (later.seed, later.moves[: len(earlier.moves)])


def ends(records):
    """Return the lines of play that no other goes on from."""
    return {
        (record.seed, record.moves)
        for record in records
        if not any(leads_to(record, other) and len(other.moves) > len(record.moves) for other in records)
    }


@pytest.mark.parametrize("seed", [1, 2])
def test_forks_merged_in_any_order_lose_no_line_and_a_second_import_changes_nothing(tmp_path, seed):
    assert_forks_merge_whole(tmp_path, seed)


@pytest.mark.slow
@given(seed=st.integers(0, 10**6))
def test_many_more_forks_merge_whole(tmp_path_factory, seed):
    assert_forks_merge_whole(tmp_path_factory.mktemp("forks"), seed)


def assert_forks_merge_whole(folder, seed):
    rng = Random(seed)
    lines = random_forks(rng)
    with closing(Store(folder / "one")) as one, closing(Store(folder / "two")) as two:
        for store in (one, two):
            rng.shuffle(lines)
            cut = rng.randrange(len(lines))
            merge(store, lines[:cut])
            merge(store, lines[cut:])
            kept = stored(store)
            assert ends(kept) == ends(lines)
            assert all(any(leads_to(each, k) and k.hinted >= each.hinted for k in kept) for each in lines)
            assert store.stats.count() == sum(record.state.finished for record in kept)
            rng.shuffle(lines)
            assert merge(store, lines).known == len(lines)
            assert stored(store) == kept
        # Each has its forks under ids of its own, and still knows the other's.
        assert merge(one, stored(two)).added == merge(two, stored(one)).added == 0


def test_a_game_finished_differently_on_two_computers_is_kept_twice(yacht, write):
    here, there = (played(by=by, id="one") for by in ("gentle", "perfect"))
    yacht("import", write(export_of(here)))
    assert "both versions are kept" in yacht("import", write(export_of(there)))
    again = yacht("import", write(export_of(there, here)), "--json")
    assert (again["added"], again["updated"], again["known"]) == (0, 0, 2)
    totals = sorted(game["total"] for game in yacht("history", "--json")["games"])
    assert totals == sorted(record.state.sheet.total for record in (here, there))


def test_a_longer_game_that_is_no_continuation_replaces_nothing(store):
    lines = [line("roll", "score chance", id="one"), line("roll", "roll 3 5", "roll 3 5", id="one")]
    assert [store_games(store, [record]).forked for record in lines] == [0, 1]
    assert {record.moves for record in stored(store)} == {record.moves for record in lines}


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_never_loses_its_mark_for_hints(store, order):
    whole = played(id="one")
    for record in [replace(whole, moves=whole.moves[:4], hinted=True), whole][::order]:
        store_games(store, [record])
    assert stored(store) == [replace(whole, hinted=True)]
    assert store.stats.best("yacht-dice/solo").unaided is None


def test_an_imported_game_waits_behind_the_one_being_played(open_game, yacht, write):
    game = open_game()
    game.resume(play(YACHT_DICE, "mine", VERSUS_PIP.players, turns=9))
    game.key("r", "escape")
    other = Record(YACHT_DICE, "theirs", VERSUS_PIP.players, (Roll(),), id="theirs")
    assert "1 unfinished game waits behind another" in yacht("import", write(export_of(other)))
    game.home()
    assert "Turn 10 of 13" in screen(game)
    game.key("return")
    assert play_to_results(game).seed == "mine"
    game.key("escape")
    assert "Turn 1 of 13" in screen(game)
    game.key("return")
    assert anonymous(game.board.session.game) == other


def test_the_game_behind_survives_a_new_one_in_its_place(game):
    store_games(game.store, [line("roll", seed=seed, id=seed) for seed in ("behind", "front")])
    game.home()
    game.click("new game", "replace")
    game.key("escape")
    assert [record.id for record in stored(game.store)] == ["behind"]


def test_a_backup_keeps_which_game_is_in_front(store, tmp_path):
    for seed in ("front", "behind"):
        store_games(store, [line("roll", seed=seed, id=seed)])
    with closing(Store(tmp_path / "new")) as new:
        store_games(new, stored(store))
        assert new.games.waiting("yacht-dice/solo").record.id == "front"


def test_an_imported_score_does_not_hide_the_daily_being_played(game):
    game.click("daily", "play")
    game.key("r", "tab", "return", "escape")
    earlier = NOON - timedelta(hours=1)
    theirs = replace(play(YACHT, "2026-12-25", DAILY.players), mode=Mode.DAILY, finished=earlier)
    store_games(game.store, [theirs])
    game.click("daily")
    assert {"Share", "Continue"} <= set(screen(game).split(" | "))
    game.key("escape")
    game.click("daily", "play")
    assert game.board.state.turn == 2
    assert play_to_results(game).mode is Mode.PRACTICE


def test_known_games_are_not_replayed_and_nothing_is_before_every_name_is_checked(
    yacht, refusal, write, monkeypatch
):
    games = export_of(*(played(seed=seed, id=seed) for seed in "abc"))
    new = record_to_json(played(seed="d"))
    yacht("import", write(games))
    monkeypatch.setattr("engine.record.apply", None)
    monkeypatch.setattr("engine.record.replay", None)
    assert yacht("import", write(games), "--json")["known"] == 3
    games["games"] += [new, new | {"players": [{"name": 7}]}]
    assert "game 5: 'name' must be text" in refusal("import", write(games))


def test_nothing_is_graded_before_every_move_is_checked(refusal, write, monkeypatch):
    games = export_of(played(), line("roll", "roll", "roll", "roll"))
    monkeypatch.setattr("game.session.analysis.grade", None)
    assert "game 2: move 4" in refusal("import", write(games))


WHOLE = played(id="one")


@pytest.mark.parametrize(
    ("old", "kept"),
    [
        (WHOLE, True),
        (replace(WHOLE, moves=WHOLE.moves[:6], hinted=True), True),
        (line("roll", "score chance", id="one"), True),
        (replace(WHOLE, moves=WHOLE.moves[:6], id="other"), True),
        (replace(WHOLE, moves=WHOLE.moves[:6]), False),
        (replace(WHOLE, moves=WHOLE.moves[:2]), False),
    ],
    ids=["further", "hinted", "fork", "other-game", "same", "earlier"],
)
def test_an_export_keeps_the_old_file_if_that_has_anything_more(yacht, write, old, kept):
    yacht("import", write(export_of(replace(WHOLE, moves=WHOLE.moves[:6]))))
    backup = write(export_of(old), "backup.json")
    before = backup.read_bytes()
    yacht("export", backup)
    assert [path.read_bytes() for path in backup.parent.glob("backup.old-*")] == ([before] if kept else [])
