"""The figures in the help are the engine's and the solver's."""

from itertools import product

import pytest

import ai
from engine import FACES, RULES, YACHT, YACHT_DICE, Sheet, parse_dice
from game.play.dailies import BIG_SLIP
from game.text import help as text
from tests.game.window.helpers import scene_name, screen, sit
from tests.support import position, sheet_of


def tip(rules, head):
    return next(entry.text() for entry in text.TIPS[rules] if entry.head().startswith(head))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_cheap_zeros(rules):
    costs = sorted(
        (ai.perfect_average(rules) - ai.expected_total(sheet_of({box.id: 0}, rules)), box.name)
        for box in rules.boxes
    )
    places = [tip(rules, "Zero").index(f"{name} ({cost:.0f}") for cost, name in costs[:3]]
    assert places == sorted(places)
    if rules is YACHT:
        assert f"In {costs[-1][1]} it costs {costs[-1][0]:.0f}" in tip(rules, "Zero")


@pytest.mark.parametrize(("rules", "free"), [(YACHT, "Choice"), (YACHT_DICE, "Chance")])
def test_saving_the_free_box(rules, free):
    best = ai.rank(position(Sheet.blank(rules), "13446", 0))[0].option
    assert f"1 3 4 4 6 on the first turn, take {best.points} in {best.box.name}, not 18 in {free}" in tip(
        rules, "Save"
    )


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_holding_four_in_a_row(rules):
    for dice, ends in (("23455", {1, 6}), ("12346", {5})):
        chance = sum(bool(ends & set(rolls)) for rolls in product(FACES, repeat=2)) / 36
        assert f"{chance:.0%} of the time" in tip(rules, "Hold")
        assert ai.rank(position(Sheet.blank(rules), dice, 2))[0].keep == parse_dice(dice)[:4]


def test_the_bonus_tips():
    assert YACHT.upper_bonus == 0
    assert 3 * sum(FACES) == YACHT_DICE.upper_target
    before, after = ai.perfect_average(YACHT_DICE), ai.expected_total(sheet_of({"yacht": 50}))
    assert f"from {before:.0f} to {after:.0f}" in tip(YACHT_DICE, "An extra yacht")
    assert f"under {BIG_SLIP:.0f} points" in text.DAILY[-1].text()


def test_the_highest_scores():
    rolls = list(product(FACES, repeat=5))
    highest = {YACHT: sum(max(map(box.points, rolls)) for box in YACHT.boxes)}
    sheet = Sheet.blank(YACHT_DICE).write("yacht", (6,) * 5)
    for box in sheet.open_boxes:
        sheet = sheet.write(box.id, (box.face or 6,) * 5)
    highest[YACHT_DICE] = sheet.total
    for rules, total in highest.items():
        answer = text.RULE_QUESTIONS[rules][-1].text()
        assert answer.startswith(str(total))
        assert answer.endswith(f"{ai.perfect_average(rules):.0f}.")


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_kind_of_box_has_an_example_that_scores(rules):
    examples = {example.box: parse_dice(example.dice) for example in text.EXAMPLES[rules]}
    assert examples.keys() == {"fours", *(box.id for box in rules.boxes if not box.face)}
    assert all(Sheet.blank(rules).option(box, dice).points for box, dice in examples.items())


def test_help_opens_on_the_game_being_played_and_f1_closes_it(game):
    sit(game, rules=YACHT)
    game.key("f1", "down", "down")
    assert "What is par?" in screen(game)
    game.key("pagedown")
    assert "What is a joker?" in screen(game)
    game.key("f1")
    assert scene_name(game) == "TableScene"
