"""No slip of the hand costs something that can't be undone, and a quick player is never slowed."""

import pygame
import pytest
from pygame import Event

import ai
from build_scripts.gallery.games import play, store_games
from engine import YACHT, YACHT_DICE, Roll, Score
from game.features.learn.routes import Practice
from game.platform.database import settings
from game.session.players.seats import YOU
from tests.game.helpers import screen, screen_name, sit, sit_with_pip

FIRST_ROLL_YACHT = "581"
FIRST_ROLL_STRAIGHT = "2026-12-25"
ROLLS = {
    "r": lambda game: game.key("r"),
    "space": lambda game: game.key("space"),
    "click": lambda game: game.click("roll dice"),
    "tap": lambda game: game.click("roll dice", touch=True),
    "pad": lambda game: game.pad("x"),
}
MOTIONS = [("normal", False), ("quick", False), ("normal", True), ("quick", True)]


def set_motion(game, animation, calm):
    game.app.settings[settings.ANIMATION], game.app.settings[settings.REDUCED_MOTION] = animation, calm


def rolled(game, seed="harbour", rules=YACHT_DICE):
    table = sit(game, seed=seed, rules=rules)
    game.key("r")
    game.app.step(0.8)
    return table


@pytest.mark.parametrize("motion", MOTIONS, ids=str)
@pytest.mark.parametrize(
    ("first", "second"), [*zip(ROLLS, ROLLS, strict=True), ("r", "space"), ("click", "r")]
)
def test_a_double_press_rolls_once_whatever_the_settings(game, motion, first, second):
    set_motion(game, *motion)
    for gap in (0.05, 0.25, 0.4):
        table = sit(game)
        ROLLS[first](game)
        game.app.step(gap - 1 / game.fps)
        ROLLS[second](game)
        assert (table.session.state.rolls_left, table.board.tray.tumbling) == (2, False)


def test_a_double_press_that_stops_the_dice_does_not_roll_them_again(game):
    table = sit(game)
    game.key("r")
    game.app.step(0.5)
    game.key("r", "r")
    assert table.session.state.rolls_left == 2


def test_a_quick_player_is_never_slowed(game, monkeypatch):
    """Every press here comes a sixtieth of a second after the last."""
    monkeypatch.setattr("secrets.token_hex", lambda _: "harbour")
    game.key("return", "r", "1", "r", "2", "2", "3", "r", "tab", "return", "space", "r", "tab", "return", "u")
    mine = [type(step.move) for step in game.board.session.game.steps() if step.seat == 0]
    assert mine[:5] == [Roll, Roll, Roll, Score, Roll]
    game.key("f1", "escape", "escape", "c", "right", "right", "return", "p")
    assert len(game.board.state.sheets) == 1


def test_a_roll_that_is_meant_works_once_the_moment_has_passed(game):
    set_motion(game, "quick", True)
    table = sit(game)
    game.key("r")
    game.app.step(0.42)
    game.key("r")
    assert table.session.state.rolls_left == 1


@pytest.mark.parametrize("how", ROLLS)
def test_a_double_press_neither_answers_a_new_puzzle_nor_hides_an_answer(game, how):
    def press_main_button():
        main_button = next(
            each for each in game.controls().values() if getattr(each, "gold", False)
        ).area.center
        game.click_at(main_button, how == "tap") if how in (
            "click",
            "tap",
        ) else ROLLS[how](game)

    store_games(game.store, [play(YACHT_DICE, "slips", [YOU])])
    game.open(Practice())
    game.key(*(keys := game.keys_for(ai.best_move(game.board.position))), keys[-1])
    first = game.screen
    assert first.attempt.right
    game.pause()
    press_main_button()
    game.app.step(0.3)
    press_main_button()
    assert (game.screen is first, game.screen.attempt.tries, game.board.refusal) == (False, [], "")


def test_space_twice_on_continue_does_not_roll(game):
    sit_with_pip(game)
    game.key("r", "escape", "space", "space")
    assert game.board.state.rolls_left == 2


def test_results_that_come_up_by_themselves_outlast_a_press_meant_to_hurry_them(game):
    game.resume(play(YACHT, "last", [YOU], turns=11))
    game.key("r", "tab", "return")
    while screen_name(game) == "TableScreen":
        game.frame()
    game.key("space")
    assert screen_name(game) == "ResultsScreen"


@pytest.mark.parametrize("motion", MOTIONS, ids=str)
@pytest.mark.parametrize("touch", [False, True])
def test_a_click_on_the_sheet_only_stops_tumbling_dice(game, motion, touch):
    set_motion(game, *motion)
    table = sit(game)
    game.click("roll dice")
    game.app.step(0.1)
    game.click("chance", "chance", touch=touch)
    assert (table.board.tray.tumbling, table.session.state.sheet.card) == (False, {})
    game.pause()
    game.click("chance", touch=touch)
    assert table.session.state.sheet.card == {"chance": 24}


def test_a_click_that_began_in_the_tumble_scores_nothing_when_it_ends(game):
    table = sit(game)
    game.key("r")
    click = {"pos": game.app.canvas.to_pixels(table.board.parts.sheet.rows["chance"].center), "button": 1}
    game.frame(Event(pygame.MOUSEBUTTONDOWN, click))
    game.app.step(1)
    game.frame(Event(pygame.MOUSEBUTTONUP, click))
    assert table.session.state.sheet.card == {}


@pytest.mark.parametrize(
    ("seed", "rules", "line"),
    [
        (FIRST_ROLL_YACHT, YACHT_DICE, "Five alike! Score 50 in Yacht."),
        (FIRST_ROLL_STRAIGHT, YACHT_DICE, "Five in a row! Score 40 in Large straight."),
        (FIRST_ROLL_STRAIGHT, YACHT, "Five in a row! Score 30 in Little straight."),
    ],
)
def test_rolling_away_a_made_hand_asks_first(game, seed, rules, line):
    table = rolled(game, seed, rules)
    assert line in screen(game)
    game.key("space", "space")
    assert "Roll away five" in screen(game)
    game.pause()
    game.key("space")
    assert (game.screen, table.session.state.rolls_left) == (table, 2)
    game.key("1", "r", "right", "return")
    assert table.session.state.rolls_left == 1


def test_a_question_leaves_the_dice_and_the_sheet_in_view(game):
    table = rolled(game, FIRST_ROLL_YACHT)
    game.key("space")
    dice_end = table.board.tray.lane + table.board.tray.size * 0.7
    card = game.screen.tree.root.children()[0].area
    assert card.top > dice_end
    assert not card.colliderect(table.board.parts.sheet.area)


def test_a_hint_holds_its_dice_so_that_a_roll_does_what_it_says(game):
    table = rolled(game)
    game.key("1", "h")
    assert "Keep the two 6s." in screen(game)
    game.key("space")
    assert table.session.game.moves[-1] == Roll(frozenset({4, 5}))


@pytest.mark.parametrize("select", [lambda game: game.key("return"), lambda game: game.pad("a")])
def test_a_hint_focuses_its_box_so_that_the_next_press_scores_it(game, select):
    table = rolled(game, FIRST_ROLL_STRAIGHT)
    game.key("h")
    select(game)
    assert table.session.state.sheet.card == {"large-straight": 40}


def test_a_roll_straight_after_a_hint_to_score_asks_first(game):
    game.resume(play(YACHT_DICE, "harbour", [YOU], "pip", 5))
    game.key("r", "h", "space")
    assert "The hint says: Score 25 in Full house." in screen(game)
    game.key("escape", "1", "space")
    assert game.board.state.rolls_left == 1


@pytest.mark.parametrize(
    ("when", "rolls", "asks"),
    [(None, 1, True), (None, 3, False), ("always", 3, True), ("never", 1, False)],
)
def test_a_zero_asks_first_while_rolls_are_left(game, when, rolls, asks):
    if when:
        game.app.settings[settings.CONFIRM_ZERO] = when
    table = rolled(game)
    for _ in range(rolls - 1):
        game.key("r")
        game.app.step(0.8)
    game.click("yacht")
    assert (screen_name(game) == "QuestionDialog", table.session.state.sheet.card) == (
        asks,
        {} if asks else {"yacht": 0},
    )


def test_a_zero_that_would_end_the_game_with_rolls_left_asks_first(game):
    record = next(
        record
        for record in (play(YACHT, str(seed), [YOU], turns=11).play(Roll()) for seed in range(50))
        if not record.state.sheet.options(record.state.dice)[0].points
    )
    game.resume(record)
    game.key("tab", "return")
    assert "cannot be taken back" in screen(game).replace(" | ", " ")


def test_the_keyboard_can_focus_and_hold_dice(game):
    table = rolled(game)
    game.key("right", "return", "right", "right", "return", "left", "left", "left")
    assert (table.session.held, table.focus) == ({1, 3}, "small-straight")


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI], ids=["ctrl", "cmd"])
def test_the_usual_shortcuts_undo_and_quit(game, mod):
    table = rolled(game)
    game.key("tab", "return")
    game.key("z", mod=mod)
    assert (table.session.state.sheet.card, game.app.go.running) == ({}, True)
    game.key("q", mod=mod | pygame.KMOD_RALT)
    assert game.app.go.running
    game.key("q", mod=mod)
    assert not game.app.go.running
