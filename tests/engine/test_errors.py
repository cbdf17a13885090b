"""The engine's errors."""

import ast
import pickle
from pathlib import Path

import pytest

import engine
from engine import YACHT_DICE, RecordError, Sheet, State, YachtError, apply, record_from_json
from tests.support import only_open, sheet_of

BLANK = Sheet.blank(YACHT_DICE)
SIXES = (6,) * 5


@pytest.mark.parametrize(
    ("sheet", "dice", "rolls_left", "move", "code"),
    [
        (only_open(), (), 3, "roll", "game-over"),
        (BLANK, (), 3, "score ones", "score-before-roll"),
        (BLANK, (), 3, "roll 1", "hold-before-roll"),
        (BLANK, SIXES, 0, "roll", "no-rolls-left"),
        (BLANK, SIXES, 1, "roll 1 2 3 4 5", "all-held"),
        (BLANK, SIXES, 1, "score choice", "unknown-box"),
        (sheet_of({"ones": 1}), SIXES, 1, "score ones", "box-filled"),
        (sheet_of({"yacht": 0}), SIXES, 1, "score ones", "joker-own-box"),
        (sheet_of({"yacht": 0, "sixes": 6}), SIXES, 1, "score ones", "joker-lower-box"),
    ],
)
def test_an_illegal_move_has_a_code(sheet, dice, rolls_left, move, code):
    with pytest.raises(YachtError) as caught:
        apply(State("x", (sheet,), 0, dice, rolls_left), move)
    assert caught.value.code == code


def test_a_records_error_keeps_the_code_and_facts_of_its_cause_even_when_pickled():
    with pytest.raises(RecordError) as caught:
        record_from_json({"format": 1, "rules": "poker"})
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.facts, str(error)) == ("unknown-rules", {"rules": "poker"}, str(caught.value))


def test_every_error_that_the_engine_makes_is_given_a_code():
    calls = [
        node
        for path in Path(engine.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "").endswith("Error")
    ]
    assert len(calls) > 30
    assert [ast.unparse(call) for call in calls if "code" not in [word.arg for word in call.keywords]] == []
