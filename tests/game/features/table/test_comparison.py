"""The sentence that sets one move against another."""

import re

import pytest

import ai
from engine import RULES, YACHT_DICE, Sheet
from game.features.table.commands.comparison import comparison_text
from game.session.house_rules import changed
from game.session.text.parts import chances, rounded_parts
from game.session.text.rule_differences import differences
from tests.rule_sets import ODD, odd
from tests.support import only_open, played, position

BLANK = Sheet.blank(YACHT_DICE)
LEADS = {
    ai.Part.NOW: "pays more this turn than|scores more now than",
    ai.Part.BONUS: "makes the bonus likelier than",
    ai.Part.LATER: "in later turns",
}


def reasons(yacht, dice, rolls_left, *more):
    moves = yacht("hint", "--dice", dice, "--rolls-left", rolls_left, *more, "--json")["moves"]
    return {move.get("box") or "".join(map(str, move["keep"])): move["reason"] for move in moves}


def test_two_pairs_are_told_apart(yacht):
    said = reasons(yacht, "22335", 2)
    assert said["33"].startswith("Keeping 3 3 pays more this turn than keeping 2 2 (17.1 points against 14.5")
    assert said["22"].startswith("Not as good: keeping 3 3 pays more this turn than keeping 2 2")


def test_two_percentages_measure_the_same_thing(yacht):
    said = reasons(yacht, "44466", 2)["444"]
    assert "4 4 4 6: it makes a yacht, which unlocks the Yacht bonus, 9.3% of the time, against 5.1%" in said


def test_the_bonus_decides(yacht):
    assert reasons(yacht, "44244", 0)["fours"] == (
        "Taking Fours makes the bonus likelier than taking Four of a kind (87% against 64%),"
        " though it scores 2 points less now."
    )


def test_where_the_open_boxes_decide_the_box_is_named_with_its_worth():
    at = position(only_open("chance", "yacht"), "12246", 0)
    # Alone, Chance averages 23.33 and Yacht 2.30.
    assert comparison_text(ai.compare(at, *ai.rank(at))) == (
        "Taking a zero in Yacht saves Chance, which is worth 21.0 points more than Yacht in later turns,"
        " though it scores 15 points less now."
    )


@pytest.mark.parametrize(
    ("card", "dice", "move", "words"),
    [
        ("sixes=24,yacht=50,chance=5", "66446", "666", "for the Yacht bonus, 9.3% of the time"),
        ("chance=5", "12346", "small-straight", "it scores in Large straight 31% of the time"),
        ("", "31256", "5", "but it is a close call"),
    ],
)
def test_a_keep_says_what_it_is_after(yacht, card, dice, move, words):
    assert words in reasons(yacht, dice, 2, *(["--card", card] if card else []))[move]


def test_the_last_box_is_named_however_slim_its_chance():
    at = position(only_open("yacht"), "61611", 1)
    assert "it scores in Yacht 2.8% of the time" in comparison_text(ai.compare(at, *ai.rank(at)[:2]))


def test_making_a_straight_is_never_held_against_a_keep():
    for dice in ("24456", "23345", "12344", "34556"):
        at = position(BLANK, dice, 2)
        best, *others = ai.rank(at)
        said = [comparison_text(ai.compare(at, best, other)) for other in others]
        assert not any(re.search(r"saves? \w+ straight", sentence) for sentence in said)


def test_a_keep_is_not_praised_for_filling_the_box_of_another_face(yacht):
    assert "Ones" not in reasons(yacht, "41466", 2, "--rules", "yacht")["66"]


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
        said = list(map(comparison_text, found))
        assert len(set(said)) == len(said)
        for comparison, sentence in zip(found, said, strict=True):
            assert sentence.endswith(".") and ". " not in sentence
            if abs(comparison.lead) >= 0.05:
                assert re.search(
                    LEADS[comparison.decider], sentence.split(", though it")[0].split(", and it")[0]
                )
            if shares := re.search(r"([\d.]+)%(?: of the time,)? against ([\d.]+)%", sentence):
                assert float(shares[1]) > float(shares[2])
            for side, shown in zip(comparison[:2], rounded_parts(comparison), strict=True):
                assert comparison.written + sum(shown[:3]) == pytest.approx(shown.final)
                assert shown.later == pytest.approx(side.parts.later, abs=0.16)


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
    assert "just as good" in comparison_text(ai.compare(at, *ai.rank(at)[:2]))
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
