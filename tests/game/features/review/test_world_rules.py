"""The review of Generala, Colours and Forced Yatzy."""

import json
from dataclasses import replace

import pytest

import ai
from build_scripts.gallery.games import SERVED_SEED, SIX, play
from engine import RULES, State, record_to_json
from game.board.routes import PositionAnalysis
from game.features.review.routes import GameAnalysis, SideBySide
from game.features.review.text.parts import table_rows
from game.features.table.commands.comparison import comparison_text
from game.session.analysis import Analysis
from game.session.computer import seat_win_chance
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU
from tests.game.helpers import screen, screen_name
from tests.support import only_open, position

GENERALA = RULES["generala"]
COLOURS = RULES["colours"]
SECOND_SEAT_IS_SERVED = "s161"


@pytest.mark.parametrize(("seed", "winner"), [(SERVED_SEED, 0), (SECOND_SEAT_IS_SERVED, 1)])
def test_the_analysis_of_a_served_win_ends_on_certainty(game, seed, winner):
    record = play(GENERALA, seed, VERSUS_PIP.players)
    assert [seat_win_chance(record.state, seat) for seat in (winner, 1 - winner)] == [1, 0]
    game.open(GameAnalysis(record))
    game.finish_solving()
    game.do_chores()
    assert all(words in screen(game) for words in ("Five alike on the first roll", "heading for"))
    assert game.screen.subject.game.curve.end == 100 * (winner == 0)
    game.key("o", "pagedown", "pagedown", "pagedown", "o", "s")
    assert screen_name(game) == "AnalysisScreen"


def test_accuracy_in_a_game_cut_short_is_over_the_turns_played():
    review, _pips = Analysis(play(GENERALA, SERVED_SEED, VERSUS_PIP.players, "pip")).reviews()
    assert review.graded_share == pytest.approx(2 / 11)
    assert review.start + review.luck - review.lost == pytest.approx(review.expected)


def test_the_commands_name_a_served_winner(yacht, write):
    record = play(GENERALA, SECOND_SEAT_IS_SERVED, SIX[1:4])
    path = write(json.dumps(record_to_json(record)).encode())
    for command in ("replay", "review"):
        result = yacht(command, path, "--json")
        assert (result["finished"], result["served_winner"]) == (True, 2)
        assert f"{record.players[1].name} won with five alike on a first roll." in yacht(command, path)
    assert f"{record.players[2].name}: no moves to review" in yacht("review", path)


def test_a_first_roll_is_analysed_with_its_bonus(game):
    at = position(only_open("full-house", "ones", rules=GENERALA), "22255", 2)
    game.open(PositionAnalysis((YOU,), State.at(at)))
    game.finish_solving()
    assert "Take it now: Full house scores 5 extra on the first roll." in game.read_aloud()
    assert "35" in screen(game)


@pytest.mark.parametrize(("threes", "ones"), [(12, 0), (15, 5), (15, 0)])
def test_the_parts_of_a_move_add_up_with_the_steps_of_the_bonus(threes, ones):
    sheet = only_open("fours", "chance", rules=COLOURS, ones=ones, twos=2, threes=threes, fives=20, sixes=30)
    at = position(sheet, "44456", 0)
    comparison = ai.compare(at, *ai.rank(at))
    *parts, final = table_rows(comparison, sheet)
    assert parts[-1].label == "Open boxes and a bigger bonus"
    for side in ("best", "other"):
        assert sum(float(getattr(row, side)) for row in parts) == pytest.approx(float(getattr(final, side)))
    assert "in the open boxes and a bigger bonus" in comparison_text(comparison)


@pytest.mark.parametrize("rules", ["generala", "colours", "forced-yatzy"])
def test_whole_games_are_analysed_and_compared_with_their_own_pips(game, rules):
    record = play(RULES[rules], SERVED_SEED, [YOU])
    sent = play(RULES[rules], SERVED_SEED, SIX[2:3], "pip")
    for route in (GameAnalysis(record), SideBySide(replace(record, challenge=sent))):
        game.open(route)
        game.finish_solving()
        game.key(*["pagedown"] * len(record.rules.boxes))
        game.frame()
        assert f"Turn {len(record.rules.boxes)}" in screen(game)
        assert game.app.canvas.theme.die.has_colours == (rules == "colours")
