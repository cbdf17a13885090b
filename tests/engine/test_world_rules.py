"""The keys of Generala, Colours and Forced Yatzy: what they score, and what contradicts them."""

import pytest

from engine import RULES, IllegalMoveError, RulesError, Sheet, YachtError, parse_dice, rules_from_json
from engine.typed import parse_card
from game.session.text.rule_errors import rules_fault
from tests.engine.test_rule_files import CHANCE, YACHT_BOX, house, refused
from tests.support import position, sheet_of

GENERALA = RULES["generala"]
COLOURS = RULES["colours"]
FORCED = RULES["forced-yatzy"]
TWO_PAIRS = {"any": [{"alike": [2, 2]}, {"alike": [4]}], "scores": "matched"}
BONUS = {"upper_target": 63, "upper_bonus": 35}


def points(sheet, box, dice, rolls_left=0):
    return position(sheet, dice, rolls_left).option(box).points


@pytest.mark.parametrize(
    ("box", "dice", "later", "first"),
    [
        ("straight", "13456", 20, 25),
        ("straight", "54321", 20, 25),
        ("straight", "12456", 0, 0),
        ("full-house", "22333", 30, 35),
        ("full-house", "33333", 0, 0),
        ("four-of-a-kind", "33333", 40, 45),
        ("generala", "33333", 50, 50),
        ("double-generala", "33333", 0, 0),
        ("threes", "33321", 9, 9),
    ],
)
def test_generala_pays_more_only_straight_after_the_first_roll(box, dice, later, first):
    assert [points(Sheet.blank(GENERALA), box, dice, left) for left in range(3)] == [later, later, first]


@pytest.mark.parametrize(
    ("box", "dice", "right"),
    [
        ("colour-pairs", "11662", 16),
        ("colour-pairs", "11552", 0),
        ("colour-pairs", "44441", 17),
        ("flush", "25525", 35),
        ("flush", "44444", 35),
        ("flush", "34341", 0),
        ("full-house", "11222", 23),
        ("full-house", "11223", 0),
        ("colour-house", "33444", 38),
        ("colour-house", "66666", 50),
        ("colour-house", "33555", 0),
        ("yacht", "22222", 60),
    ],
)
def test_colours(box, dice, right):
    assert points(Sheet.blank(COLOURS), box, dice) == right


@pytest.mark.parametrize(
    ("box", "dice", "later", "first"),
    [
        (TWO_PAIRS, "55552", 20, 20),
        ({"any": [{"alike": [2]}, {"alike": [3]}], "scores": "matched"}, "66111", 12, 12),
        ({"any": [{"alike": [2]}, {"alike": [3]}], "scores": "matched"}, "66555", 15, 15),
        ({"any": [{"colour": True}, {"run": 5}], "scores": 9}, "16116", 9, 9),
        ({"alike": [2, 1], "colour": True, "scores": "matched"}, "66255", 12, 12),
        (TWO_PAIRS | {"plus": 10, "served": 3, "times": 2}, "11226", 32, 38),
        (TWO_PAIRS | {"plus": 10, "served": 3, "times": 2}, "11236", 0, 0),
    ],
)
def test_a_house_box(box, dice, later, first):
    sheet = Sheet.blank(rules_from_json(house(box | {"name": "Box"})))
    assert [points(sheet, "box", dice, left) for left in (1, 2)] == [later, first]


def test_with_one_roll_a_turn_every_roll_is_the_first():
    assert (
        points(Sheet.blank(rules_from_json(house(CHANCE | {"served": 5}, rolls=1))), "chance", "11111") == 10
    )


@pytest.mark.parametrize(("yacht", "second"), [(0, 0), (50, 100)])
def test_a_joker_earns_plus_and_served_but_opens_no_second_yacht(yacht, second):
    run = {"name": "Run", "run": 5, "scores": 30, "plus": 4, "served": 5, "times": 2}
    double = {"name": "Double", "alike": [5], "second_yacht": True, "scores": 100}
    sheet = sheet_of({"yacht": yacht}, rules_from_json(house(YACHT_BOX, run, double, joker="forced")))
    assert [points(sheet, "run", "22222", left) for left in (0, 2)] == [68, 78]
    assert points(sheet, "double", "22222") == second


def test_a_card_cannot_have_a_second_yacht_without_a_first():
    assert parse_card(GENERALA, "double-generala=100,generala=50,straight=25").total == 175
    with pytest.raises(YachtError, match="only once Generala holds more than 0"):
        parse_card(GENERALA, "generala=0,double-generala=100")


@pytest.mark.parametrize(("upper", "bonus"), [(62, 0), (63, 35), (70, 35), (71, 55), (77, 55), (78, 75)])
def test_only_the_highest_step_is_paid(upper, bonus):
    sheet = sheet_of({"sixes": 30, "fives": 25, "fours": upper - 55}, COLOURS)
    assert (sheet.upper_bonus, sheet.total) == (bonus, upper + bonus)


def test_a_box_gains_the_rise_from_one_step_to_another():
    sheet = sheet_of({"sixes": 30, "fives": 25, "twos": 8}, COLOURS)
    options = [sheet.option("fours", parse_dice(dice)) for dice in ("41111", "44111", "44441")]
    assert [(option.upper_bonus, option.gain) for option in options] == [(0, 4), (20, 28), (40, 56)]


def test_in_a_forced_order_only_the_first_open_box_may_be_written():
    sheet = sheet_of({"ones": 2}, FORCED)
    assert [option.box.id for option in sheet.options((6,) * 5)] == ["twos"]
    with pytest.raises(IllegalMoveError, match="Twos is next"):
        sheet.write("yatzy", (6,) * 5)
    with pytest.raises(IllegalMoveError, match="Twos is next"):
        sheet.option_without_dice("sixes", 30)
    with pytest.raises(YachtError, match="the card skips Twos"):
        parse_card(FORCED, "ones=2,threes=9")


_WAYS = [{"run": 4}, {"alike": [3]}]


@pytest.mark.parametrize(
    ("box", "code", "key"),
    [
        ({"face": 2, "plus": 5}, "keys-clash", "plus"),
        ({"face": 2, "served": 5}, "keys-clash", "served"),
        ({"face": 2, "colour": True}, "keys-clash", "colour"),
        ({"face": 2, "any": _WAYS}, "keys-clash", "any"),
        ({"scores": 5, "run": 3, "colour": True}, "keys-clash", "colour"),
        ({"scores": 5, "faces": [1, 6], "colour": True}, "keys-clash", "colour"),
        ({"scores": 5, "any": _WAYS, "colour": True}, "keys-clash", "colour"),
        ({"scores": 5, "any": _WAYS, "alike": [2]}, "keys-clash", "any"),
        ({"scores": 5, "any": _WAYS, "run": 2}, "keys-clash", "any"),
        ({"scores": 5, "any": _WAYS, "faces": [2]}, "keys-clash", "any"),
        ({"scores": 5, "any": _WAYS, "or_five": True}, "key-alone", "or_five"),
        ({"scores": 5, "alike": [1, 1, 1], "colour": True}, "colour-faces", "colour"),
        ({"scores": 5, "colour": "red"}, "wrong-type", "colour"),
        ({"scores": "matched", "colour": True}, "key-alone", "scores"),
        ({"scores": "matched", "any": _WAYS}, "key-alone", "scores"),
        ({"scores": 5, "any": []}, "pattern-count", "any"),
        ({"scores": 5, "any": _WAYS[:1]}, "pattern-count", "any"),
        ({"scores": 5, "any": _WAYS[:1] * 7}, "pattern-count", "any"),
        ({"scores": 5, "any": [*_WAYS, {}]}, "empty-pattern", "any"),
        ({"scores": 5, "any": [*_WAYS, {"face": 1}]}, "unknown-key", "face"),
        ({"scores": 5, "any": [*_WAYS, {"any": _WAYS}]}, "unknown-key", "any"),
        ({"scores": 5, "any": [*_WAYS, {"run": 3, "colour": True}]}, "keys-clash", "colour"),
        ({"scores": 5, "any": [*_WAYS, {"alike": [3, 3]}]}, "no-dice-fit", "alike"),
        ({"scores": 5, "second_yacht": True}, "no-yacht-box", "second_yacht"),
        ({"scores": 5, "alike": [5], "second_yacht": True}, "first-yacht", "second_yacht"),
        *(({"scores": 5, key: n}, "out-of-range", key) for key in ("plus", "served") for n in (0, 1001)),
    ],
)
def test_a_box_that_contradicts_itself_is_named_with_its_key(box, code, key):
    error = refused(house({"name": "Ones", "face": 1}, {"name": "Gran’s {box}"} | box))
    assert error.code == code
    for words in (str(error), rules_fault(error)):
        assert [part for part in ("ox 2", "Gran’s {box}", key) if part not in words] == []


@pytest.mark.parametrize(
    ("keys", "code", "key"),
    [
        ({"order": "down", "joker": "forced"}, "keys-clash", "order"),
        ({"order": "down", "joker": "free"}, "keys-clash", "joker"),
        ({"order": "up"}, "unknown-word", "order"),
        ({"served_wins": "yes"}, "wrong-type", "served_wins"),
        ({"upper_steps": [[71, 55]]}, "key-alone", "upper_steps"),
        *(
            (BONUS | {"upper_steps": steps}, "bad-steps", "upper_steps")
            for steps in (
                [[63, 55]],
                [[71, 35]],
                [[78, 75], [71, 55]],
                [[101, 55]],
                [[71, 1001]],
                [[71]],
                [71, 55],
                [[71.5, 55]],
                [[64, 36], [65, 37], [66, 38], [67, 39]],
            )
        ),
    ],
)
def test_a_rule_set_that_contradicts_itself_is_refused_by_its_key(keys, code, key):
    error = refused(house(YACHT_BOX, **keys))
    assert (error.code, key in str(error), key in rules_fault(error)) == (code, True, True)


def test_five_alike_among_other_patterns_makes_no_yacht_box():
    with pytest.raises(RulesError, match="'joker' needs a Yacht box"):
        rules_from_json(house(CHANCE | {"any": [{"alike": [5]}, {"run": 5}]}, joker="free"))


def test_each_key_changes_the_fingerprint_and_its_default_does_not():
    def fingerprint(box=(), **keys):
        pair = {"name": "Pair", "alike": [2], "scores": "all"} | dict(box)
        return rules_from_json(house(YACHT_BOX, pair, **BONUS, **keys)).fingerprint

    boxes = [{"plus": 1}, {"served": 1}, {"colour": True}, {"second_yacht": True}]
    boxes += [{"alike": None, "any": ways} for ways in (_WAYS, TWO_PAIRS["any"])]
    others = [{"order": "down"}, {"served_wins": True}, {"upper_steps": [[64, 36]]}]
    every = [fingerprint(), *map(fingerprint, boxes), *(fingerprint(**keys) for keys in others)]
    assert len(set(every)) == len(every)
    defaults = {"order": "any", "served_wins": False, "upper_steps": []}
    assert fingerprint({"colour": False, "second_yacht": False}, **defaults) == every[0]
