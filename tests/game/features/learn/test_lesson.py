"""A new player's way in: the lesson, what a box needs, and what is different about other rules."""

import pygame
import pytest
from pygame import Event

import ai
from build_scripts.gallery.games import play, store_games
from engine import RULES, YACHT, YACHT_DICE, Roll, Sheet
from game.board.sheet_layout import lines_of
from game.features.learn.model.lesson_steps import MORE_STEPS, STEPS
from game.platform.drawing.theme import HARBOUR
from game.session.players.rivals import MINNOW
from game.session.players.seats import YOU
from game.session.text.examples import example, upper_bonus_example
from tests.game.helpers import by_gamepad, by_keys, by_pointer, by_touch, screen, screen_name, sit

OFFER = "New to Yacht?"
WAYS = {
    "keys": (by_keys, lambda game: game.key("l"), lambda game: game.key("return")),
    "mouse": (by_pointer, lambda game: game.click("lesson"), lambda game: game.click("go on")),
    "touch": (
        by_touch,
        lambda game: game.click("lesson", touch=True),
        lambda game: game.click("go on", touch=True),
    ),
    "gamepad": (by_gamepad, lambda game: game.pad("x"), lambda game: game.pad("a")),
}


def middle_of(game, control_id):
    return game.controls()[control_id].area.center


def point(game, at, kind=pygame.MOUSEMOTION, touch=False):
    game.frame(Event(kind, pos=game.app.canvas.to_pixels(at), rel=(1, 0), button=1, touch=touch))


def press_long(game, at, touch):
    point(game, at, pygame.MOUSEBUTTONDOWN, touch)
    game.wait(0.6)
    point(game, at, pygame.MOUSEBUTTONUP, touch)


@pytest.mark.parametrize("way", WAYS)
def test_the_lesson_teaches_best_moves_and_ends_by_offering_minnow(game, way):
    make, begin, go_on = WAYS[way]
    assert OFFER in screen(game)
    begin(game)
    for step in STEPS:
        game.app.step(1)
        assert game.screen.step is step
        assert not step.move or not game.board.state.dice or not ai.grade(game.board.position, step.move).lost
        make(game, step.move) if step.move else go_on(game)
    assert (game.board.state.sheet.upper_bonus, game.board.state.sheet.card["yacht"]) == (35, 0)
    assert (game.store.stats.count(), game.app.lobby.count_unfinished()) == (0, 0)
    game.app.step(1)
    go_on(game)
    assert (game.board.session.game.players, game.board.state.rules) == ((YOU, MINNOW.player), YACHT_DICE)
    game.key("escape")
    assert OFFER not in screen(game)


@pytest.mark.parametrize("way", WAYS)
def test_the_lesson_goes_on_with_best_moves_to_the_boxes_that_it_skipped(game, way):
    make, _begin, go_on = WAYS[way]
    game.key("l")
    for step in STEPS:
        assert "more boxes" not in game.controls()
        make(game, step.move) if step.move else go_on(game)
        game.app.step(1)
    if way == "keys":
        game.key("d")
    elif way == "gamepad":
        game.pad("rightshoulder")
    else:
        game.click("more boxes", touch=way == "touch")
    for step in MORE_STEPS:
        game.app.step(1)
        assert game.screen.step is step
        assert not game.board.state.dice or not ai.grade(game.board.position, step.move).lost
        make(game, step.move)
    game.app.step(1)
    sheet = game.board.state.sheet
    taught = {"three-of-a-kind": 25, "four-of-a-kind": 29, "small-straight": 30, "chance": 22, "yacht": 50}
    assert taught.items() <= sheet.card.items()
    assert (sheet.yacht_bonus, sheet.card["full-house"]) == (100, 25)
    assert "You know every box!" in screen(game)
    assert "more boxes" not in game.controls()
    assert (game.store.stats.count(), game.app.lobby.count_unfinished()) == (0, 0)
    go_on(game)
    assert game.board.session.game.players == (YOU, MINNOW.player)


def test_whoever_comes_back_to_the_lesson_can_go_straight_to_the_other_boxes(game):
    game.click("skip lesson")
    game.click("learn", "lesson", "more boxes")
    assert game.screen.step is MORE_STEPS[0]


def test_a_slip_in_the_lesson_is_put_right_and_changes_nothing(game):
    game.key("l", "r")
    game.app.step(1)
    game.key("2", "r")
    assert "Let go of the 6." in screen(game)
    game.click("chance")
    assert "Not this time." in screen(game)
    assert (game.board.session.game.steps_done, game.board.state.rolls_left) == (1, 2)


def test_the_lesson_can_be_skipped_for_good_and_found_again(open_game):
    first = open_game()
    first.key("l", "escape")
    first.click("skip lesson")
    second = open_game()
    assert OFFER not in screen(first) + screen(second)
    second.click("learn", "lesson")
    assert screen_name(second) == "LessonScreen"


def test_whoever_has_finished_a_game_is_not_offered_it(game):
    store_games(game.store, [play(YACHT, "old", [YOU])])
    game.home()
    assert OFFER not in screen(game)


@pytest.mark.parametrize("rules", [YACHT_DICE, RULES["yatzy"]], ids=lambda rules: rules.id)
def test_every_box_says_what_it_needs_on_focus_and_on_hover(game, rules):
    table = sit(game, rules=rules)
    needs = {box.id: example(box, True) for box in rules.boxes}
    for line in lines_of(rules):
        game.key("tab")
        focused = screen(game)
        point(game, middle_of(game, line))
        for shown in (focused, screen(game)):
            if line in needs:
                assert f"= {needs[line].points} | {needs[line].name} | {needs[line].rule}" in shown
            else:
                assert "add up to 63" in shown or "Five alike again" in shown
    assert all(int(each.points) for each in needs.values())
    game.key("space")
    assert table.session.game.moves == (Roll(),)


@pytest.mark.parametrize(
    ("upper", "words"),
    [
        ((3, 6, 9, 12, 15, None), "18 to go"),
        ((3, 6, 9, 12, 15, 18), "won"),
        ((0, 0, 0, 12, 15, None), "now out of reach"),
    ],
)
def test_the_bonus_says_how_it_stands(upper, words):
    assert upper_bonus_example(Sheet(YACHT_DICE, (*upper, *[None] * 7))).rule.endswith(words)


def test_a_long_touch_asks_about_a_box_and_a_slow_click_scores_it(game):
    table = sit(game)
    game.key("r")
    game.wait(1)
    press_long(game, middle_of(game, "chance"), touch=True)
    assert (table.session.state.sheet.card, "Anything: all five added" in screen(game)) == ({}, True)
    press_long(game, middle_of(game, "chance"), touch=False)
    assert table.session.state.sheet.card == {"chance": 24}


def test_gold_is_for_the_best_box_and_not_for_the_most_points(game):
    def is_gold(box):
        game.wait(0.4)
        row = game.controls()[box].area
        return (
            game.app.display.surface.get_at(game.app.canvas.to_pixels((row.x + 300, row.centery)))[:3]
            == HARBOUR.gold
        )

    game.resume(play(YACHT_DICE, "gold", [YOU], turns=0).play(Roll()).play(Roll()).play(Roll()))
    assert "most points" in screen(game)
    assert not any(is_gold(box.id) for box in YACHT_DICE.boxes)
    game.key("h")
    assert [box.id for box in YACHT_DICE.boxes if is_gold(box.id)] == [ai.best_move(game.board.position).box]


def test_the_first_game_by_other_rules_says_what_differs_while_it_takes_keys(game):
    table = sit(game, rules=YACHT)
    game.key("r")
    assert (len(table.session.game.moves), "Unlike Yacht Dice" in screen(game)) == (1, True)
    game.key("tab", "return")
    assert "Unlike" not in screen(game)
    sit(game)
    assert "Unlike" not in screen(game)
    store_games(game.store, [play(YACHT, "old", [YOU])])
    sit(game, rules=YACHT)
    assert "Unlike" not in screen(game)
    sit(game)
    assert "Unlike Yacht: 13 boxes" in screen(game)


def test_every_die_of_a_face_is_held_at_once(game):
    table = sit(game)
    game.key("6", mod=pygame.KMOD_LCTRL)
    assert "Roll first" in screen(game)
    game.key("r")
    for face, held in (("6", {4, 5}), ("4", {1, 4, 5}), ("6", {1}), ("2", {1})):
        game.key(face, mod=pygame.KMOD_LCTRL)
        assert table.session.held == held
    assert "No die shows 2." in screen(game)
    press_long(game, middle_of(game, "die 4"), touch=False)
    assert table.session.held == {1, 4, 5}
    game.pad("dpad_left", "leftstick")
    assert table.session.held == {1}
