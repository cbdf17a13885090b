"""Charms and weather in rule files, and the steps of a score."""

import pytest

from engine import Position, RulesError, Sheet, rules_from_json, rules_to_json
from game.session.text.charms import charm_line, formula
from game.session.text.rule_errors import rules_fault

BOXES = [
    {"name": "Sixes", "face": 6},
    {"name": "Full house", "alike": [3, 2], "scores": 25, "times": 2},
    {"name": "Straight", "run": 5, "scores": 40},
]


def rules_with(*charms, **more):
    named = [{"name": f"Charm {number}"} | charm for number, charm in enumerate(charms, 1)]
    return rules_from_json({"name": "Bent", "boxes": BOXES, "charms": named} | more)


def weather(**keys):
    return {"weather": {"name": "Storm", **keys}}


@pytest.mark.parametrize(
    ("rules", "dice", "box", "points", "steps"),
    [
        (rules_with({"each": 6, "adds": 3}), "63636", "full-house", 68, "(25 + 9) × 2 = 68"),
        (rules_with({"each": 6, "adds": 3}), "63626", "full-house", 0, ""),
        (rules_with({"wild": 1}), "11456", "straight", 0, ""),
        (rules_with({"wild": 1}, {"shift": -1}), "22456", "straight", 40, ""),
        (rules_with({"wild": 1}, {"each": 6, "adds": 3}), "16622", "sixes", 27, "18 + 9 = 27"),
        (rules_with({"flip": True}), "16622", "full-house", 50, "25 × 2 = 50"),
        (rules_with({"zero": 9}, {"only": [2, 4], "times": 3}), "22244", "sixes", 27, "9 × 3 = 27"),
        (rules_with({"unused_rolls": True, "adds": 5}), "12345", "straight", 50, "40 + 10 = 50"),
        (rules_with(**weather(blank=6)), "66633", "full-house", 0, ""),
        (
            rules_with({"adds": 2}, **weather(halves_best=True)),
            "66633",
            "full-house",
            27,
            "(25 + 2) × 2 ÷ 2 = 27",
        ),
    ],
)
def test_a_score_and_its_steps(rules, dice, box, points, steps):
    position = Position(Sheet.blank(rules), tuple(map(int, dice)), 2)
    assert (position.option(box).points, formula(position.tally(box))) == (points, steps)
    assert rules_from_json(rules_to_json(rules)) is rules


def test_charms_and_weather_change_the_rolls_and_the_fingerprint_but_their_names_do_not():
    assert rules_with({"more_rolls": 2}, **weather(more_rolls=-1)).rolls == 4
    assert rules_with({"wild": 1}).fingerprint == rules_with({"wild": 1, "name": "Other"}).fingerprint
    assert (
        len({rules.fingerprint for rules in (rules_with(), rules_with({"wild": 1}), rules_with({"wild": 2}))})
        == 3
    )


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ({"loaded": [6, 6, 3, 4, 5, 1]}, "Every 1 or 2 lands as a 6 · Every 6 lands as a 1"),
        ({"shift": -2}, "One die counts 2 lower, if that helps"),
        ({"more_rolls": 1, "adds": 2}, "1 more roll each turn · Any dice: +2, if the box scores"),
        ({"alike": [4], "times": 4}, "Four or more alike: the box scores ×4"),
    ],
)
def test_a_charms_line_is_made_from_its_keys(keys, line):
    assert charm_line(rules_with(keys).charms[0]) == line


@pytest.mark.parametrize(
    ("charms", "more", "cause", "in_the_window"),
    [
        ([{"wild": 1}] * 4, {}, "at most 3", "at most 3 charms"),
        ([{}], {}, "charm 1.*no key that changes", "Charm 1, “Charm 1”, has a fault. It has no key"),
        ([{"wild": 7}], {}, "'wild' must be from 1 to 6", "“wild” takes only"),
        ([{"wild": 1, "flip": True}], {}, "both 'flip' and 'wild'", "cannot have both"),
        ([{"each": 6}], {}, "'each' needs 'adds'", "“each” needs “adds”"),
        ([{"loaded": [6]}], {}, "six faces", "six faces"),
        ([{"more_rolls": 3}], {}, "6 rolls", "from 1 to 5 rolls"),
        ([], weather(colour=1), "weather.*unknown key", "The weather, “Storm”, has a fault."),
    ],
)
def test_a_faulty_charm_is_named(charms, more, cause, in_the_window):
    with pytest.raises(RulesError, match=cause) as caught:
        rules_with(*charms, **more)
    assert in_the_window in rules_fault(caught.value)
