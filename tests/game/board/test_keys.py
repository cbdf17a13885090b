"""Choosing a box in few presses, and skipping a rival's turn."""

from statistics import mean

import pygame
import pytest

import ai
from build_scripts.gallery.games import EXTREME, LUCKY_SEED, play
from build_scripts.gallery.tours.voyage import easy_voyage
from engine import YACHT_DICE, Position, Roll, Score, Sheet, State
from game.board.box_order import tab_order
from game.features.learn.model.attempt import Attempt
from game.features.learn.routes import Lesson, Puzzle
from game.features.table.routes import PlayOn
from game.features.voyage.routes import Sail
from game.platform.database import settings
from game.session.computer import most_points
from game.session.players.rivals import MINNOW, RIVALS
from game.session.players.seats import YOU
from game.session.store.games import Saved
from tests.game.board.test_hand import MOTIONS, set_motion
from tests.game.features.settings.test_keys import move as move_keys
from tests.game.helpers import screen, screen_name, sit, sit_with_pip, unpainted

DICE = (4, 5, 3, 6, 6)
BLANK = Sheet.blank(YACHT_DICE)
ONLY_CHANCE = Sheet(YACHT_DICE, (3, 6, 9, 12, 15, 12, 22, 24, 25, 30, 40, 0, None))
SHIFT_TAB = "shift-tab"
MAIN_BUTTON = {
    "r": lambda game: game.key("r"),
    "space": lambda game: game.key("space"),
    "pad": lambda game: game.pad("x"),
    "click": lambda game: game.click_at(game.board.screen.tree.root.areas.buttons[1].center),
}
SELECT = {"enter": lambda game: game.key("return"), "pad": lambda game: game.pad("a")}


def at(game, sheet=BLANK, dice=DICE, rolls_left=0):
    return game.open(PlayOn((YOU,), State.at(Position(sheet, dice, rolls_left)), frozenset()))


def press(game, name):
    game.key("tab", mod=pygame.KMOD_LSHIFT) if name == SHIFT_TAB else game.key(name)
    return game.screen.focus


def visits(game, *names):
    return [press(game, name) for name in names]


def before_the_last_turn(game):
    game.resume(play(YACHT_DICE, "harbour", [YOU], "pip", 12))
    game.app.settings[settings.CONFIRM_ZERO] = "never"
    return game.screen


# The order of the boxes.


def test_tab_goes_from_most_points_down_and_wraps(game):
    at(game)
    scoring = ["small-straight", "chance", "sixes", "fives", "fours", "threes"]
    zeros = ["ones", "twos", "three-of-a-kind", "four-of-a-kind", "full-house", "large-straight", "yacht"]
    assert visits(game, *["tab"] * 14) == [*scoring, *zeros, "small-straight"]
    assert visits(game, *[SHIFT_TAB] * 13) == [*scoring, *zeros][::-1]


def test_up_and_down_keep_the_sheets_order(game):
    at(game)
    assert visits(game, "down", "down", "up", "up", "tab") == [
        *("small-straight", "large-straight", "small-straight", "full-house", "large-straight")
    ]


def test_a_bonus_counts_in_the_order():
    position = Position(Sheet(YACHT_DICE, (3, 6, None, 12, 15, 24, *[None] * 7)), DICE, 0)
    assert tab_order(position, most_points(position))[:3] == ["threes", "small-straight", "chance"]


def test_the_box_with_the_tag_leads_its_equals_and_the_rest_keep_the_sheets_order(game):
    table = at(game, dice=(6, 6, 6, 6, 5))
    assert table.board.most_points.box.id == "four-of-a-kind"
    assert visits(game, *["tab"] * 4) == ["four-of-a-kind", "three-of-a-kind", "chance", "sixes"]


def test_the_order_needs_no_table(unsolved):
    position = Position(Sheet.blank(EXTREME), (1, 2, 3, 6, 6), 0)
    boxes = [box.id for box in EXTREME.boxes]
    assert tab_order(position, most_points(position)) == [boxes[index] for index in (3, 4, 0, 2, 1)]


# The digits.


def test_with_no_rolls_left_the_digits_focus_the_upper_boxes(game):
    table = at(game)
    assert "Tab or 1–6 to a box" in screen(game)
    assert "1–6 | Ones to Sixes" in screen(game)
    assert visits(game, *"123456") == ["ones", "twos", "threes", "fours", "fives", "sixes"]
    game.key("return")
    assert table.session.state.sheet.card == {"sixes": 12}


def test_with_a_roll_left_the_digits_hold(game):
    table = at(game, rolls_left=1)
    assert (visits(game, "2", "6"), table.session.held) == ([None, None], {2})
    assert "1–6" not in screen(game)


def test_a_click_on_a_die_focuses_no_box(game):
    table = at(game)
    game.click("die 3")
    assert (table.focus, "no need to hold" in screen(game)) == (None, True)


@pytest.mark.parametrize(
    ("sheet", "dice", "why"),
    [
        (BLANK.write("twos", DICE), DICE, "Twos is already filled."),
        (BLANK.write("yacht", (1,) * 5), (6,) * 5, "A joker must go in Sixes"),
        (Sheet.blank(EXTREME), DICE, "This sheet has no box for 2s."),
    ],
)
def test_a_digit_says_why_its_box_cannot_be_had(game, sheet, dice, why):
    table = at(game, sheet, dice)
    assert press(game, "2") != "twos"
    assert (why in screen(game), table.session.state.sheet) == (True, sheet)


def test_the_digits_are_not_offered_once_the_upper_boxes_are_full(game):
    at(game, Sheet(YACHT_DICE, (3, 6, 9, 12, 15, 18, *[None] * 7)))
    assert ("1–6" in screen(game), "No rolls left. Tab to a box" in screen(game)) == (False, True)


def test_a_digit_in_the_last_tumble_neither_holds_nor_scores(game):
    table = at(game, rolls_left=1)
    game.key("r", "3", "3", "space", "r")
    assert (table.session.held, table.session.state.sheet, table.focus) == (frozenset(), BLANK, "threes")


def test_the_digits_work_at_a_port(game):
    voyage = easy_voyage().play(Roll()).play(Roll()).play(Roll())
    game.open(Sail(Saved(voyage, frozenset())))
    box = next(box for box in voyage.state.rules.boxes if box.face)
    assert press(game, str(box.face)) == box.id


def test_the_digits_work_in_a_puzzle(game):
    puzzle = game.open(Puzzle(Attempt((YOU,), State.at(Position(BLANK, DICE, 0)))))
    game.key("6", "return")
    assert puzzle.attempt.has_tried(Score("sixes"))


def test_the_digits_work_in_the_lesson(game):
    lesson = game.open(Lesson())
    while (move := lesson.step.move) != Score("sixes"):
        game.key(*game.keys_for(move) if move else ["space"])
        game.app.step(0.8)
    game.key("6", "return")
    assert lesson.step is None


# A lone box.


@pytest.mark.parametrize("select", SELECT)
def test_the_last_box_is_focused_once_the_dice_are_at_rest(game, select):
    table = before_the_last_turn(game)
    game.key("r")
    assert table.focus is None
    game.wait(0.8)
    assert "Enter scores" in screen(game)
    assert "Or hold dice and roll again." in screen(game)
    SELECT[select](game)
    assert table.session.state.finished


def test_a_forced_joker_is_focused_and_again_after_an_undo(game):
    table = sit(game, seed=LUCKY_SEED)
    game.key("r", "tab", "return", "r", "space")
    assert (table.focus, "A joker must go in Sixes" in screen(game)) == ("sixes", True)
    game.key("return", "u")
    assert (table.focus, table.session.state.sheet.card) == ("sixes", {"yacht": 50})


def test_with_a_lone_box_dice_are_held_and_rolled_and_space_never_scores(game):
    table = at(game, ONLY_CHANCE, rolls_left=2)
    game.key("4", "right", "return", "left")
    assert (table.session.held, table.focus) == ({1, 4}, "chance")
    for name in ("space", "r", "space", "r"):
        game.key(name)
        game.app.step(0.8)
    assert (table.session.state.rolls_left, table.session.state.sheet) == (0, ONLY_CHANCE)
    assert "roll again" not in screen(game)


@pytest.mark.parametrize("motion", MOTIONS, ids=str)
@pytest.mark.parametrize("select", SELECT)
def test_a_double_press_that_stops_the_dice_does_not_score_the_last_box(game, select, motion):
    set_motion(game, *motion)
    table = before_the_last_turn(game)
    game.key("r")
    SELECT[select](game)
    game.app.step(0.38)
    SELECT[select](game)
    assert (table.board.tray.tumbling, table.session.state.finished) == (False, False)
    game.pause()
    SELECT[select](game)
    assert table.session.state.finished


def test_a_hint_answers_a_lone_box_only_once_the_player_has_chosen_it(game):
    table = at(game, ONLY_CHANCE, rolls_left=2)
    seen = []
    for name in ("h", "3", "tab"):
        game.key(name)
        game.frame()
        seen.append((table.focus, table.hints.hint.against))
    assert seen == [("chance", move) for move in (None, Roll(table.session.held), Score("chance"))]


def test_enter_on_a_lone_box_asks_first_if_the_hint_says_to_roll(game):
    table = at(game, ONLY_CHANCE, rolls_left=2)
    game.key("h", "return")
    assert "Score instead?" in screen(game)
    game.key("escape", "tab", "return")
    assert table.session.state.finished


def test_a_hold_after_a_hint_to_score_a_lone_box_lets_the_roll_through(game):
    table = at(game, ONLY_CHANCE, (6, 6, 5, 5, 6), 2)
    game.key("h", "1")
    assert table.focus == "chance"
    game.key("r")
    assert table.session.state.rolls_left == 1


def test_a_lone_box_leaves_a_puzzles_clue_in_view(game):
    puzzle = game.open(Puzzle(Attempt((YOU,), State.at(Position(ONLY_CHANCE, DICE, 2)))))
    game.key("return")
    game.frame()
    assert (puzzle.focus, puzzle.attempt.has_tried(Score("chance"))) == ("chance", True)
    assert "one more try" in screen(game)
    assert "e.g." not in screen(game)


def test_a_player_with_a_mouse_is_told_to_click_a_lone_box(game):
    at(game, ONLY_CHANCE, rolls_left=1)
    game.click("roll dice")
    game.wait(0.8)
    assert "Click a box to score." in screen(game)


# Skipping.


@pytest.mark.parametrize("motion", MOTIONS[::3], ids=str)
@pytest.mark.parametrize("how", MAIN_BUTTON)
def test_one_press_skips_a_second_rolls_and_a_third_is_ignored(game, how, motion):
    set_motion(game, *motion)
    table = sit_with_pip(game)
    game.key("r", "tab", "return")
    seen = []
    for _ in range(3):
        MAIN_BUTTON[how](game)
        seen.append((table.session.state.seat, table.session.state.rolls_left))
        game.app.step(0.2)
    assert seen == [(0, 3), (0, 2), (0, 2)]


@pytest.mark.parametrize("how", MAIN_BUTTON)
def test_each_press_skips_one_of_two_rivals(game, how):
    table = sit(game, (YOU, MINNOW.player, RIVALS["pip"].player))
    game.key("r", "tab", "return")
    seen = []
    for _ in range(3):
        MAIN_BUTTON[how](game)
        seen.append((table.session.state.seat, table.session.state.rolls_left))
    assert seen == [(2, 3), (0, 3), (0, 2)]


def test_a_second_press_rolls_even_if_orca_was_still_thinking(game):
    table = sit(game, (YOU, RIVALS["champion"].player))
    game.finish_solving()
    game.key("r", "tab", "return", "space")
    assert table.session.rivals_turn
    game.key("space")
    assert (table.session.state.seat, table.session.state.rolls_left) == (0, 2)


def test_clicks_on_the_tray_skip_each_rival_and_one_too_many_is_ignored(game):
    table = sit(game, (YOU, MINNOW.player, RIVALS["pip"].player))
    game.key("r", "tab", "return")
    for _ in range(3):
        game.click_at(game.controls()["die 3"].area.center)
    assert (table.session.state.seat, table.session.state.dice, table.board.refusal) == (0, (), "")


def test_moved_keys_follow(game):
    move_keys(game, R="x", tab="j", **{"6": "k"})
    table = sit_with_pip(game)
    for _ in range(3):
        game.key("x")
        game.app.step(0.8)
    assert "No rolls left. J or 1 2 3 4 5 K to a box" in screen(game)
    assert visits(game, "j", "k") == [table.board.most_points.box.id, "sixes"]
    game.key("return", "x", "x")
    assert (table.session.state.turn, table.session.state.rolls_left) == (2, 2)


# A whole game.


def fewest_keys(position, box, keys):
    """Find the shortest run of keys that reaches a box, from what the sheet shows."""
    options = position.options()
    down = [option.box.id for option in options]
    tabs = tab_order(position, most_points(position))
    rings = {"tab": tabs, SHIFT_TAB: tabs[::-1], "down": down, "up": down[::-1]}
    digits = {str(each.box.face): each.box.id for each in options if each.box.face}
    routes = {down[0] if len(down) == 1 else None: []}
    while box not in routes:
        for focus, route in list(routes.items()):
            for key in keys:
                ring = rings[key]
                routes.setdefault(
                    ring[(ring.index(focus) + 1) % len(ring)] if focus else tabs[0], [*route, key]
                )
            for key, there in digits.items() if not position.rolls_left else ():
                routes.setdefault(there, [*route, key])
    return routes[box]


def presses_in_a_game(game, seed, keys):
    """Play the best moves by keys, and count the presses that choose boxes."""
    game.home()
    table = sit(game, seed=seed)
    presses = 0
    while not table.session.state.finished:
        position = table.board.position
        move = ai.best_move(position)
        if isinstance(move, Score):
            for key in fewest_keys(position, move.box, keys):
                press(game, key)
                presses += 1
            game.key("return")
        else:
            game.key(*game.keys_for(move))
        if screen_name(game) == "QuestionDialog":
            game.key("right", "return")
        assert table.session.game.moves[-1] == move
        game.app.step(0.8)
    return presses


def test_choosing_the_best_boxes_takes_at_most_15_presses_a_game(game):
    with unpainted(game):
        keys = "tab", SHIFT_TAB, "up", "down"
        assert mean(presses_in_a_game(game, f"keys-{number}", keys) for number in range(12)) <= 15
