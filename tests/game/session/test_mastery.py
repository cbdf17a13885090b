"""Which ideas a player has mastered, and which still cost them points."""

import pytest

import ai
from ai.ideas import LESSONS
from build_scripts.gallery.games import play, store_games, with_real_dice
from engine import RULES, YACHT_DICE
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.platform.solver.tables import solve_now
from game.session.mastery import IdeaStats, Mastery
from game.session.players.rivals import MINNOW
from game.session.players.seats import YOU


def mastery_of(store):
    mastery = Mastery(store, Solver())
    for _ in mastery.work():
        pass
    return mastery


@pytest.mark.parametrize(
    ("stats", "mastered", "costly"),
    [
        (IdeaStats(), False, False),
        (IdeaStats(4, 4), False, False),
        (IdeaStats(5, 5), True, False),
        (IdeaStats(10, 9, 0.9), True, False),
        (IdeaStats(10, 8, 0.9), False, False),
        (IdeaStats(100, 99, 1), False, True),
    ],
)
def test_an_idea_is_mastered_if_it_is_met_often_played_well_and_costs_little(stats, mastered, costly):
    assert (stats.is_mastered, stats.is_costly) == (mastered, costly)


def test_perfect_play_masters_ideas_whatever_the_rival_in_the_first_seat_does(store):
    store_games(store, [play(YACHT_DICE, seed, [MINNOW.player, YOU], "perfect") for seed in "ab"])
    mastery = mastery_of(store)
    assert mastery.mastered
    assert mastery.costly == []
    assert all(stats.good == stats.times for stats in mastery.ideas.values())


def test_each_mistake_is_charged_to_the_idea_that_its_review_gives(store):
    store_games(store, records := [play(YACHT_DICE, seed, [YOU]) for seed in "ab"])
    costs = dict.fromkeys(ai.Idea, 0)
    for record in records:
        for step, grade, _luck in ai.review_game(YACHT_DICE, 1, record.steps())[0].decisions:
            if grade.lost >= 0.5:
                costs[ai.reason_for(step.before, grade.played).idea] += grade.lost / 2
    mastery = mastery_of(store)
    assert [mastery.ideas[idea].cost for idea in LESSONS] == pytest.approx([costs[idea] for idea in LESSONS])
    assert mastery.costly[0] is max(LESSONS, key=costs.get)


def test_games_with_real_dice_do_not_count(store):
    store_games(store, [with_real_dice(play(YACHT_DICE, "a", [YOU]))])
    assert set(mastery_of(store).ideas.values()) == {IdeaStats()}


def test_a_game_counts_once_its_tables_have_come(store, request):
    store_games(store, [play(RULES["yatzy"], "mastery", [YOU])])
    request.getfixturevalue("unsolved")
    waiting = mastery_of(store)
    assert (waiting.requests, waiting.costly) == ([SolverRequest(RULES["yatzy"], reasons=True)], [])
    solve_now(*waiting.requests)
    ready = mastery_of(store)
    assert (ready.requests, bool(ready.costly)) == ([], True)
