"""The analysis of a game or a position, and playing on from one."""

import re

import pytest

import ai
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.games import SIX, play, store_games, with_real_dice
from engine import YACHT, YACHT_DICE, Roll, Score
from game.board.routes import PositionAnalysis
from game.board.score_sheet import ScoreSheet
from game.features.learn.routes import SetUp
from game.features.review.routes import GameAnalysis
from game.session.modes import VERSUS_PIP
from game.session.players.rivals import MINNOW
from game.session.players.seats import YOU
from game.session.text.coach import plain
from game.session.text.reviews import describe
from tests.game.helpers import by_keys, screen, screen_name, sit, unpainted
from tests.support import anonymous


@pytest.fixture
def record():
    return play(YACHT_DICE, "review", VERSUS_PIP.players)


def decisions_of(record, seat=0):
    return ai.review_game(record.rules, len(record.players), record.steps())[seat].decisions


def test_a_mistake_has_one_cost_and_its_parts_are_one_press_further_in(game, record):
    worst = max(decisions_of(record), key=lambda decision: decision.grade.lost)
    game.open(GameAnalysis(record, worst.step.ply))
    shown = screen(game).split(" | ")
    reason = plain(ai.reason_for(worst.step.before, worst.grade.played))
    assert shown.count(f"{worst.grade.lost:.1f}") == 1
    assert reason in game.read_aloud()
    assert not re.search(r"\d\.\d", reason)
    assert "Points this turn" not in shown
    game.key("d")
    assert game.screen.comparison.lead == pytest.approx(worst.grade.lost)
    assert "Points this turn" in screen(game)
    game.pause()
    game.key("d")
    assert screen_name(game) == "AnalysisScreen"


def test_the_curve_is_labelled_as_what_it_is_and_is_not_flat(game, record):
    game.open(GameAnalysis(record))
    assert {"Chance to win", "You’re ahead", "Pip is ahead", "50%"} <= set(screen(game).split(" | "))
    chart = game.controls()["chart"].area
    heights = {line.asked: line.area.centery for line in lettering(game) if chart.contains(line.area)}
    assert heights["25%"] - heights["75%"] > 100
    game.open(GameAnalysis(play(YACHT, "alone", [YOU], "pip")))
    assert any(line.startswith("Expected final score: It began at 167") for line in game.read_aloud())
    assert not any(line.asked == "luck" for line in lettering(game) if chart.contains(line.area))


@pytest.mark.parametrize("seat", [0, 1])
def test_every_decision_shows_the_five_best_and_the_played_move_with_their_figures(game, record, seat):
    decisions = decisions_of(record, seat)
    game.open(GameAnalysis(record, decisions[0].step.ply))
    with unpainted(game):
        game.frame()
        for step, grade, _luck in decisions:
            choices = ai.rank(step.before)
            wins = ai.rank_to_win(step.before, record.states[step.ply].other_sheets)
            rows = {line for line in game.read_aloud() if line.startswith("Move ")}
            assert len(rows) == len({*choices[:5], grade.played})
            for choice in (*choices[:5], grade.played):
                (row,) = (each for each in rows if f": {describe(choice)}," in each)
                win = next(each.expected for each in wins if each.move == choice.move)
                lost = choices[0].expected - choice.expected
                assert float(re.search(r"to win: (.+)%", row)[1]) == pytest.approx(100 * win, abs=0.11)
                assert lost < 0.05 or f"cost: {lost:.1f}," in row
                assert ("played" in row) == (choice == grade.played)
            game.key("right")


def test_each_turn_has_the_grade_of_its_worst_move_and_n_visits_every_mistake(game, record):
    decisions = decisions_of(record)
    graded = game.open(GameAnalysis(record, decisions[-1].step.ply)).subject.game
    rows = [line for line in game.read_aloud() if re.match(r"Turn \d+: ", line)]
    assert len(rows) == len(YACHT_DICE.boxes)
    for turn, row in enumerate(rows, 1):
        severity = ai.Severity.of(max(each.grade.lost for each in decisions if each.turn == turn))
        assert row.endswith(severity) if severity is not ai.Severity.GOOD else "," not in row
    for mistake in (each for each in decisions if each.grade.lost >= 0.5):
        game.key("n")
        assert graded.decision == mistake


def test_the_pointer_reaches_any_decision_and_any_move(game, record):
    analysis = game.open(GameAnalysis(record))
    graded = analysis.subject.game
    chart = game.controls()["chart"].area
    game.click_at((chart.right - 5, chart.centery))
    assert graded.decision.turn == len(YACHT_DICE.boxes)
    game.click_at((chart.left + 5, chart.centery))
    assert graded.index == 0
    game.click("step", "turn 4")
    assert graded.decision.turn == 4
    game.click("more moves")
    assert analysis.moves.selected == analysis.moves.choices[5]
    game.click("move 1", "die 1")
    assert analysis.moves.selected.keep == (6, 6, 6)
    game.click("paper", "twos")
    assert analysis.moves.selected.move == Score("twos")
    game.click("sixes")
    assert analysis.moves.selected.move == Score("twos")
    assert game.app.go.toast.text


def test_down_visits_every_legal_move_and_up_the_row_above(game, record):
    moves = game.open(GameAnalysis(record)).moves
    played = moves.selected
    assert moves.choices.index(played) > 5
    seen = set()
    with unpainted(game):
        for _ in moves.choices:
            game.pad("dpad_down")
            assert {played, moves.selected, *moves.choices[:5]} == set(moves.shown)
            seen.add(moves.selected)
    assert seen == set(moves.choices)
    game.key("up")
    assert moves.selected == moves.choices[4]


def test_a_gamepad_reaches_the_sheet_the_other_player_and_the_puzzle(game, record):
    store_games(game.store, [record])
    game.click("stats", "games", "game 0")
    game.pad("x", "y", "leftshoulder")
    assert "Yacht bonus" in screen(game)
    turn = game.screen.subject.game.decision.turn
    game.pad("leftstick")
    assert f"Turn {turn}, roll 1" in screen(game)
    assert "Pip’s game" in screen(game)
    game.pad("x")
    assert screen_name(game) == "PuzzleScreen"
    assert anonymous(game.store.games.get(record.id)) == record


def test_six_players_and_real_dice_are_analysed_without_scrolling(game):
    game.open(GameAnalysis(with_real_dice(play(YACHT_DICE, "crew", SIX[:4]))))
    assert {"Turn 1", "dice and holds"} <= set(screen(game).split(" | "))
    analysis = game.open(GameAnalysis(play(YACHT_DICE, "crew", SIX)))
    for seat in (*range(1, 6), 0):
        game.key("o", "s")
        assert (analysis.subject.game.seat, analysis.scroll.reach) == (seat, 0)
        assert "to win" not in screen(game)


def test_with_a_target_moves_are_ranked_by_their_chance_of_reaching_it(game):
    state = play(YACHT, "harbour", [YOU], "pip", len(YACHT.boxes) - 2).play(Roll()).state
    target = state.sheet.total + 20
    choices = ai.rank_to_reach(state.position, target)
    played = []
    analysis = game.open(PositionAnalysis((YOU,), state, play=played.append, target=target))
    assert analysis.solver_requests() == []
    for rank, choice in enumerate(choices[:5], 1):
        assert (
            f"Move {rank} of {len(choices)}: {describe(choice)}, to make it: {choice.expected:.1%}"
            in game.read_aloud()
        )
    assert not {"cost", "details"} & set(screen(game).split(" | "))
    assert list(misfits(game, lettering(game))) == []
    game.key("tab", "return")
    assert (played, screen_name(game)) == ([choices[1].move], "MenuScreen")


def test_a_live_game_plays_the_selected_move_and_cannot_be_played_on(game):
    table = sit(game)
    game.key("r", "h", "h")
    assert "play on" not in game.controls()
    assert "Play the best" in screen(game)
    game.click("chance")
    parts = ai.parts_of(table.board.position, game.screen.moves.selected)
    game.pad("rightshoulder")
    assert (parts.now, f"{parts.later:.1f}" in screen(game)) == (24, True)
    game.key("escape")
    game.click("play move")
    assert (game.screen, table.session.game.moves[-1]) == (table, Score("chance"))


def test_in_large_text_the_whole_sheet_can_be_scrolled_into_view(open_game, record):
    game = open_game(text_size="largest")
    analysis = game.open(GameAnalysis(record))
    game.key("s", *["end"] * 4)
    (sheet,) = (each for each in analysis.tree.widgets if isinstance(each, ScoreSheet))
    assert analysis.scroll.is_on_the_page(sheet.area.bottom - analysis.scroll.offset)


def finish(game):
    """Play the game at the table to its end, and return the table."""
    table = game.screen
    with unpainted(game):
        while game.screen is table:
            game.pause()
            is_waiting = game.board.wait_reason() or game.board.tray.tumbling
            by_keys(game, None if is_waiting else ai.best_move(game.board.position))
    game.pause()
    return table


def test_playing_on_stores_nothing_and_leads_back_to_the_analysis(game, record, yacht):
    sit(game, VERSUS_PIP.players)
    game.key("r")
    game.home()
    stored = yacht("history", "--json"), list(game.store.games.unfinished())
    step = next(each.step for each in decisions_of(record) if each.turn == 12)
    analysis = game.open(GameAnalysis(record, step.ply))
    game.key("return")
    first = game.board.session.game
    assert (first.players, first.state.sheets) == (record.players, record.states[step.ply].sheets)
    assert first.state.position == step.before
    assert first.seed != record.seed
    table = finish(game)
    assert table.session.state.finished
    game.click("again")
    assert game.board.position == step.before
    assert game.board.session.game.seed != first.seed
    finish(game)
    game.key("escape")
    assert game.screen is analysis
    assert (yacht("history", "--json"), list(game.store.games.unfinished())) == stored
    assert len(stored[1]) == 1


def test_a_first_box_can_be_taken_back_and_the_rival_cannot_be_switched(game, record):
    analysis = game.open(GameAnalysis(record))
    game.key("return")
    start = game.board.position
    game.pause()
    game.key("p")
    game.click("chance")
    game.key("u")
    assert (game.board.position, game.board.session.game.players) == (start, record.players)
    game.key("escape")
    assert game.screen is analysis


def test_a_set_up_position_gives_the_rival_a_sheet_and_is_played_on(game):
    game.open(SetUp())
    game.click("rival", "seat", "yacht", "sixes", "compare moves")
    assert "Minnow needs as many filled boxes as you, or one more." in screen(game)
    game.click("sixes", "compare moves")
    state = game.screen.moves.state
    assert ([sheet.total for sheet in state.sheets], state.seat) == ([50, 0], 1)
    best = ai.rank_to_win(state.position, state.other_sheets)[0]
    assert f"{best.expected:.1%}" in screen(game)
    game.pause()
    game.key("return")
    assert game.board.session.game.players == (MINNOW.player, YOU)
    assert [sheet.turns_left for sheet in finish(game).session.state.sheets] == [0, 0]
