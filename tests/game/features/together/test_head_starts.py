"""The head starts that are offered, and what becomes of them."""

from dataclasses import replace
from statistics import fmean, median

import pytest

import ai
from build_scripts import head_starts
from build_scripts.gallery.games import FOUR, line_up, play, store_games, with_real_dice
from engine import RULES, YACHT, YACHT_DICE, Player
from game.features.together.model.strength import Level
from game.features.together.store import choose_level, strengths_of
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.players.rivals import MINNOW, PIP
from game.session.players.seats import YOU
from tests.game.helpers import click_through, play_to_results, screen, screen_name
from tests.game.session.store.household import called


def starts(game):
    record = game.board.session.game
    return {player.name: record.head_start(seat) for seat, player in enumerate(record.players)}


def seat_levels(game, rules=YACHT_DICE, real_dice=False, **levels):
    line_up(game.store, rules, [Player(name) for name in levels], real_dice)
    for name, level in levels.items():
        choose_level(game.store, called(game.store, name), level)
    click_through(game, "together")


@pytest.mark.slow
@pytest.mark.parametrize("rules", [YACHT_DICE, RULES["yatzy"]], ids=lambda rules: rules.id)
def test_the_offer_makes_minnow_even_with_pip(rules):
    """About one set of 50 games in twenty misses by chance, so the middle of five offers counts."""
    solve_now(SolverRequest(rules))
    offer = median(head_starts.offered(rules, f"try-{number}") for number in range(5))
    assert 0.46 <= head_starts.share_won(head_starts.minnows_leads(rules, "even"), offer) <= 0.54


@pytest.mark.parametrize("rules_id", ["generala", "colours", "forced-yatzy"])
def test_rivals_are_rated_by_how_they_do_in_the_rules(store, rules_id):
    rules = RULES[rules_id]
    solve_now(SolverRequest(rules))
    for rival in (MINNOW, PIP):
        games = [play(rules, f"rated-{number}", [YOU], rival.id) for number in range(40)]
        accuracy = fmean(ai.review_game(rules, 1, game.steps())[0].accuracy for game in games)
        assert strengths_of(store, [rival.player], rules)[0].accuracy == pytest.approx(accuracy, abs=4)


def test_it_is_off_unless_chosen(game):
    seat_levels(game, Kid=Level.BEGINNER, Mum=Level.GOOD)
    click_through(game, "head start")
    assert "+48" in screen(game)
    game.key("escape")
    click_through(game, "play")
    assert (starts(game), "Head start" in screen(game)) == ({"Kid": 0, "Mum": 0}, False)


def test_it_can_be_changed_shows_on_the_sheet_and_goes_round_with_its_player(open_game):
    game = open_game()
    seat_levels(game, YACHT, Kid=Level.BEGINNER, Mum=Level.GOOD)
    click_through(game, "head start", "points 0")
    game.type("500")
    game.key("return")
    click_through(game, "use", "play")
    assert "Head start | +500" in screen(game)
    record = play_to_results(game)
    assert "Kid wins!" in screen(game)
    assert f"{record.state.sheets[0].total} + 500" in screen(game)
    click_through(game, "again")
    assert list(starts(game).items()) == [("Mum", 0), ("Kid", 500)]
    click_through(later := open_game(), "together", "play")
    assert starts(later) == {"Kid": 500, "Mum": 0}


def test_a_level_is_chosen_for_someone_new_and_remembered(game):
    seat_levels(game, Kid=Level.CASUAL, Mum=Level.CASUAL)
    click_through(game, "head start")
    game.screen.focus = "level 0"
    game.key("left", "p")
    assert "Kid +26" in screen(game)


def test_recent_play_counts_by_its_accuracy_and_not_by_its_scores_or_real_dice(store):
    perfect = [play(YACHT, f"luck-{number}", FOUR[:1], "perfect") for number in range(3)]
    pads = [replace(with_real_dice(play(YACHT, f"pad-{n}", FOUR[1:2])), id=f"pad-{n}") for n in range(3)]
    store_games(store, [*perfect, *pads])
    players = [called(store, name).player for name in ("Ana", "Ben")]
    assert strengths_of(store, players, YACHT_DICE) == [(100, 3, None), (78, 0, Level.CASUAL)]


def test_games_by_the_chosen_rules_count_before_others(store):
    games = [
        play(rules, f"s{number}", FOUR[:1], by)
        for rules, by in ((YACHT, "perfect"), (YACHT_DICE, "gentle"))
        for number in range(3)
    ]
    store_games(store, games)
    ana = [called(store, "Ana").player]
    assert strengths_of(store, ana, YACHT)[0].accuracy == 100
    assert strengths_of(store, ana, YACHT_DICE)[0].accuracy < 85


@pytest.mark.parametrize(
    ("turn", "expected"),
    [("left", {"Kid": 26, "Mum": 0, "Cy": 26}), ("right", {"Kid": 48, "Mum": 22, "Cy": 0})],
)
def test_a_latecomer_gets_a_fair_head_start_or_gives_the_others_more(game, turn, expected):
    game.store.people.add("Cy")
    seat_levels(game, real_dice=True, Kid=Level.BEGINNER, Mum=Level.CASUAL)
    click_through(game, "head start", "use", "play", "players", "arrive", "player 1")
    game.key(turn, "escape")
    assert starts(game) == pytest.approx(expected, abs=1)


def test_a_latecomer_gets_a_head_start_although_the_others_are_even(game):
    game.store.people.add("Cy")
    seat_levels(game, real_dice=True, Dad=Level.CASUAL, Mum=Level.CASUAL)
    click_through(game, "head start", "use", "play", "players", "arrive", "player 1")
    game.key("left", "escape")
    assert starts(game) == {"Dad": 0, "Mum": 0, "Cy": 26}


def test_play_waits_for_the_solver_if_the_offer_needs_it(game, unsolved):
    seat_levels(game, Kid=Level.BEGINNER, Mum=Level.GOOD)
    click_through(game, "head start", "use")
    game.screen._choose_rules(RULES["club-yacht"])
    game.key("p")
    assert screen_name(game) == "WaitingDialog"
    game.finish_solving()
    game.wait(0.2)
    assert starts(game)["Kid"] > 30
