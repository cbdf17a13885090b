"""Learning Generala, Colours and Forced Yatzy."""

from random import Random

import pytest

from ai import Idea
from engine import RULES, Sheet, parse_card
from game.features.learn.routes import IdeaCard, Ideas, Puzzles, SetUp
from game.session import positions
from tests.game.helpers import screen, screen_name

GENERALA = RULES["generala"]
COLOURS = RULES["colours"]
FORCED = RULES["forced-yatzy"]


def set_up(game, rules):
    game.open(SetUp())
    while game.screen.position.sheet.rules is not rules:
        game.screen.focus_on("rule set")
        game.key("right")


@pytest.mark.parametrize("rules", [GENERALA, COLOURS, FORCED], ids=lambda rules: rules.id)
def test_any_edits_leave_a_sheet_that_the_rules_allow(rules):
    rng = Random(rules.id)
    sheet = Sheet.blank(rules)
    for _ in range(150):
        line = rng.randrange(len(rules.boxes))
        points = rng.choice([None, rng.choice(positions.values_of(sheet, line))])
        sheet = positions.edited(sheet, line, points)
        assert sheet.points[line] == points
        assert parse_card(rules, ",".join(f"{box}={points}" for box, points in sheet.card.items())) == sheet


def test_setting_up_a_forced_order_fills_from_the_top(game):
    set_up(game, FORCED)
    game.click("fours")
    assert game.screen.position.sheet.card == {"ones": 3, "twos": 6, "threes": 9, "fours": 12}
    game.click("twos")
    assert game.screen.position.sheet.card == {"ones": 3}
    game.key("space")
    game.finish_solving()
    assert "Keep the 2." in screen(game)


def test_a_set_up_served_win_has_no_moves_to_compare(game):
    set_up(game, GENERALA)
    game.click("rival")
    game.key(*"66666", "space")
    assert screen_name(game) == "SetUpScreen"
    assert "Five alike on the first roll: you win!" in screen(game)


def test_every_screen_with_dice_has_the_pips_of_colours(game):
    def has_colours():
        game.finish_solving()
        game.frame()
        return game.app.canvas.theme.die.has_colours

    for route in (Ideas(COLOURS), IdeaCard(Idea.NEEDED_DICE, COLOURS), Puzzles(COLOURS)):
        game.open(route)
        assert has_colours()
    set_up(game, COLOURS)
    assert has_colours()
    game.open(SetUp())
    assert not has_colours()
