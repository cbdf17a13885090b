"""Each player's own things, merging and removing players, and the standings."""

from dataclasses import replace
from datetime import timedelta

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, evening, play, store_games, with_real_dice
from engine import YACHT, YACHT_DICE, Mode, Player, Score
from game.session.analysis import analysis_of
from game.session.modes import CLASSIC, SOLO
from game.session.players.rivals import PIP
from tests.game.session.store.household import (
    called,
    everyones_figures,
    figures_of,
    fill,
    lobby_of,
    names,
    own_games,
)


def test_each_player_has_their_own_bests_streak_puzzles_and_unfinished_games(store):
    fill(store)
    for name, by in (("Ana", "gentle"), ("Ben", "pip")):
        store.people.switch_to(called(store, name))
        solo, _versus, _yesterday, today, begun = own_games(name, by=by)
        assert store.stats.best(SOLO.board).score == solo.state.sheet.total
        assert (store.stats.streak(NOON), store.games.daily(NOON.date()).moves) == ((2, 2), today.moves)
        assert lobby_of(store).at(CLASSIC).record.moves == begun.moves
    assert len({figures_of(store, name)["puzzles"][0] for name in ("Ana", "Ben", "Cleo")}) == 3
    assert (store.stats.boards(), store.stats.streak(NOON), store.games.count_unfinished()) == ({}, (0, 0), 0)
    assert lobby_of(store).daily(NOON.date()).record.mode is Mode.DAILY


def test_names_join_players_in_any_case_and_you_is_the_first(store):
    store.people.change(store.people.current._replace(name="Mum"))
    seats = [Player(name) for name in ("You", "Zoë", "ZOE\u0308 ", "")]
    store_games(
        store, [play(YACHT, "a", seats), play(YACHT, "b", [Player("zoë")]), play(YACHT, "c", seats[:1])]
    )
    assert names(store) == ["Mum", "Zoë", "ZOE\u0308 2", "Player 4"]
    assert [len(figures_of(store, name)["games"]) for name in names(store)] == [2, 2, 1, 1]


def test_a_new_name_shows_in_every_game_and_changes_no_figure(store):
    fill(store)
    before = figures_of(store, "Ana")
    store.people.change(called(store, "Ana")._replace(name="Anna"))
    after = figures_of(store, "Anna")
    assert repr(after) == repr(before).replace("'Ana'", "'Anna'")
    assert store.games.get(evening(FOUR, 1)[0].id).players[0].name == "Anna"
    assert "Ana" not in {
        name for game in store.stats.recent() if game.victory for name in game.victory.winners
    }


def test_a_merge_gives_one_player_the_games_of_both_and_one_score_a_day(store):
    store_games(store, [*own_games("Ann", hour=1), *own_games("Ana", by="pip")])
    store_games(store, [*evening(FOUR, 1), *evening((Player("Ann"), *FOUR[1:]), 2, days_ago=1)])
    store.people.merge(called(store, "Ann"), called(store, "Ana"))
    ana = figures_of(store, "Ana")
    assert (called(store, "Ann"), len(ana["games"]), len(ana["unfinished"])) == (None, 11, 2)
    assert store.games.daily(NOON.date()).id == "Ana3"
    assert [game.mode for game in store.stats.recent()].count("practice") == 2
    assert [group.games for group in store.standings.groups()] == [3]


def test_two_players_who_have_met_can_be_merged(store):
    store_games(store, evening(FOUR[:2], 2))
    assert store.people.have_met(called(store, "Ana"), called(store, "Ben"))
    assert not store.people.have_met(called(store, "Ana"), called(store, "You"))
    store.people.merge(called(store, "Ben"), called(store, "Ana"))
    assert (len(figures_of(store, "Ana")["games"]), store.standings.groups()) == (2, [])


def test_removing_a_player_loses_nobody_elses_games(store):
    fill(store)
    store_games(store, [replace(play(YACHT, "on", FOUR[:2], turns=3), mode=Mode.FRIENDS)])
    before = everyones_figures(store)
    ben = called(store, "Ben")
    store.people.switch_to(ben)
    store.people.remove(ben)
    assert store.people.current.name == "You"
    for figures in before.values():
        figures["dailies"][2][:] = [name for name in figures["dailies"][2] if name != "Ben"]
    del before["Ben"]
    assert everyones_figures(store) == before
    assert store.stats.of(None).count() == 9


def test_the_last_player_cannot_be_removed(store):
    store_games(store, own_games("You"))
    store.people.remove(store.people.current)
    assert (names(store), store.stats.count()) == (["You"], 4)


def yachts(record, seat):
    moves = [step for step in record.steps() if step.seat == seat and isinstance(step.move, Score)]
    return sum(len(set(s.before.dice)) == 1 and s.after.sheet.total > s.before.sheet.total for s in moves)


def test_the_standings_agree_with_the_games(store):
    games = [*evening(FOUR, 6, days_ago=3), *evening((*FOUR, PIP.player), 2, days_ago=2)]
    store_games(store, [*games, *evening(FOUR[:3], 1), *own_games("Ana")])
    trio, family = store.standings.groups()
    assert (trio.games, family.games, store.standings.members(family.id)) == (1, 8, list(FOUR))
    lines = store.standings.lines(family.id, None, YACHT_DICE.fingerprint)
    assert [line.wins for line in lines] == sorted((line.wins for line in lines), reverse=True)
    assert {line.player for line in lines} == {*FOUR, PIP.player}
    for line in lines:
        seats = [(game, game.players.index(line.player)) for game in games if line.player in game.players]
        totals = [game.state.sheets[seat].total for game, seat in seats]
        accuracies = [analysis_of(game).reviews()[seat].accuracy for game, seat in seats]
        assert (line.games, line.best, line.average) == (len(seats), max(totals), sum(totals) / len(totals))
        assert line.wins == sum(game.state.ranks[seat] == 1 for game, seat in seats)
        assert line.yachts == sum(yachts(game, seat) for game, seat in seats)
        assert line.accuracy == pytest.approx(sum(accuracies) / len(accuracies))
    assert sum(line.yachts for line in lines)
    leads = [
        game.state.sheets[game.players.index(FOUR[0])].total
        - game.state.sheets[game.players.index(FOUR[1])].total
        for game in games
    ]
    duel = store.standings.duels(family.id, None, called(store, "Ana").id)[called(store, "Ben").id]
    assert duel == (sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads))


def test_an_evening_goes_on_past_midnight_and_ends_with_a_long_break(store):
    ends = [NOON + timedelta(hours=hours) for hours in (0, 10, 11.9, 12.5, 30)]
    games = [replace(game, finished=end) for game, end in zip(evening(FOUR, 5), ends, strict=True)]
    store_games(store, games)
    evenings = [store.standings.evening(store.games.get(game.id)) for game in games]
    assert [each.games for each in evenings] == [1, 1, 2, 3, 1]
    for player in store.games.get(games[0].id).players:
        wins = sum(game.state.ranks[game.players.index(player)] == 1 for game in games[1:4])
        assert evenings[3].wins_of(player) == wins


def test_real_dice_count_in_the_standings_but_in_no_best_or_accuracy(store):
    store_games(store, [with_real_dice(each) for each in (*evening(FOUR, 1), own_games("Ana")[0])])
    ana = figures_of(store, "Ana")
    assert (len(ana["games"]), ana["bests"], ana["progress"]) == (2, {}, ([], []))
    lines = store.standings.lines(None, None, YACHT_DICE.fingerprint)
    assert [(line.games, line.accuracy, line.box_accuracy > 80) for line in lines] == [(1, None, True)] * 4


def test_history_takes_a_name_in_any_case_and_refuses_an_unknown_one(store, yacht, refusal):
    fill(store)
    everyone = yacht("history", "--json")
    ana = yacht("history", "--player", "aNA", "--json")
    assert (len(everyone["games"]), len(ana["games"]), ana["player"]) == (13, 9, "Ana")
    assert ana["bests"][SOLO.board]["score"] == own_games("Ana")[0].state.sheet.total
    assert sum(player["wins"] for player in ana["standings"][0]["players"]) == 5
    assert "Yacht Dice, 5 games together" in yacht("history", "--player", "ana")
    assert "the players are You, Ana, Ben, Cleo, Grandpa" in refusal("history", "--player", "Anna")
