"""A game that five alike on a first roll ends is a win and a yacht, and has no score to compare."""

from contextlib import closing
from dataclasses import replace

import pytest

from build_scripts.gallery.games import SERVED_SEED, play, store_games
from engine import RULES, Mode, Player
from game.features.stats.routes import Stats
from game.session.modes import GameMode
from game.session.players.rivals import PIP
from game.session.players.seats import YOU
from game.session.store.store import Store
from tests.game.platform.database.old_saves import install

GENERALA = RULES["generala"]
TWO = Player("Ana"), Player("Ben")
SERVES_SEAT_2 = "s161"


def together(seed, players=TWO):
    return replace(play(GENERALA, seed, players, "pip"), mode=Mode.FRIENDS)


def standings(yacht):
    (table,) = yacht("history", "--player", "Ana", "--json")["standings"]
    return {line.pop("name"): line for line in table["players"]}


@pytest.mark.parametrize(("seed", "outcome"), [(SERVED_SEED, "win"), (SERVES_SEAT_2, "loss")])
def test_against_a_rival_it_is_tallied_and_sets_no_best(store, yacht, seed, outcome):
    store_games(store, [play(GENERALA, seed, [YOU, PIP.player])])
    history = yacht("history", "--json")
    (game,) = history["games"]
    assert (game["outcome"], game["served_win"], "accuracy" in game) == (outcome, True, False)
    assert (history["bests"], store.stats.accuracies(9)) == ({}, [])
    assert store.stats.tally("pip") == (outcome == "win", 0, outcome == "loss")
    assert f"{outcome} against Pip, five alike on a first roll" in yacht("history")


def test_alone_play_goes_on_and_sets_a_best(store):
    store_games(store, [game := play(GENERALA, SERVED_SEED, [YOU])])
    assert store.stats.best(GameMode(GENERALA).board).score == game.state.sheet.total
    assert store.stats.served_wins(store.stats.recent()) == set()


def test_among_friends_it_is_a_win_whatever_the_head_starts_and_lowers_no_average(store, yacht):
    store_games(store, [together(SERVES_SEAT_2).with_head_starts((500, 0))])
    assert standings(yacht)["Ben"] == {
        "games": 1,
        "wins": 1,
        "wins_without_head_starts": 1,
        "yachts": 1,
        "head_to_head": {"ahead": 0, "level": 0, "behind": 1},
    }
    lines = yacht("history", "--player", "Ana")
    assert "Ben won with five alike on a first roll" in lines
    assert "Ben      1     -        -       1         -      -  0-0-1" in lines

    store_games(store, [whole := together("harbour")])
    ana = standings(yacht)["Ana"]
    assert (ana["games"], ana["best"], ana["average"]) == (2, *[whole.outcome.totals[0]] * 2)


def test_the_pages_say_how_it_was_won(game):
    store_games(game.store, [together(SERVES_SEAT_2)])
    game.open(Stats())
    said = ""
    for page in ("games", "standings"):
        game.click(page)
        game.frame()
        said += " ".join(game.read_aloud())
    assert "Ben won with five alike on a first roll" in said
    assert "Generala: 1 game" in said
    assert "on its way" not in said


def test_the_fixture_of_format_11_has_one_with_real_dice_in_record_format_4(home):
    install(home, 11)
    with closing(Store(home)) as store:
        stats = store.stats.of(None)
        assert stats.served_wins(stats.recent()) == {"served-11", "pad-11"}
        outcome = store.games.get("pad-11").outcome
        assert (outcome.totals, outcome.ranks) == ((80, 20), (2, 1))
