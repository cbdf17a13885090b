import pygame
import pytest

import ai
from build_scripts.driver import key_event
from build_scripts.gallery.games import LUCKY_SEED, play, set_help
from engine import YACHT, YACHT_DICE, Roll, Score
from game.platform.database import settings
from game.session.modes import SOLO, VERSUS_PIP
from game.session.players.people import Help
from game.session.players.seats import YOU
from game.ui.inputs import ControlState
from tests.game.helpers import screen, screen_name, sit, sit_with_pip


def test_a_hold_before_the_first_roll_holds_nothing(game):
    table = sit(game)
    game.key("1")
    assert "Roll first" in screen(game)
    game.key("r")
    assert table.session.game.moves == (Roll(),)
    assert table.session.state.dice == (4, 5, 3, 6, 6)


def test_held_dice_keep_their_faces_and_can_be_released(game):
    table = sit(game)
    game.key("r", "1", "2", "2", "r")
    assert (table.session.state.dice, table.session.held) == ((4, 2, 3, 6, 6), {1})


def test_with_all_five_held_no_roll_is_spent(game):
    table = sit(game)
    game.key("r", *"12345", "r")
    assert table.session.state.rolls_left == 2
    assert "nothing to roll" in screen(game)


def to_the_help_and_back(game):
    game.key("f1", "escape")


def to_the_menu_and_back(game):
    game.key("escape")
    game.click("play-pip")


@pytest.mark.parametrize("away_and_back", [to_the_help_and_back, to_the_menu_and_back])
def test_leaving_the_table_gives_no_fourth_roll(game, away_and_back):
    sit(game)
    for _ in range(3):
        game.key("r")
        game.wait(1)
    away_and_back(game)
    game.key("r")
    assert len(game.board.session.game.moves) == 3
    assert "No rolls are left" in screen(game)


def test_roll_keys_only_end_a_tumble_and_other_keys_also_act(game):
    table = sit(game)
    game.key("r")
    assert table.board.tray.tumbling
    game.key("space")
    assert (table.board.tray.tumbling, table.session.state.rolls_left) == (False, 2)
    game.pause()
    game.key("r", "3")
    assert (table.board.tray.tumbling, table.session.held) == (False, {3})


def test_a_double_click_on_roll_rolls_once_and_leaves_the_button_up(game):
    table = sit(game)
    game.click("roll dice", "roll dice")
    game.wait(0.2)
    assert (table.session.state.rolls_left, game.controls()["roll dice"].state) == (2, ControlState.HOVERED)


def test_previews_wait_for_the_dice(game):
    sit(game)
    game.key("r")
    assert "+30" not in screen(game)
    game.wait(0.8)
    assert "+30" in screen(game)
    assert "most points" in screen(game)


def test_tab_starts_on_the_highlight_and_a_roll_clears_it(game):
    table = sit(game)
    game.key("r", "return")
    assert len(table.session.game.moves) == 1
    game.key("tab")
    assert table.focus == "small-straight"
    game.pause()
    game.key("r")
    assert table.focus is None


def test_a_skip_leaves_three_rolls_and_says_what_pip_scored(game):
    table = sit_with_pip(game)
    game.key("r", "tab", "return", "space")
    assert (table.session.state.seat, table.session.state.turn, table.session.state.rolls_left) == (0, 2, 3)
    assert "Pip scored" in screen(game)


@pytest.mark.parametrize("name", ["space", "r", "return"])
def test_a_key_held_down_never_repeats_a_move(game, name):
    table = sit_with_pip(game)
    game.key("r", "tab", *["return"] * (name == "space"))
    game.frame(key_event(name))
    moves = [step for step in table.session.game.steps() if step.seat == 0]
    for _ in range(120):
        game.frame(pygame.Event(pygame.KEYDOWN, key_event(name).dict | {"repeat": True}))
    assert [step for step in table.session.game.steps() if step.seat == 0] == moves


def test_pips_turn_plays_out_roll_by_roll_and_is_the_same_when_skipped(game):
    watched = sit_with_pip(game)
    game.key("r", "tab", "return")
    seen = set()
    while watched.session.rivals_turn:
        game.frame()
        seen.add(len(watched.session.game.moves))
    assert seen == set(range(2, len(watched.session.game.moves) + 1))
    skipped = sit_with_pip(game)
    game.key("r", "tab", "return")
    game.click("skip tray")
    assert skipped.session.game.moves == watched.session.game.moves


def test_enter_twice_on_the_last_box_leaves_the_results_up(game):
    game.resume(play(YACHT, "last", [YOU], turns=11))
    game.key("r", "tab", "return", "return")
    game.wait(0.4)
    game.key("return")
    assert screen_name(game) == "ResultsScreen"
    game.wait(0.2)
    game.key("return")
    assert screen_name(game) == "PuzzleScreen"


def test_a_stall_brings_no_burst_and_loses_no_move(game):
    table = sit_with_pip(game)
    game.key("r", "tab", "return")
    before = game.app.timer.now
    game.loop.frame(10)
    assert game.app.timer.now - before < 0.11
    assert len(table.session.game.moves) == 2
    game.loop.frame(10, [key_event("u")])
    assert len(table.session.game.moves) == 1


def test_undo_takes_back_the_box_and_pips_turn_until_the_next_roll(game):
    table = sit_with_pip(game)
    game.key("r", "1", "r", "tab", "return", "space", "u")
    assert table.session.game.moves == (Roll(), Roll(frozenset({1})))
    assert table.session.held == {1}
    game.key("tab", "return")
    game.wait(8)
    game.key("r", "u")
    assert table.session.state.turn == 2
    assert "Undo takes back" in screen(game)


def test_a_yacht_undone_and_scored_elsewhere_earns_no_bonus_and_no_joker(game):
    table = sit(game, seed=LUCKY_SEED)
    game.key("r", "tab", "return", "u")
    game.click("chance")
    game.key("r", "space")
    game.click("full-house", "play-it")
    assert table.session.state.sheet.card == {"chance": 15, "full-house": 0}
    assert table.session.state.sheet.total == 15


def test_a_joker_locks_boxes_and_says_why(game):
    table = sit(game, seed=LUCKY_SEED)
    game.key("r", "tab", "return", "r", "space")
    game.click("large-straight")
    assert "A joker must go in Sixes" in screen(game)
    game.key("tab", "tab", "return")
    assert table.session.state.sheet.total == 50 + 30 + 100


def test_a_hint_names_the_move_and_marks_the_game(game):
    table = sit(game)
    game.key("r", "h")
    choices = ai.rank(table.board.position)
    assert "Keep the two 6s." in screen(game)
    assert screen(game).split(" | ").count("Keep") == len(choices[0].keep)
    game.key("h")
    assert f"| {choices[0].expected - choices[1].expected:.1f} |" in screen(game)
    game.key("escape")
    assert game.screen is table
    game.key("tab", "return", "u")
    assert game.store.games.waiting(SOLO.id).record.hinted


def test_switching_keeps_the_dice_and_ends_with_the_first_box(game):
    sit_with_pip(game)
    game.key("r", "2", "p")
    assert (game.board.state.dice, game.board.session.held, len(game.board.state.sheets)) == (
        (4, 5, 3, 6, 6),
        {2},
        1,
    )
    assert game.store.games.waiting(VERSUS_PIP.id) is None
    game.key("tab", "return", "p")
    assert len(game.board.state.sheets) == 1


def test_switching_asks_before_it_replaces_a_game(game):
    old = sit(game, seed="old").session
    game.key("r")
    sit_with_pip(game)
    game.key("r", "p", "return")
    assert len(game.board.state.sheets) == 2
    assert game.store.games.get(old.game.id)
    game.key("p", "right", "return")
    assert game.store.games.waiting(SOLO.id).record.seed == "harbour"
    assert game.store.games.get(old.game.id) is None


def test_asking_before_a_zero(game):
    table = sit(game)
    game.key("r", "space")
    game.click("yacht")
    assert "would score 30 in Small straight" in screen(game)
    game.key("escape")
    assert table.session.state.turn == 1
    game.click("yacht", "play-it")
    assert table.session.game.moves[-1] == Score("yacht")


def test_the_coach_speaks_only_of_costly_moves_and_marks_the_game(game):
    set_help(game.store, Help.COACH)
    table = sit(game)
    game.key("r", "space")
    game.click("yacht")
    assert "A second look?" in screen(game)
    game.key("return")
    game.key(*game.keys_for(ai.best_move(table.board.position)))
    assert (game.screen, len(table.session.game.moves), table.session.game.hinted) == (table, 2, True)


def test_the_meter_shows_only_when_asked_for_in_a_game_for_two(game):
    sit_with_pip(game)
    assert "to win" not in screen(game)
    game.app.settings[settings.WIN_METER] = True
    sit_with_pip(game)
    assert "50% | to win | 50%" in screen(game)
    sit(game, rules=YACHT_DICE)
    assert "to win" not in screen(game)


def test_two_windows_on_one_game_lose_no_move(open_game):
    first, second = open_game(), open_game()
    sit(first)
    first.key("r")
    second.home()
    second.click("play-pip")
    first.key("tab", "return")
    second.key("r")
    assert "another window" in screen(second)
    assert second.board.session.game.moves == first.board.session.game.moves
