"""The ``yacht rules`` command, and rule files in the other commands."""

import json

import pytest

from engine import RULES, RulesError, record_to_json, rules_from_json, rules_to_json
from game.session.store.rule_files import MAX_RULE_FILE
from game.session.text.rule_errors import rules_fault
from tests.rule_sets import ODD, odd
from tests.support import played

ONE_BOX = ODD["one-box"] | {"name": "Zoë’s"}
TEXT = json.dumps(ONE_BOX, ensure_ascii=False, indent=1)


def test_the_list_has_the_built_in_rules_and_then_the_saved_ones(yacht, write, home):
    assert [row["id"] for row in yacht("rules", "--json")["rules"]] == list(RULES)
    yacht("rules", write(ONE_BOX))
    assert not home.exists()
    assert "--rules zoë’s" in yacht("rules", write(ONE_BOX), "--save")
    _yacht, _dice, yatzy, *_others, ours = yacht("rules", "--json")["rules"]
    assert yatzy == {"id": "yatzy", "name": "Yatzy", "average": pytest.approx(248.439989, abs=0.001)}
    assert ours == {"id": "zoë’s", "name": "Zoë’s", "average": pytest.approx(17.5)}
    assert yacht("rules").splitlines()[-1].split()[:3] == ["zoë’s", "Zoë’s", "17.50"]


def test_one_rule_set_is_printed_with_its_sheet(yacht):
    text = yacht("rules", "Club Yacht")
    assert [box.name for box in RULES["club-yacht"].boxes if box.name not in text] == []
    assert text.endswith("Perfect play averages 191.77.\n")
    assert yacht("rules", "club-yacht", "--json")["definition"] == rules_to_json(RULES["club-yacht"])


@pytest.mark.parametrize(
    ("rules", "facts"),
    [
        (
            "generala",
            ["or exactly 1 3 4 5 6: 20 points", "Full house +5", "once Generala has", "wins the game"],
        ),
        ("colours", ["in one colour", "all five added, plus 25", "55 at 71, 75 at 78", "are red diamonds"]),
        ("forced-yatzy", ["filled from the top", "add up to 42"]),
    ],
)
def test_the_rarer_keys_are_described(yacht, rules, facts):
    text = yacht("rules", rules)
    assert [fact for fact in facts if fact not in text] == []


CONTRADICTIONS = [
    ({"face": 1, "plus": 5}, "plus"),
    ({"face": 1, "served": 5}, "served"),
    ({"run": 4, "colour": True, "scores": 9}, "colour"),
    ({"alike": [2, 2, 1], "colour": True, "scores": 9}, "colour"),
    ({"any": [{"run": 5}], "scores": 9}, "any"),
    ({"any": [{"run": 5}, {}], "scores": 9}, "any"),
    ({"any": [{"run": 5}, {"alike": [4]}], "scores": "matched"}, "scores"),
    ({"alike": [5], "second_yacht": True, "scores": 9}, "second_yacht"),
    ({"second_yacht": True, "scores": 9}, "second_yacht"),
]


@pytest.mark.parametrize(("box", "key"), CONTRADICTIONS)
def test_a_contradiction_is_refused_with_the_box_and_the_key(refusal, write, box, key):
    data = ONE_BOX | {"boxes": [{"name": "Odd"} | box]}
    line = refusal("rules", write(data))
    assert "box 1 ('Odd')" in line
    assert f"'{key}'" in line
    with pytest.raises(RulesError) as caught:
        rules_from_json(data)
    in_the_window = rules_fault(caught.value)
    assert "Box 1, “Odd”" in in_the_window
    assert f"“{key}”" in in_the_window


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("scores", "Scores").replace("all", "ALL").encode(),
        TEXT.replace("ë", "e\N{COMBINING DIAERESIS}").encode(),
    ],
    ids=["clean", "bom", "utf-16", "utf-16-be", "crlf", "case", "decomposed"],
)
def test_a_rule_file_reads_alike_however_it_was_saved(yacht, write, data):
    result = yacht("rules", write(data), "--json")
    assert (result["definition"], result["average"]) == (ONE_BOX, pytest.approx(17.5))


@pytest.mark.parametrize(
    "command", ["rules", "play --rules", "simulate --rules", "hint --dice 12345 --rolls-left 0 --rules"]
)
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"name": ', "line 1"),
        (b" " * (MAX_RULE_FILE + 1), "limit of 1 MB"),
        (ONE_BOX | {"boxes": [{"name": "Six", "run": 6, "scores": 1}]}, "box 1 ('Six'): 'run'"),
    ],
    ids=["empty", "cut", "large", "no-dice-fit"],
)
def test_a_bad_rule_file_is_refused_before_any_solving(refusal, write, monkeypatch, command, data, cause):
    monkeypatch.setattr("ai.table.solve", None)
    line = refusal(*command.split(), write(data, "ours.json"))
    assert "ours.json" in line
    assert cause in line


def test_unknown_rules_are_refused_with_those_that_there_are(yacht, refusal, write):
    yacht("rules", write(ODD["one-box"]), "--save")
    assert "forced-yatzy, one-box" in refusal("rules", "poker")
    assert "needs a rule file" in refusal("rules", "--save")


def test_hints_and_simulations_take_a_file_or_a_saved_id(yacht, refusal, write):
    path = write(ODD["no-upper-boxes"])
    hint = "hint", "--dice", "11456", "--card", "yacht=0,two pairs=0", "--rolls-left"
    yacht("rules", path, "--save")
    for rules in (path, "No upper boxes"):
        best = yacht(*hint, 4, "--rules", rules, "--json")["moves"][0]
        assert (best["box"], best["points"], best["expected"]) == ("snake-eyes", 11, 11)
    assert "rolls" in refusal(*hint, 3, "--rules", "yatzy")
    run = yacht("simulate", "--rules", write(ONE_BOX), "--games", 400, "--seed", "s", "--json")
    assert run["mean"] == pytest.approx(17.5, abs=0.6)


def test_a_record_by_house_rules_needs_nothing_else(yacht, write):
    record = played(odd("awkward-names"))
    path = write(record_to_json(record))
    total = record.state.sheet.total
    assert yacht("replay", path, "--json")["players"][0]["total"] == total
    (player,) = yacht("review", path, "--json")["players"]
    assert player["start"] + player["luck"] - player["lost"] == pytest.approx(total)
    yacht("import", path)
    assert "Zoë’s {rules} %s'); --" in yacht("history")


def test_a_backup_carries_rule_sets(yacht, write, tmp_path, monkeypatch):
    backup = tmp_path / "backup.json"
    yacht("import", write(record_to_json(played(id="old"))))
    yacht("rules", write(ONE_BOX), "--save")
    assert yacht("export", backup, "--json")["rule_sets"] == 1
    assert json.loads(backup.read_bytes())["format"] == 2
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "elsewhere"))
    assert [yacht("import", backup, "--json")["rule_sets"] for _ in range(2)] == [1, 0]
    assert yacht("rules", "ZOE\N{COMBINING DIAERESIS}’s", "--json")["definition"] == ONE_BOX


def test_an_export_never_overwrites_the_only_copy_of_a_rule_set(yacht, write):
    backup = write({"format": 2, "games": [], "rule_sets": [ONE_BOX]})
    assert yacht("export", backup, "--json")["kept"].endswith("game.old-1.json")


def test_a_backup_with_a_bad_rule_set_imports_nothing(yacht, refusal, write):
    backup = {"format": 2, "games": [record_to_json(played())], "rule_sets": [ONE_BOX | {"rolls": 9}]}
    assert "entry 1 of 'rule_sets': 'rolls'" in refusal("import", write(backup))
    assert yacht("history", "--json")["games"] == []
