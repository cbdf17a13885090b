"""The work that falls in the frames of Orca's turns, counted rather than timed."""

from unittest.mock import Mock

import pytest
from pygame import Surface

from ai import odds, spread
from build_scripts.gallery.games import play
from engine import YACHT_DICE, Roll, Score, apply
from game.board.header import portrait_area
from game.board.portrait import Mood, draw_portrait
from game.platform.database.settings import RIVAL_PACE
from game.platform.drawing.cache import SpriteCache
from game.platform.drawing.pen import Pen
from game.session.computer import computer_move
from game.session.players.rivals import RIVALS
from game.session.players.seats import YOU
from game.session.session import held_by, keep_held
from tests.game.helpers import sit, unpainted
from tests.game.playing import submit

ORCA = RIVALS["champion"]
PLAYERS = (YOU, ORCA.player)
CACHES = (odds._winning_turn, odds._payoff, spread._exact)


def before_orcas_turn(turn):
    record = play(YACHT_DICE, "frames", PLAYERS, turns=turn - 1).play(Roll())
    return record.play(Score(record.state.position.options()[0].box.id))


def after_orcas_turn(record):
    while record.state.seat == 1 and not record.state.finished:
        move = computer_move("champion", record.state)
        record = record.play(keep_held(move, record.state.dice, held_by(record.moves[-1])))
    return record


def calculations():
    return sum(cache.cache_info().misses for cache in CACHES)


@pytest.mark.parametrize("turn", [2, 10, 11, 13])
@pytest.mark.parametrize("way", ["watched", "skipped", "instant"])
def test_orca_calculates_nothing_in_a_frame_in_which_it_moves(game, turn, way):
    record = before_orcas_turn(turn)
    expected = after_orcas_turn(record)
    for cache in CACHES:
        cache.cache_clear()
    game.app.settings[RIVAL_PACE] = "instant" if way == "instant" else "quick"
    game.resume(record)
    match = game.board.session
    with unpainted(game):
        for frame in range(300):
            shown = match.game.moves, match.held
            done = calculations()
            if way == "skipped" and frame == 0:
                game.key("space")
            else:
                game.frame()
            if (match.game.moves, match.held) != shown:
                assert calculations() == done
            if not match.rivals_turn or (way == "skipped" and frame == 20):
                break
    assert match.game.moves == expected.moves


def test_the_last_move_does_not_replay_the_game(game, monkeypatch):
    game.resume(before_orcas_turn(13))
    match = game.board.session
    while isinstance(move := computer_move("champion", match.state), Roll):
        submit(match, move)
    monkeypatch.setattr("engine.record.apply", counted := Mock(wraps=apply))
    submit(match, move)
    assert (match.state.finished, counted.call_count) == (True, 1)


def test_each_step_of_thinking_ahead_works_out_one_turn(monkeypatch):
    sheet = play(YACHT_DICE, "frames", [YOU], by="perfect", turns=10).state.sheet
    spread._exact.cache_clear()
    monkeypatch.setattr(spread, "work_out_turn", counted := Mock(wraps=spread.work_out_turn))
    turns_so_far = [counted.call_count for _ in odds.think_ahead([sheet])]
    assert len(turns_so_far) > 3
    assert turns_so_far == list(range(1, len(turns_so_far) + 1))
    assert list(odds.think_ahead([sheet])) == []


def test_no_face_is_rendered_again_after_the_canvas_has_dropped_it(game, monkeypatch):
    area = portrait_area(sit(game, PLAYERS).tree.root.header.area)
    game.do_chores()
    game.app.canvas._sprites = SpriteCache(0)
    monkeypatch.setattr(Pen, "finish", finish := Mock(return_value=Surface((1, 1))))
    for mood in Mood:
        draw_portrait(game.app.canvas, ORCA, area, mood)
    finish.assert_not_called()
