"""Public calls accept a loose argument, or raise an error that names it."""

from random import Random

import pytest

import ai
import engine
from engine import YACHT, IllegalMoveError, Player, Position, Record, Roll, Sheet, YachtError, apply, new_game
from tests.support import played

START = new_game(YACHT, "x")
ROLLED = apply(START, Roll())
OVER = played(YACHT).state
SEVEN = Position(Sheet.blank(YACHT), (1, 2, 3, 4, 7), 1)


def test_rules_and_moves_can_be_given_as_text_and_a_state_for_its_position():
    assert new_game("yacht", "x") == START
    assert apply(START, "roll") == ROLLED
    assert Record("Yacht", "x", (Player("A"),)).play("roll").state == ROLLED
    assert engine.parse_card("yacht", "ones=3").rules is Sheet.blank("yacht").rules is YACHT
    assert ai.perfect_average("yacht") == ai.perfect_average(YACHT)
    assert ai.grade(ROLLED, "score choice") == ai.grade(ROLLED.position, engine.Score("choice"))
    assert ai.best_move(ROLLED) == ai.best_move(ROLLED.position)


CALLS = [
    (lambda: new_game("poker", "x"), "rules"),
    (lambda: new_game(None, "x"), "rules"),
    (lambda: new_game(YACHT, "x", "2"), "seats"),
    (lambda: apply(START, 3), "move"),
    (lambda: apply(START, Roll), "move"),
    (lambda: apply(START.position, Roll()), "state"),
    (lambda: apply(ROLLED, Roll(3)), "held"),
    (lambda: engine.parse_dice(23455), "text"),
    (lambda: engine.parse_move(None), "text"),
    (lambda: engine.parse_card(YACHT, {"ones": 3}), "text"),
    (lambda: SEVEN.sheet.options(SEVEN.dice), "dice"),
    (lambda: SEVEN.sheet.write("choice", "23455"), "dice"),
    (lambda: ai.rank(SEVEN), "dice"),
    (lambda: ai.best_move(SEVEN._replace(dice=(1, 2, 3))), "dice"),
    (lambda: ai.win_chance(SEVEN, [SEVEN.sheet]), "dice"),
    (lambda: ai.choose_move("gentle", SEVEN, (), Random()), "dice"),
    (lambda: ai.rank(ROLLED.position._replace(rolls_left=5)), "rolls_left"),
    (lambda: ai.rank(ROLLED.sheet), "position"),
    (lambda: ai.best_move(OVER.position), "position"),
    (lambda: ai.choose_move("pip", OVER.position, (), Random()), "position"),
    (lambda: ai.rank_to_win(START.position, [START.sheet]), "position"),
    (lambda: ai.win_chance(ROLLED.position, [200]), "others"),
    (lambda: ai.choose_move("nobody", START.position, (), Random()), "player"),
    (lambda: ai.explain(ROLLED.position, Roll()), "choice"),
    (lambda: ai.expected_total(ROLLED), "sheet"),
    (lambda: ai.review_game(YACHT, 0, played(YACHT).steps()), "seats"),
]


@pytest.mark.parametrize(("call", "argument"), CALLS, ids=[argument for _, argument in CALLS])
def test_a_bad_argument_is_named(call, argument):
    with pytest.raises(YachtError, match=argument):
        call()


def test_an_illegal_move_is_not_graded():
    with pytest.raises(IllegalMoveError, match="no rolls are left"):
        ai.grade(ROLLED.position._replace(rolls_left=0), Roll())
