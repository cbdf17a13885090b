"""The review, two games side by side, and the comparison of moves."""

from dataclasses import replace

import ai
from build_scripts.driver import NOON
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.games import SIX, play, store_games
from engine import YACHT, YACHT_DICE, Mode, Roll
from game.board.routes import MoveComparison
from game.board.score_sheet import ScoreSheet
from game.features.review.routes import Review, SideBySide
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU
from game.session.text.reviews import describe
from tests.game.helpers import screen, screen_name
from tests.support import anonymous


def test_review_steps_to_mistakes_and_try_again_leaves_the_record_alone(game):
    record = play(YACHT_DICE, "review", VERSUS_PIP.players)
    store_games(game.store, [record])
    game.click("stats", "games", "game 0")
    game.pad("x", "y")
    review = game.screen
    assert f"Cost {review.decision.grade.lost:.1f} on average" in screen(game)
    assert "to win, if both play their best" in screen(game)
    game.pad("x")
    game.key(*game.keys_for(review.decision.step.move))
    assert f"gives up about {review.decision.grade.lost:.0f} point" in screen(game)
    game.key(*game.keys_for(review.decision.grade.best.move))
    assert "That’s the best move!" in screen(game)
    game.key("u")
    assert not {"Keep", "best", "tried", "That’s the best move!"} & set(screen(game).split(" | "))
    game.key(*game.keys_for(review.decision.grade.best.move))
    game.key(game.keys_for(review.decision.grade.best.move)[-1])
    assert screen_name(game) == "PuzzleScreen"
    game.wait(0.5)
    game.key("return", "pagedown", "o")
    assert "Pip’s game" in screen(game)
    assert anonymous(game.store.games.get(record.id)) == record


def test_a_click_on_the_chart_turns_to_the_decision_under_it(game):
    review = game.open(Review(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    chart = game.controls()["chart"].area
    game.click_at((chart.right - 5, chart.centery))
    assert review.decision.turn == len(YACHT_DICE.boxes)
    game.click_at((chart.left + 5, chart.centery))
    assert review.decision.turn == 1


def test_six_players_are_reviewed_without_scrolling(game):
    review = game.open(Review(play(YACHT_DICE, "crew", SIX)))
    game.frame()
    assert not review.scroll.reach


def test_a_daily_is_stepped_through_beside_par(game):
    game.open(SideBySide(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY)))
    game.key("right", "right", "left")
    assert "Turn 2 of 12" in screen(game)
    assert "You won by 32" in screen(game)


def test_with_a_target_moves_are_compared_by_their_chances_of_reaching_it(game):
    state = play(YACHT, "harbour", [YOU], "pip", len(YACHT.boxes) - 2).play(Roll()).state
    target = state.sheet.total + 20
    best, second, third, *_rest = ai.rank_to_reach(state.position, target)
    played = []
    comparison = game.open(MoveComparison((YOU,), state, play=played.append, target=target))
    assert comparison.solver_requests() == []
    for other in (second, third):
        ours, theirs = (f"{choice.expected:.0%}" for choice in (best, other))
        said = game.read_aloud()
        assert said[1].endswith(f"That makes the goal {ours} of the time. “{describe(other)}”: {theirs}.")
        assert said[2:4] == [
            f"{describe(best)}: {ours} to make it",
            f"{describe(other)}: {theirs} to make it",
        ]
        assert f"{describe(other)} | {theirs} | to make it" in screen(game)
        assert "Final score, on average" not in screen(game)
        assert list(misfits(game, lettering(game))) == []
        game.key("tab")
    game.key("return")
    assert (played, screen_name(game)) == ([best.move], "MenuScreen")


def test_in_large_text_the_whole_sheet_can_be_scrolled_into_view(open_game):
    game = open_game(text_size="largest")
    review = game.open(Review(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    game.key(*["end"] * 4)
    (sheet,) = (each for each in review.tree.widgets if isinstance(each, ScoreSheet))
    assert review.scroll.is_on_the_page(sheet.area.bottom - review.scroll.offset)
