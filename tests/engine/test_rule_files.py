"""Reading and writing rule sets, and the calls that were released before there were files."""

from dataclasses import replace

import pytest

from engine import (
    RULES,
    YACHT,
    YACHT_DICE,
    Box,
    Family,
    Joker,
    Player,
    Record,
    RecordError,
    Roll,
    Rules,
    RulesError,
    Score,
    Sheet,
    YachtError,
    record_from_json,
    record_to_json,
    rules_from_json,
    rules_to_json,
)
from game.session.text.rule_errors import rules_fault
from tests.rule_sets import ODD, odd
from tests.support import played, sheet_of

CHANCE = {"name": "Chance", "scores": "all"}
YACHT_BOX = {"name": "Yacht", "alike": [5], "scores": 50}


def house(*boxes, **keys):
    return {"name": "House", "boxes": list(boxes or [CHANCE]), **keys}


def refused(data):
    with pytest.raises(RulesError) as caught:
        rules_from_json(data)
    return caught.value


@pytest.mark.parametrize(
    ("box", "code", "key"),
    [
        ({"scores": 5, "shade": "red"}, "unknown-key", "shade"),
        ({}, "missing-key", "scores"),
        ({"scores": 0}, "out-of-range", "scores"),
        ({"scores": 1001}, "out-of-range", "scores"),
        ({"scores": 2.5}, "wrong-type", "scores"),
        ({"scores": True}, "wrong-type", "scores"),
        ({"scores": "most"}, "unknown-word", "scores"),
        ({"scores": "matched", "run": 3}, "key-alone", "scores"),
        ({"scores": 5, "times": 11}, "out-of-range", "times"),
        ({"scores": 5, "run": 6}, "out-of-range", "run"),
        ({"scores": 5, "alike": []}, "out-of-range", "alike"),
        ({"scores": 5, "alike": [3, 3]}, "no-dice-fit", "alike"),
        ({"scores": 5, "faces": [7]}, "out-of-range", "faces"),
        ({"scores": 5, "faces": [1] * 6}, "no-dice-fit", "faces"),
        ({"scores": 5, "or_five": True}, "key-alone", "or_five"),
        ({"scores": 5, "alike": [2], "run": 2}, "keys-clash", "alike"),
        ({"face": 2, "scores": 5}, "keys-clash", "face"),
        ({"face": 7}, "out-of-range", "face"),
        ({"face": 1}, "twin-boxes", "face"),
        ({"face": 2}, "upper-first", "face"),
        ({"scores": 5, "id": "CHANCE"}, "twin-boxes", "id"),
        ({"scores": 5, "id": " "}, "empty-text", "id"),
        ({"scores": 5, "id": "x" * 201}, "too-long", "id"),
        ({"scores": 5, "id": "\ud800"}, "not-unicode", "id"),
    ],
)
def test_a_faulty_box_is_named_with_its_key(box, code, key):
    error = refused(house({"name": "Ones", "face": 1}, CHANCE, {"name": "Gran’s {box}"} | box))
    assert (error.code, error.facts["key"]) == (code, key)
    for words in (str(error), rules_fault(error)):
        assert [part for part in ("ox 3", "Gran’s {box}", key) if part not in words] == []


@pytest.mark.parametrize(
    ("data", "code", "key"),
    [
        (house(dice=6), "unknown-key", "dice"),
        ({"boxes": [CHANCE]}, "missing-key", "name"),
        (house(boxes=[]), "box-count", "boxes"),
        (house(*({"name": str(number), "scores": 1} for number in range(16))), "box-count", "boxes"),
        (house(CHANCE, CHANCE | {"name": "chance "}), "twin-boxes", "name"),
        (house(rolls=0), "out-of-range", "rolls"),
        (house(rolls=6), "out-of-range", "rolls"),
        (house(upper_bonus=35), "key-alone", "upper_bonus"),
        (house(upper_target=63), "key-alone", "upper_target"),
        (house(upper_target=101, upper_bonus=35), "out-of-range", "upper_target"),
        (house(upper_target=63, upper_bonus=1001), "out-of-range", "upper_bonus"),
        (house(YACHT_BOX, yacht_bonus=1001), "out-of-range", "yacht_bonus"),
        (house(yacht_bonus=100), "no-yacht-box", "yacht_bonus"),
        (house(joker="free"), "no-yacht-box", "joker"),
        (house(YACHT_BOX, joker="wild"), "unknown-word", "joker"),
    ],
)
def test_a_faulty_rule_set_is_refused_by_its_key(data, code, key):
    error = refused(data)
    assert (error.code, error.facts["key"]) == (code, key)
    assert key in str(error)
    assert key in rules_fault(error)


@pytest.mark.parametrize("data", [[], "yatzy", None, house(7)])
def test_what_is_no_object_is_refused(data):
    assert "not a JSON object" in rules_fault(refused(data))


def test_keys_and_words_are_read_as_people_type_them():
    typed = {
        "Name": " House ",
        "ROLLS": 2.0,
        "Yacht Bonus": 10,
        "joker": "Free",
        "upper-target": None,
        "Boxes": [{"Name": "Yacht", "Alike": [5.0], "Scores": "ALL"}],
    }
    clean = house(YACHT_BOX | {"scores": "all"}, rolls=2, yacht_bonus=10, joker="free")
    assert rules_from_json(typed) is rules_from_json(clean)


def test_only_what_bears_on_play_tells_rule_sets_apart():
    def fingerprint(*boxes, **keys):
        return rules_from_json(house(*boxes, **keys)).fingerprint

    assert fingerprint(CHANCE) == fingerprint(CHANCE | {"name": "Luck"}, name="Other")
    assert fingerprint(YACHT_BOX) == fingerprint(YACHT_BOX | {"scores": 25, "times": 2})
    changes = {}, {"rolls": 2}, {"joker": "free"}, {"joker": "forced"}, {"yacht_bonus": 1}
    assert len({fingerprint(YACHT_BOX, **change) for change in changes}) == len(changes)


@pytest.mark.parametrize("joker", [True, False, "none"])
def test_a_joker_of_another_type_is_refused(joker):
    with pytest.raises(YachtError, match="joker must be a Joker"):
        replace(YACHT_DICE, joker=joker)


def test_a_free_joker_goes_anywhere_and_counts_once_its_upper_box_is_filled():
    free = replace(YACHT_DICE, joker=Joker.FREE)
    for card, straight in (({"yacht": 50}, 0), ({"yacht": 50, "fours": 12}, 40)):
        options = {option.box.id: option.points for option in sheet_of(card, free).options((4,) * 5)}
        assert (len(options), options["large-straight"], options["ones"]) == (13 - len(card), straight, 0)


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        (YACHT, "yacht"),
        (YACHT_DICE, "yacht-dice"),
        (RULES["yatzy"], "yatzy"),
        *((odd(name), rules_to_json(odd(name))) for name in ODD),
    ],
    ids=["yacht", "yacht-dice", "yatzy", *ODD],
)
def test_a_record_is_written_in_the_newest_format(rules, field):
    data = record_to_json(record := played(rules))
    assert (data["format"], data["rules"]) == (2, field)
    assert record_from_json(data) == record


def test_a_record_with_faulty_rules_names_the_box():
    data = record_to_json(played(odd("one-box"))) | {"rules": house(CHANCE | {"times": 0})}
    with pytest.raises(RecordError, match=r"'rules'.*box 1 \('Chance'\).*'times'"):
        record_from_json(data)


def test_boxes_and_rules_are_still_made_from_scoring_functions():
    sixes = Box("Sixes", Family.UPPER, lambda dice: 6 * dice.count(6), 6)
    five = Box("Five alike", Family.YACHT, lambda dice: 50 * (len(set(dice)) == 1), fixed=50)
    odds = Box("All odd", Family.HOUSE, lambda dice: 20 * all(face % 2 for face in dice), fixed=20)
    rules = Rules("Old style", (sixes, five, odds), 12, 35, 100, Joker.FORCED)
    assert (rules.id, odds.id, rules.yacht_index) == ("old-style", "all-odd", 1)
    record = Record(rules, "harbour", (Player("You"),), (Roll(), Score("sixes")))
    assert record.state.sheet.total == 12 + 35
    (joker,) = Sheet(rules, (0, 50, None)).options((2,) * 5)
    assert (joker.points, joker.gain) == (20, 120)
    with pytest.raises(RulesError, match="scores by a function"):
        rules_to_json(rules)
