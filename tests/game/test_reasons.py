"""The sentence that sets one move against another."""

import re

import pytest

import ai
from engine import RULES, YACHT_DICE, Sheet
from game.play.house_rules import changed
from game.text.differences import differences
from game.text.reasons import chances, reason_text
from tests.rule_sets import ODD, odd
from tests.support import only_open, played, position

BLANK = Sheet.blank(YACHT_DICE)
OPENINGS = {
    ai.Part.NOW: ("This turn averages", "You score"),
    ai.Part.BONUS: ("The bonus is",),
    ai.Part.LATER: ("Keeping", "Using up", "Leaving", "Filling", "A yacht now", "The boxes left open"),
}


def reasons(yacht, dice, rolls_left):
    moves = yacht("hint", "--dice", dice, "--rolls-left", rolls_left, "--json")["moves"]
    return {move.get("box") or "".join(map(str, move["keep"])): move["reason"] for move in moves}


def test_two_pairs_are_told_apart(yacht):
    said = reasons(yacht, "22335", 2)
    assert said["33"].startswith(
        "This turn averages more with 3 3 kept (17.1 points) than with 2 2 kept (14.5)"
    )
    assert said["22"].startswith(
        "This turn averages less with 2 2 kept (14.5 points) than with 3 3 kept (17.1)"
    )


def test_two_percentages_measure_the_same_thing(yacht):
    said = reasons(yacht, "44466", 2)["444"]
    assert "A yacht now" in said
    assert "likelier with 4 4 4 kept (9.3%) than with 4 4 4 6 kept (5.1%)" in said


def test_the_bonus_decides(yacht):
    assert reasons(yacht, "44244", 0)["fours"] == (
        "The bonus is likelier with Fours (87%) than with Four of a kind (64%),"
        " which outweighs 2 points fewer now."
    )


def test_where_the_open_boxes_decide_the_box_is_named_with_its_worth():
    at = position(only_open("chance", "yacht"), "12246", 0)
    said = reason_text(ai.compare(at, *ai.rank(at)))
    # Alone, Chance averages 23.33 and Yacht 2.30.
    assert (
        said == "Keeping Chance open is worth 21.0 more later than keeping Yacht,"
        " which outweighs 15 points fewer now."
    )


def test_the_hint_command_gives_the_parts(yacht):
    moves = yacht("hint", "--dice", "44244", "--rolls-left", 1, "--card", "sixes=24,chance=20", "--json")[
        "moves"
    ]
    assert [44 + m["now"] + 35 * m["bonus_chance"] + m["later"] for m in moves] == pytest.approx(
        [move["expected"] for move in moves]
    )
    assert {
        move["bonus_chance"]
        for move in yacht("hint", "--rules", "yacht", "--dice", "44244", "--rolls-left", 1, "--json")["moves"]
    } == {0}


@pytest.mark.parametrize("name", ["yacht", "yacht-dice", *ODD])
def test_every_sentence_is_its_own_and_is_led_by_what_decides(name):
    rules = RULES.get(name) or odd(name)
    for at in (state.position for state in played(rules, name, "pip").states if state.dice):
        best, *others = ai.rank(at)
        found = [ai.compare(at, other, best) for other in others] + [
            ai.compare(at, best, o) for o in others[:1]
        ]
        said = list(map(reason_text, found))
        assert len(set(said)) == len(said)
        for comparison, sentence in zip(found, said, strict=True):
            assert sentence.endswith(".") and ". " not in sentence
            if abs(comparison.lead) >= 0.05:
                assert sentence.startswith(OPENINGS[comparison.decider])
            if "outweighs" in sentence:
                assert abs(comparison.leads[comparison.decider]) > abs(comparison.leads[comparison.second])
            if shares := re.search(r"is (likelier|less likely) .*\(([\d.]+)%\).*\(([\d.]+)%\)", sentence):
                assert (float(shares[2]) > float(shares[3])) == (shares[1] == "likelier")


def test_close_chances_get_the_decimals_that_tell_them_apart():
    assert [chances(*pair) for pair in ((0.871, 0.64), (0.871, 0.868), (1, 0.996), (0.0004, 0), (1, 1))] == [
        ("87%", "64%"),
        ("87.1%", "86.8%"),
        ("100%", "over 99%"),
        ("under 0.1%", "0%"),
        ("100%", "100%"),
    ]


def test_equal_moves_and_the_only_move(yacht):
    at = position(only_open("large-straight"), "13344", 1)
    assert "just the same" in reason_text(ai.compare(at, *ai.rank(at)[:2]))
    card = ",".join(f"{box.id}={0 if box.id != 'choice' else 9}" for box in RULES["yacht"].boxes[1:])
    assert "no other move" in yacht(
        "hint", "--rules", "yacht", "--dice", "12345", "--rolls-left", 0, "--card", card
    )


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (
            RULES["yacht"],
            "Unlike Yacht Dice: 12 boxes · no bonuses · no jokers. Boxes that are new or score differently:"
            " Full house, Four of a kind, Little straight, Big straight.",
        ),
        (changed(YACHT_DICE, rolls=4), "Unlike Yacht Dice: 4 rolls a turn."),
        (changed(YACHT_DICE, upper_target=60), "Unlike Yacht Dice: a bonus of 35 at 60."),
        (changed(YACHT_DICE, name="Ours"), ""),
    ],
)
def test_what_differs_from_yacht_dice(rules, said):
    assert differences(rules, YACHT_DICE) == said
