"""The settings behind "Special rules" and "Extras", which make Generala, Colours and Forced Yatzy."""

from random import Random

import pytest

from engine import RULES, YACHT, YACHT_DICE, Box, Joker, Order, rules_from_json, rules_to_json
from game.features.rules_editor.routes import RulesEditor
from game.session.house_rules import can_wait, changed
from tests.game.helpers import click_through, screen, screen_name, unpainted

GENERALA = RULES["generala"]
COLOURS = RULES["colours"]
TWO_PAIRS = "Two of one face, two of another"
HOUSE = "Three of one face, two of another"
_BUTTONS = {"return": "a", "s": "x", "pagedown": "rightshoulder"}


class Hands:
    """A player in the editor with no pointer, who presses keys or a gamepad's buttons."""

    def __init__(self, game, rules, gamepad=False):
        self.game = game
        self.gamepad = gamepad
        game.app.solver.follow = lambda requests: False
        game.app.display.minimised = True
        self.editor = game.open(RulesEditor(rules))

    def press(self, *keys):
        for key in keys:
            self.game.pause()
            self.game.pad(_BUTTONS.get(key, f"dpad_{key}")) if self.gamepad else self.game.key(key)

    def reach(self, control):
        def is_on_the_sheet(name):
            return name.startswith("box ") or name == "add"

        screen = self.game.screen
        if screen is self.editor and is_on_the_sheet(control) != is_on_the_sheet(screen.focus):
            self.press("pagedown")
        for _ in range(20):
            if screen.focus == control:
                return
            controls = self.game.controls()
            there = controls[control].area
            here = controls[screen.focus].area
            if there.y == here.y:
                self.press("right" if there.x > here.x else "left")
            else:
                self.press("down" if there.y > here.y else "up")
        pytest.fail(f"{control} cannot be reached")

    def select(self, *controls):
        for control in controls:
            self.reach(control)
            self.press("return")

    def turn(self, control, value, way="right"):
        self.reach(control)
        for _ in range(20):
            if self.game.controls()[control].value == value:
                return
            self.press(way)
        pytest.fail(f"{control} never shows {value}")

    def type(self, control, *texts):
        self.select(control)
        for text in texts:
            self.game.type(text)
            self.press("return")

    def done(self):
        while self.game.screen is not self.editor:
            self.press("s")

    def box(self, line, needs, points="", **extras):
        """Open a box, and set what it needs, its points and its extra points."""
        self.select(f"box {line}" if line < len(self.editor.rules.boxes) else "add")
        self.turn("needs", needs)
        if points == "sum":
            self.turn("scores", "all five added", "left")
        elif points:
            self.type("scores", points)
        self.select("extras")
        for key, value in extras.items():
            self.type(key, value)


def test_generala_is_built_by_keys(game):
    hands = Hands(game, YACHT)
    hands.select("box 11", "remove")
    hands.box(6, "Five faces in a row", "20", served="5")
    hands.select("patterns", "add")
    hands.type("detail", "13456")
    hands.done()
    for line, needs, points in ((7, HOUSE, "30"), (8, "Four or more alike", "40")):
        hands.box(line, needs, points, served="5")
        hands.done()
    hands.box(9, "Five alike")
    hands.done()
    hands.box(10, "Five alike", "100")
    hands.turn("second_yacht", "Yes")
    hands.done()
    hands.select("special", "served_wins")
    hands.done()
    assert hands.editor.rules.fingerprint == GENERALA.fingerprint


def test_colours_is_built_by_keys(game):
    hands = Hands(game, RULES["plain-thirteen"])
    hands.box(6, TWO_PAIRS)
    hands.select("patterns", "colour", "add")
    hands.turn("needs", "Four or more alike")
    hands.press("s", "s")
    hands.turn("scores", "all five added")
    hands.done()
    for line, needs, points in ((7, "Three or more alike", ""), (8, "Five faces in a row", "30")):
        hands.box(line, needs, points)
        hands.done()
    hands.box(9, "All five of one colour")
    hands.done()
    for line, plus in ((10, "15"), (11, "20")):
        hands.box(line, HOUSE, "sum", plus=plus)
        hands.select("patterns", "detail")
        hands.turn("colour", "Yes" if line == 11 else "No")
        hands.done()
    hands.box(12, "Four or more alike", plus="25")
    hands.done()
    hands.box(13, "Anything")
    hands.done()
    hands.box(14, "Five alike", "sum", plus="50")
    hands.done()
    hands.select("special")
    hands.turn("steps", "2")
    hands.type("step 1", "78", "75")
    hands.done()
    assert hands.editor.rules.fingerprint == COLOURS.fingerprint


def test_forced_yatzy_is_built_by_keys(game):
    hands = Hands(game, RULES["yatzy"])
    hands.type("upper_target", "42")
    hands.select("special", "order")
    hands.done()
    assert hands.editor.rules.fingerprint == RULES["forced-yatzy"].fingerprint


@pytest.mark.parametrize("rules", ["generala", "colours", "forced-yatzy"])
def test_opening_every_dialog_and_saving_keeps_every_key(game, rules):
    rules = RULES[rules]
    hands = Hands(game, rules)
    for line in range(len(rules.boxes)):
        click_through(game, f"box {line}", "extras", *([] if rules.boxes[line].face else ["patterns"]))
        hands.done()
    click_through(game, "special", "done")
    assert hands.editor.rules is rules
    click_through(game, "name")
    game.type("Ours")
    click_through(game, "done", "save")
    assert [each.fingerprint for each in game.store.rule_sets.saved()] == [rules.fingerprint]


def test_a_gamepad_sets_and_unsets_every_key_with_the_largest_text_and_speech(open_game):
    game = open_game(text_size="largest")
    said = game.listen()
    start = RULES["plain-thirteen"]
    hands = Hands(game, start, gamepad=True)
    hands.select("special", "order", "served_wins", "steps")
    hands.done()
    hands.select("box 8", "extras")
    for control, value in (("plus", "5"), ("served", "10")):
        hands.turn(control, value)
    hands.select("patterns", "colour", "add")
    hands.done()
    hands.select("box 12", "extras", "second_yacht")
    hands.done()
    data = rules_to_json(hands.editor.rules)
    assert (data["order"], data["served_wins"], data["upper_steps"]) == ("down", True, [[71, 55]])
    assert data["boxes"][8] == {
        "name": "Full house",
        "any": [{"alike": [3, 2], "colour": True}, {"faces": [6, 6, 1]}],
        **{"scores": 25, "plus": 5, "served": 10},
    }
    assert data["boxes"][12]["second_yacht"]
    heard = " ".join(map(str, said))
    labels = "In order", "An instant win", "Extra points", "In one colour", "Added whenever the dice fit"
    assert [label for label in labels if label not in heard] == []

    hands.select("box 12", "extras", "second_yacht")
    hands.done()
    hands.select("box 8", "extras")
    for control, value in (("plus", "None"), ("served", "None")):
        hands.turn(control, value, "left")
    hands.select("patterns", "pattern")
    hands.select("remove", "colour")
    hands.done()
    hands.select("special", "order", "served_wins")
    hands.turn("steps", "None", "left")
    hands.done()
    assert hands.editor.rules is start


def test_a_forced_order_shows_that_it_rules_out_the_joker_and_gives_it_back(game):
    game.open(RulesEditor(YACHT_DICE))
    click_through(game, "special", "order")
    assert (game.screen.rules.order, game.screen.rules.joker) == (Order.DOWN, Joker.NONE)
    assert "not with boxes in order" in screen(game)
    click_through(game, "order", "done")
    assert game.screen.rules is YACHT_DICE


def test_a_step_that_is_overtaken_goes_with_a_word(game):
    hands = Hands(game, COLOURS)
    hands.type("upper_bonus", "60")
    assert hands.editor.rules.bonus_steps == ((63, 60), (78, 75))
    assert "A higher bonus is gone" in screen(game)


def test_a_box_with_no_yacht_box_left_to_wait_for_stops_waiting_with_a_word(game):
    editor = game.open(RulesEditor(GENERALA))
    click_through(game, "box 9", "remove")
    assert not editor.rules.boxes[-1].needs_a_yacht
    assert "Double Generala can score at any time now" in screen(game).replace(" | ", " ")


def test_in_order_a_box_cannot_wait_for_a_yacht_box_that_is_below_it(game):
    ones, *others = GENERALA.boxes
    waiting = Box.of(ones.name, ones.pattern._replace(second_yacht=True))
    editor = game.open(RulesEditor(changed(GENERALA, boxes=(waiting, *others))))
    click_through(game, "special", "order", "done")
    assert [box.id for box in editor.rules.boxes if box.needs_a_yacht] == ["double-generala"]
    assert "Ones can score at any time now" in screen(game)
    assert not can_wait(editor.rules, waiting.pattern, editor.rules.boxes[0])


def test_turning_past_other_kinds_of_box_loses_nothing(game):
    editor = game.open(RulesEditor(COLOURS))
    click_through(game, "box 11")
    game.key("up", "up", "right", "right")
    assert game.controls()["needs"].value == "Four faces in a row"
    game.key("left", "left", "s")
    assert editor.rules is COLOURS


def test_the_pips_take_their_colours_as_soon_as_a_box_asks_for_them(game):
    game.open(RulesEditor(YACHT))
    click_through(game, "box 6", "extras", "patterns")
    assert not game.app.canvas.theme.die.has_colours
    click_through(game, "colour")
    for _ in range(4):
        game.frame()
        assert game.app.canvas.theme.die.has_colours
        if screen_name(game) != "RulesEditorScreen":
            click_through(game, "done")


@pytest.mark.parametrize("start", [GENERALA, COLOURS], ids=repr)
def test_no_run_of_changes_in_the_dialogs_makes_a_contradiction(game, monkeypatch, start):
    monkeypatch.setattr(game.app.solver, "follow", lambda requests: False)
    rng = Random(start.id)
    editor = game.open(RulesEditor(start))
    avoid = {"play", "copy", "delete", "paste", "start from", "link back", "cancel", "save", "name"}
    often = {"done", "extras", "patterns", "special"}
    seen = set()
    with unpainted(game):
        for _ in range(800):
            controls = [each for each in game.controls().values() if each.enabled and each.id not in avoid]
            control = rng.choice(controls + [each for each in controls if each.id in often])
            control.adjust(rng.choice([-1, 1])) if control.adjust else control.activate()
            game.screen.refresh()
            assert rules_from_json(rules_to_json(editor.rules)) is editor.rules
            seen.add(editor.rules.fingerprint)
    assert len(seen) > 30
