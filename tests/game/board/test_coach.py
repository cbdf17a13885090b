"""The coach at the table: the hint's card, its marks on the sheet, and the second look."""

import re

import pytest

import ai
from build_scripts.driver import NOON
from build_scripts.gallery.games import set_help
from engine import YACHT_DICE, Roll, Score, Sheet, State, apply, new_game
from game.board.coach_tags import ruled_out
from game.board.header import portrait_area
from game.board.routes import PositionAnalysis
from game.features.daily.routes import Daily
from game.session.computer import par
from game.session.players.people import Help
from game.session.players.seats import YOU
from game.session.text.coach import instruct, odds, plain
from tests.game.helpers import screen, sit, sit_with_pip
from tests.support import position


def prose(game):
    return screen(game).replace(" | ", " ")


def seed_for(faces):
    """Return a seed whose first roll has these faces, in any order."""
    seeds = (f"coach-{number}" for number in range(10_000))
    return next(
        seed for seed in seeds if sorted(apply(new_game(YACHT_DICE, seed), Roll()).dice) == sorted(faces)
    )


def test_a_hint_gives_the_move_a_sentence_and_a_picture_and_marks_the_aim(game):
    sit(game, seed=seed_for((2, 2, 2, 3, 5)))
    game.key("r", "h")
    shown = prose(game)
    assert "Keep the three 2s. Two more would score 50 in Yacht! +50 1 time in 11" in shown
    assert "Yacht 50 going for this" in shown
    assert "most points" not in shown and not re.search(r"\d\.\d|%", shown)


def test_a_hint_for_an_upper_box_shows_the_bonus_moving(game):
    at = position(Sheet.blank(YACHT_DICE), "44244", 0)
    game.open(PositionAnalysis((YOU,), State.at(at)))
    assert "+16 Bonus 16/63" in prose(game)


def test_the_sentence_answers_the_move_that_is_lined_up(game):
    sit(game, seed=seed_for((1, 3, 6, 5, 3)))
    game.key("r", "h")
    assert "Keep the two 3s. Try for more 3s, and save Chance" in prose(game)
    game.key("tab")
    assert "Keep the two 3s. Save Chance for a turn that goes wrong." in prose(game)
    assert "Chance not this" in prose(game)


@pytest.mark.parametrize(("holds", "label"), [((), "Play the best"), (("1",), "Play it")])
def test_the_figures_open_on_a_new_hold_but_not_on_one_left_from_the_last_roll(game, holds, label):
    hold = Roll(frozenset({1, 2, 3}))
    states = (apply(apply(new_game(YACHT_DICE, f"coach-{n}"), Roll()), hold) for n in range(10_000))
    sit(game, seed=next(state.seed for state in states if sorted(state.dice) == [2, 3, 4, 5, 6]))
    game.key("r", "1", "2", "3", "r", *holds, "h")
    game.pause()
    game.key("h")
    assert game.controls()["play move"].label == label


def test_the_coach_highlights_no_box_that_it_would_object_to_and_gives_one_figure(game):
    seed = seed_for((1, 3, 6, 5, 3))
    sit(game, seed=seed)
    game.key("r", "space")
    assert "most points" in screen(game)
    set_help(game.store, Help.COACH)
    sit(game, seed=seed)
    game.key("r", "space")
    assert "most points" not in screen(game)
    game.key("tab", "return")
    assert prose(game) == (
        "A second look? Keep the two 3s. Save Chance for a turn that goes wrong. +9 7 times in 10"
        " Think again Esc Play it Figures H"
    )


def test_the_second_look_covers_no_die_box_or_rival_and_leads_to_the_figures(game):
    set_help(game.store, Help.COACH)
    table = sit_with_pip(game)
    game.key("r", "space")
    game.click("yacht")
    assert "don’t take a zero yet" in prose(game)
    (card,) = game.screen.tree.root.children()
    page = table.tree.root
    assert card.area.collidelist([page.tray.area, page.sheet.area, portrait_area(page.header.area)]) == -1
    game.pad("y")
    assert game.screen.moves.selected.matches(Score("yacht"))
    game.key("escape")
    assert (game.screen, len(table.session.game.moves)) == (table, 1)


def test_a_hint_leaves_a_held_die_in_place_of_its_twin(game):
    table = sit(game, seed=seed_for((2, 3, 4, 5, 5)))
    game.key("r", "space")
    last_five = max(place for place, face in enumerate(table.board.state.dice, 1) if face == 5)
    game.key(str(last_five), "h")
    assert len(table.session.held) == 4 and last_five in table.session.held


def test_in_a_daily_the_hint_holds_the_dice_that_par_holds(game):
    game.open(Daily(NOON.date()))
    table = game.screen
    while not table.session.state.finished:
        game.pause()
        if table.session.state.dice:
            if table.session.state.rolls_left:
                table.session.hold(frozenset({4, 5}))
            game.key("h")
            if not table.hints.hint.box:
                assert Roll(table.session.held) == ai.best_move(table.board.position)
        game.key("return" if table.hints.hint and table.hints.hint.box else "r")
        game.wait(1)
    assert table.session.state.sheet.total == par(table.session.game.seed)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1 / 36, "1 time in 36"),
        (1 / 6, "1 time in 6"),
        (0.2, "2 times in 10"),
        (0.5177, "5 times in 10"),
        (0.94, "9 times in 10"),
        (0.97, "nearly always"),
    ],
)
def test_odds_in_words(chance, words):
    assert odds(chance) == words


@pytest.mark.parametrize(
    ("dice", "move", "words"),
    [
        ("44421", "roll 1 2 3", "Keep the three 4s."),
        ("44421", "roll 1 2", "Keep just two 4s."),
        ("44221", "roll 1 2 3 4", "Keep two 2s and two 4s."),
        ("23461", "roll 1 2 3", "Keep the 2, 3 and 4."),
        ("23461", "roll", "Roll all five."),
        ("23461", "score yacht", "Take a zero in Yacht."),
        ("23461", "score sixes", "Score 6 in Sixes."),
    ],
)
def test_moves_in_words(dice, move, words):
    assert instruct(ai.grade(position(Sheet.blank(YACHT_DICE), dice, 2), move).played) == words


def test_a_box_that_is_safe_is_not_ruled_out():
    at = position(Sheet.blank(YACHT_DICE), "66612", 2)
    reason = ai.reason_for(at, ai.grade(at, "score sixes").played)
    assert (plain(reason), ruled_out(reason)) == (
        "Your 18 in Sixes is safe, so rolling again can only help.",
        None,
    )


def test_the_command_opens_with_the_coach_and_gives_the_best_move_its_idea(yacht):
    command = "hint", "--dice", "42414", "--rolls-left", 2
    best, *others = yacht(*command, "--json")["moves"]
    assert best["idea"] == "three-alike"
    assert best["aim"] == {"box": "fours", "count": 4, "chance": pytest.approx(0.5177, abs=1e-4)}
    at = position(Sheet.blank(YACHT_DICE), "42414", 2)
    assert best["plain"] == ai.explain(at, ai.rank(at)[0])
    assert yacht(*command).startswith(f"Keep the three 4s. {best['plain']}\n")
    assert best["reason"] and not any(move.keys() & {"idea", "plain", "aim"} for move in others)
    straight = yacht("hint", "--dice", "23455", "--rolls-left", 1, "--json")["moves"][0]
    assert straight["aim"] == {"box": "large-straight", "chance": pytest.approx(1 / 3)}


def test_the_command_explains_a_target_by_the_goal(yacht):
    card = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,"
    card += "full-house=0,four-of-a-kind=0,yacht=0,big-straight=0"
    command = "hint", "--rules", "yacht", "--card", card, "--dice", "66655", "--rolls-left", 1, "--target", 90
    best = yacht(*command, "--json")["moves"][0]
    assert (best["box"], best["idea"], best["plain"]) == ("choice", "goal", "That reaches the goal!")
