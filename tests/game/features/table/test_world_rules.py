"""Generala, Colours and Forced Yatzy at the table."""

import pygame
import pytest

import ai
from build_scripts.gallery.games import SERVED_SEED, play
from engine import FACES, RULES, YACHT_DICE, Player, Position, Sheet
from engine.scoring import colour_of
from engine.typed import parse_card
from game.features.results.model import Moment, best_moment
from game.features.results.text import moment_text
from game.features.table.model import simulate_matches
from game.platform.database import settings
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.pips import look_of
from game.platform.drawing.units import Area
from game.platform.language import speaking
from game.platform.language.languages import LANGUAGES
from game.session.challenges import can_be_challenge, challenge_in, code_for
from game.session.computer import play_out
from game.session.modes import VERSUS_PIP, GameMode, board_of
from game.session.players.rivals import PIP
from game.session.players.seats import YOU
from game.session.short_list import short_list
from game.session.text import spoken_play
from tests.game.helpers import screen, screen_name, sit

GENERALA = RULES["generala"]
COLOURS = RULES["colours"]
FORCED = RULES["forced-yatzy"]
PIP_IS_SERVED = "s161"


def test_a_first_roll_bonus_shows_only_while_it_is_on_offer(game):
    sit(game, rules=GENERALA, seed=SERVED_SEED)
    game.key("r", "space")
    assert all(words in screen(game) for words in ("+35", "first roll +5", "40 +5", "35 in all"))
    game.pause()
    game.key("1", "2", "3", "4", "r", "space")
    assert game.board.state.rolls_left == 1
    assert not any(words in screen(game) for words in ("+35", "first roll +5", "40 +5"))


def test_speech_tells_of_the_first_roll_bonus():
    position = Position(Sheet.blank(GENERALA), (1, 1, 1, 5, 5), 2)
    assert spoken_play.box_state(position, "full-house") == "scores 35, first roll +5"
    assert spoken_play.box_state(position._replace(rolls_left=1), "full-house") == "scores 30"
    assert spoken_play.box_state(position, "straight") == "scores 0"


def test_a_served_generala_wins_once_it_has_landed_and_sets_no_best(game):
    game.resume(play(GENERALA, SERVED_SEED, VERSUS_PIP.players, turns=2))
    heard = game.listen()
    game.key("r")
    assert "you win" not in screen(game)
    game.key("space")
    assert screen_name(game) == "TableScreen"
    assert "Five alike on the first roll: you win!" in screen(game)
    assert any("you win!" in utterance.text for utterance in heard)
    record = game.board.session.game
    game.wait(4)
    game.do_chores()
    assert screen_name(game) == "ResultsScreen"
    assert "You win!" in screen(game)
    assert (board_of(record), can_be_challenge(record)) == (None, False)
    assert game.store.stats.best(GameMode(GENERALA, PIP).board).score is None
    assert game.store.stats.outcomes(PIP.id, 5) == [1]


@pytest.mark.parametrize("pace", ["skipped", "instant", "watched"])
def test_pip_can_be_served_too(game, pace):
    if pace == "instant":
        game.app.settings[settings.RIVAL_PACE] = "instant"
    sit(game, VERSUS_PIP.players, PIP_IS_SERVED, GENERALA)
    game.finish_solving()
    game.key("r", "space", "tab", "return")
    if pace == "skipped":
        game.pause()
        game.key("space")
    game.wait(8)
    game.do_chores()
    assert screen_name(game) == "ResultsScreen"
    assert "Five alike on the first roll: Pip wins!" in screen(game)


def test_a_loser_with_one_turn_has_no_best_moment():
    record = play(GENERALA, PIP_IS_SERVED, VERSUS_PIP.players)
    assert best_moment(record, 0) is None
    assert moment_text(best_moment(record, 1)) == "Five alike on the first roll!"


def test_five_alike_that_wins_the_bonus_is_told_with_the_points_on_its_line():
    position = Position(parse_card(COLOURS, "fours=20,sixes=24"), (5,) * 5, 0)
    option = next(option for option in position.options() if option.box.id == "fives")
    assert option.upper_bonus == 35
    assert moment_text(Moment(3, option, position.dice)) == "Five alike! 25 in Fives"


def test_a_hint_in_a_forced_order_offers_no_pair_in_place_of_a_straight():
    position = Position(Sheet(FORCED, (*[0] * 10, *[None] * 5)), (2, 3, 4, 4, 6), 2)
    sentence = ai.explain(position, ai.rank(position)[0])
    assert "Small straight" in sentence
    assert "pair" not in sentence


def test_a_seat_that_never_had_a_turn_has_results(game):
    game.resume(play(GENERALA, PIP_IS_SERVED, (YOU, Player("Ben"), Player("Cleo")), turns=1))
    game.finish_solving()
    game.wait(4)
    game.do_chores()
    assert "Ben wins!" in screen(game)
    assert "left early" not in screen(game)


def test_alone_a_served_generala_is_just_a_score(game):
    game.resume(play(GENERALA, SERVED_SEED, [YOU], turns=2))
    game.key("r", "space", "tab", "return")
    assert (game.board.state.finished, game.board.state.sheet.card["generala"]) == (False, 50)


def test_a_simulated_match_counts_a_served_win_whatever_the_totals():
    def end(seed):
        return play_out(GENERALA, f"{seed}-0", ["gentle", "gentle"])

    seed = next(seed for seed in range(9999) if end(seed).served_winner == 0 and is_behind(end(seed)))
    assert simulate_matches(GENERALA, "gentle", "gentle", str(seed), [0])["wins"] == 1


def is_behind(state):
    return state.sheet.total < state.other_sheets[0].total


def test_a_forced_order_points_out_its_box_and_refuses_the_rest(game):
    sit(game, rules=FORCED)
    assert "This turn is for Ones." in screen(game)
    game.key("r", "space")
    assert "this turn" in screen(game)
    assert "most points" not in screen(game)
    game.pause()
    game.click("sixes")
    assert "Ones is next" in screen(game)
    assert not game.board.state.sheet.card


def test_colours_are_told_apart_by_colour_and_by_shape(game):
    sit(game, rules=COLOURS)
    assert "sum + 15" in screen(game)
    style = game.app.canvas.theme.die
    for part in ("colour", "corners"):
        looks = {(colour_of(face), getattr(look_of(face, style), part)) for face in FACES}
        assert len(looks) == len({look for _colour, look in looks}) == 3
    coloured = small_die(game, 3)
    sit(game, rules=YACHT_DICE)
    game.frame()
    assert small_die(game, 3) != coloured


def small_die(game, face):
    canvas = game.app.canvas
    draw_flat_die(canvas, Area(0, 0, 40, 40), face)
    return pygame.image.tobytes(canvas.items[-1][0], "RGBA")


@pytest.mark.parametrize(
    ("upper", "words"),
    [
        ((3, 6, 9, 12, 15, None), "45 of 63"),
        ((None, None, 9, 16, 20, 18), "35 won, and 63 of 71 for 55"),
        ((3, 6, 9, 12, 15, 18), "35"),
        ((0, 0, 0, 0, 0, None), "0 of 63, now out of reach"),
    ],
)
def test_speech_gives_the_next_step_of_the_bonus(upper, words):
    assert spoken_play.upper_bonus(Sheet(COLOURS, (*upper, *[None] * 9))) == words


@pytest.mark.parametrize("rules", [GENERALA, COLOURS, FORCED], ids=lambda rules: rules.id)
def test_a_challenge_carries_the_game(rules):
    record = play(rules, "harbour", VERSUS_PIP.players)
    assert challenge_in(code_for(record)).state.sheet == record.state.sheets[0]


@pytest.mark.parametrize(
    ("code", "usual"),
    [
        *((code, ["generala"]) for code in ("es", "pt_BR")),
        *((code, ["plain-thirteen"]) for code in ("de", "fr")),
        *((code, ["club-yacht"]) for code in ("ja", "ko")),
        ("sv", ["yatzy"]),
        ("en", []),
    ],
)
def test_the_short_list_has_the_languages_usual_game_and_gets_no_longer(game, code, usual):
    with speaking(LANGUAGES[code]):
        assert [rules.id for rules in short_list(game.store, YACHT_DICE)] == ["yacht-dice", "yacht", *usual]
    for rules in RULES.values():
        game.resume(play(rules, "begun", [YOU], turns=1))
        game.key("r")
    with speaking(LANGUAGES[code]):
        listed = [rules.id for rules in short_list(game.store, COLOURS)]
    assert len(listed) == 5
    assert {"yacht-dice", "yacht", "colours", *usual} <= set(listed)
