"""The menu, results, review, practice and settings."""

from dataclasses import replace

import pytest

import ai
from build_scripts.gallery.games import SIX, history, play, store_games
from engine import YACHT, YACHT_DICE, Mode, Player, record_from_json, record_to_json
from game.features.results.routes import GameOver, Results
from game.features.settings.screens.settings import HELP, ROWS
from game.platform.folders import SAVE_NAME
from game.session.modes import SOLO, VERSUS_PIP
from game.session.players.people import Help
from game.session.players.seats import YOU
from tests.game.helpers import play_to_results, screen, screen_name, sit, sit_with_pip
from tests.support import anonymous


def test_continue_keeps_the_dice_and_the_holds_across_a_restart(open_game):
    first = open_game()
    sit_with_pip(first)
    first.key("r", "2", "5", "escape")
    assert "Continue" in screen(first)
    second = open_game()
    second.key("return")
    assert (second.board.state.dice, second.board.held) == ((4, 5, 3, 6, 6), {2, 5})


def test_a_double_click_does_not_land_on_the_scene_that_it_opens(game):
    sit_with_pip(game)
    game.key("r", "escape")
    for _ in range(2):
        game.click_at((1000, 172))
        game.wait(0.3)
    assert game.board.state.sheets[0].card == {}
    game.click_at((1000, 172))
    assert game.board.state.sheets[0].card == {"threes": 3}


def test_a_first_score_that_is_a_loss_is_not_celebrated(game):
    game.open(GameOver(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    assert "Pip wins!" in screen(game)
    assert not game.screen.badge.celebrated


def test_a_new_game_asks_before_replacing_one(game):
    sit_with_pip(game)
    game.key("r", "escape", "n")
    assert "Replace the unfinished game?" in screen(game)
    game.key("escape")
    assert game.store.games.waiting(VERSUS_PIP.id)
    game.click("new game", "replace")
    assert game.board.match.record.moves == ()
    assert game.store.games.waiting(VERSUS_PIP.id) is None


def test_a_game_whose_results_were_shown_is_in_the_history_once(open_game):
    first = open_game()
    sit(first, rules=YACHT)
    play_to_results(first)
    second = open_game()
    assert "Continue" not in screen(second)
    assert second.store.stats.count() == 1


def test_bests_are_celebrated_and_hinted_ones_are_marked(game):
    sit(game, seed="c")
    low = play_to_results(game, choose=lambda at: ai.choose_move("gentle", at, (), None)).state.sheet.total
    sit(game, seed="c")
    game.key("r", "h")
    high = play_to_results(game).state.sheet.total
    assert "New best! · hints used" in screen(game)
    game.key("escape")
    game.click("more-games", "remove 1")
    assert f"Best {high} (hinted) · unaided {low}" in screen(game)


def test_a_chosen_seed_sets_no_best(game):
    sit(game, mode=Mode.SEEDED)
    play_to_results(game)
    assert game.store.stats.best(SOLO.id).score is None


def test_the_results_account_for_both_sides(game):
    record = play(YACHT_DICE, "review", VERSUS_PIP.players)
    game.open(Results(record))
    game.key("d")
    words = screen(game).replace("−", "-").split(" | ")
    start, luck, choices, total = (
        float(words[words.index(caption) - 1])
        for caption in ("perfect play", "your luck", "your choices", "your score")
    )
    assert start + luck + choices == pytest.approx(total) == record.state.sheets[0].total
    assert "Pip wins!" in words
    assert f"Pip {record.state.sheets[1].total}" in words


def test_ties_share_a_place(game):
    record = play(YACHT, "tie", SIX[:3])
    sheets = record.state.sheets
    best = max(sheets, key=lambda sheet: sheet.total)
    last = replace(record.state, sheets=(best, min(sheets, key=lambda sheet: sheet.total), best))
    record.__dict__["states"] = (*record.states[:-1], last)
    game.open(Results(record))
    assert "A tie for first!" in screen(game)
    assert screen(game).split(" | ").count("=1") == 2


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
    assert screen_name(game) == "PuzzleScene"
    game.wait(0.5)
    game.key("return", "pagedown", "o")
    assert "Pip’s game" in screen(game)
    assert anonymous(game.store.games.get(record.id)) == record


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
    while screen_name(game) != "StatsScene":
        if screen_name(game) == "SummaryDialog":
            game.key("return")
            game.pause()
        else:
            dealt.append(game.board.position)
            answer(ai.best_move(game.board.position))
    assert missed in dealt[1:]
    assert len(dealt) == len(set(dealt)) > 1
    assert "nothing waiting" in screen(game)


def test_stats_count_the_games(game):
    records = history()
    store_games(game.store, records)
    totals = [record.state.sheets[0].total for record in records if record.mode is Mode.FREE]
    wins = sum(record.state.ranks == (1, 2) for record in records)
    game.click("stats")
    assert f"{len(totals)} | games | {sum(totals) / len(totals):.1f} | average | {max(totals)}" in screen(
        game
    )
    assert f"won {wins} · drew 0 · lost {len(totals) - wins}" in screen(game)
    assert "6 | daily streak" in screen(game)


def test_the_games_list_and_the_results_round_accuracy_alike(game):
    store_games(game.store, [play(YACHT_DICE, "solo", [YOU], "pip")])
    game.click("stats", "games")
    assert "92% accuracy" in screen(game)
    game.click("game 0")
    game.key("d")
    assert "92% accuracy" in screen(game)


def test_every_setting_changes_and_is_remembered(open_game):
    first = open_game()
    first.click("settings")
    first.pause()
    first.key("return", "right")
    first.pause()
    first.key("return")
    first.pause()
    for _ in ROWS[1:]:
        first.key("tab", "return")
    kept = open_game().store
    assert [row.setting for row in ROWS if kept.settings[row.setting] == row.setting.default] == [HELP]
    assert kept.people.current.help is Help.COACH


def test_a_damaged_save_is_announced(home, open_game):
    home.mkdir()
    (home / SAVE_NAME).touch()
    game = open_game()
    assert "yacht.damaged-1.sqlite3" in screen(game).replace(" | ", "")
    for _ in range(2):
        game.pause()
        game.key("return")
    assert screen_name(game) == "TableScene"


def test_with_nowhere_to_save_the_game_plays_and_says_so(home, open_game, monkeypatch):
    home.write_text("a file where the folder should be")
    game = open_game()
    assert "You can play, but not save" in screen(game)
    for _ in range(2):
        game.pause()
        game.key("return")
    play_to_results(game)
    warnings = []
    monkeypatch.setattr("game.app.painter.draw_warning", lambda canvas, text: warnings.append(text))
    game.frame()
    assert warnings == ["Not saving"]


def test_t_starts_practice_from_any_page_of_stats(game):
    game.click("stats")
    game.key("t")
    assert "No mistakes are waiting" in screen(game)
    store_games(game.store, [play(YACHT, "slips", [YOU], "pip")])
    for _ in range(3):
        game.key("t")
        assert screen_name(game) == "PuzzleScene"
        game.key("escape", "pagedown")


def test_a_person_called_you_wins_in_good_grammar(game):
    record = record_to_json(play(YACHT_DICE, "you", (YOU, Player("Minnow", "gentle")), "perfect"))
    record["players"][0]["kind"] = "human"
    game.open(Results(record_from_json(record)))
    assert "You win!" in screen(game)
    assert "Your best moment" in screen(game)
