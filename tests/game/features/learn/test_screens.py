"""Practising the mistakes of past games."""

import ai
from build_scripts.gallery.games import play, store_games
from engine import YACHT
from game.session.players.seats import YOU
from tests.game.helpers import screen, screen_name


def test_practice_deals_a_mistake_until_it_is_answered_right(game):
    record = play(YACHT, "slips", [YOU], "pip")
    store_games(game.store, [record])
    game.click("stats", "progress", "practice")
    missed, dealt = game.board.position, []

    def answer(move):
        game.key(*game.keys_for(move))
        game.wait(0.5)
        game.key("return")
        game.pause()

    game.key(*game.keys_for(record.moves[record.states.index(game.board.state)]))
    game.pause()
    answer(ai.best_move(missed))
    while screen_name(game) != "StatsScreen":
        if screen_name(game) == "SummaryDialog":
            game.key("return")
            game.pause()
        else:
            dealt.append(game.board.position)
            answer(ai.best_move(game.board.position))
    assert missed in dealt[1:]
    assert len(dealt) == len(set(dealt)) > 1
    assert "nothing waiting" in screen(game)


def test_t_starts_practice_from_any_page_of_stats(game):
    game.click("stats")
    game.key("t")
    assert "No mistakes are waiting" in screen(game)
    store_games(game.store, [play(YACHT, "slips", [YOU], "pip")])
    for _ in range(3):
        game.key("t")
        assert screen_name(game) == "PuzzleScreen"
        game.key("escape", "pagedown")
