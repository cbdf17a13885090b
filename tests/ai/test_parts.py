"""A move's value in parts, and one move against another."""

from random import Random

import numpy as np
import pytest

import ai
from ai.lattice import KEEPS, ROLLS, throw
from ai.parts import written
from engine import RULES, YACHT_DICE, Position, Sheet, YachtError, rules_from_json
from tests.ai.plain_solver import plain_average
from tests.ai.samples import slow_except
from tests.rule_sets import ODD, odd, random_rule_file
from tests.support import cases, only_open, played, position, sheet_of

FIRST_THROW = throw(np.eye(len(KEEPS))[0])


def keeping(at, faces):
    return next(choice for choice in ai.rank(at) if not choice.option and choice.keep == faces)


def scoring(at, box):
    return next(choice for choice in ai.rank(at) if choice.option and choice.option.box.id == box)


def turn_parts(sheet):
    """Average the parts of the best move over every first roll."""
    firsts = [Position(sheet, dice, sheet.rules.rolls - 1) for dice in ROLLS]
    return ai.Parts(*FIRST_THROW @ [ai.parts_of(at, ai.rank(at)[0]) for at in firsts])


@pytest.mark.parametrize("case", cases("bonus-chances"))
def test_known_chances_of_the_bonus(case):
    sheet = sheet_of(case["card"], RULES[case["rules"]], case["yacht_bonus"])
    at = Position(sheet, tuple(case["dice"]), case["rolls_left"])
    for move in case["moves"]:
        choice = scoring(at, move["box"]) if "box" in move else keeping(at, tuple(move["keep"]))
        assert ai.parts_of(at, choice).bonus_chance == pytest.approx(move["bonus_chance"], abs=0.001)


@pytest.mark.parametrize("seed", [*slow_except(range(10), among=range(40)), *ODD, "yacht", "yacht-dice"])
def test_the_parts_add_up_in_any_rules(seed):
    """Check that a move's parts add up to its value, and that after a box they match the next turn's."""
    rules = RULES.get(seed) or (odd(seed) if seed in ODD else rules_from_json(random_rule_file(Random(seed))))
    positions = [state.position for state in played(rules, str(seed)).states if state.dice]
    for at in positions:
        for choice in ai.rank(at):
            now, chance, later = ai.parts_of(at, choice)
            total = written(at.sheet) + now + rules.upper_bonus * chance + later
            assert total == pytest.approx(choice.expected, abs=1e-9)
            assert 0 <= chance <= bool(rules.upper_bonus)
            assert chance == 1 or not at.sheet.upper_bonus
            assert now >= 0 and later > -0.01
            assert at.sheet.turns_left > 1 or later == pytest.approx(0, abs=0.001)
            assert not choice.option or now == choice.option.points + choice.option.yacht_bonus
    at = positions[0]
    choice = next(choice for choice in ai.rank(at) if choice.option)
    if (after := at.sheet.write(choice.option.box.id, at.dice)).turns_left:
        parts = ai.parts_of(at, choice)
        following = turn_parts(after)
        assert parts.bonus_chance == pytest.approx(following.bonus_chance, abs=0.002)
        assert parts.later == pytest.approx(
            following.now + following.later, abs=0.002 * rules.upper_bonus + 0.01
        )


@pytest.mark.parametrize("seed", slow_except(range(9), among=range(60)))
def test_the_chance_of_the_bonus_is_what_a_larger_bonus_would_add(seed):
    """Check the chance against the slope of the plain solver's average as the bonus changes.

    Where moves tie, the slopes on the two sides differ, and the chance lies between them.
    """
    data = random_rule_file(Random(seed), most_boxes=3) | {
        "upper_target": 4 + seed % 20,
        "upper_bonus": 1 + seed,
    }
    below, here, above = (plain_average(data | {"upper_bonus": 1 + seed + by}) for by in (-1e-4, 0, 1e-4))
    chance = turn_parts(Sheet.blank(rules_from_json(data))).bonus_chance
    assert (here - below) / 1e-4 - 0.001 <= chance <= (above - here) / 1e-4 + 0.001


def test_perfect_play_wins_the_bonus_in_68_games_of_100():
    assert turn_parts(Sheet.blank(YACHT_DICE)).bonus_chance == pytest.approx(0.6812, abs=0.0001)


def test_the_comparison_of_the_mock_up():
    at = position(Sheet.blank(YACHT_DICE), "44244", 0)
    found = ai.compare(at, scoring(at, "fours"), scoring(at, "four-of-a-kind"))
    assert found.move.parts == pytest.approx((16, 0.87, 214.7), abs=0.05)
    assert found.other.parts == pytest.approx((18, 0.64, 213.0), abs=0.05)
    assert (found.decider, found.second) == (ai.Part.BONUS, ai.Part.NOW)
    assert sum(found.leads.values()) == pytest.approx(found.lead) == pytest.approx(7.51, abs=0.005)


def test_a_cause_has_the_true_chances():
    at = position(only_open("large-straight", "yacht"), "23455", 1)
    found = ai.compare(at, keeping(at, (2, 3, 4, 5)), keeping(at, (3, 4, 5)))
    assert (found.cause.box.id, found.cause.chances) == ("large-straight", pytest.approx((1 / 3, 1 / 9)))


def test_a_box_that_a_keep_has_made_is_never_said_to_be_missed():
    at = position(Sheet.blank(YACHT_DICE), "12346", 2)
    cause = ai.compare(at, keeping(at, (1, 2, 3, 4)), keeping(at, (2, 3, 4))).cause
    assert not cause or cause.box.id != "small-straight"


def test_a_choice_from_another_position_is_refused():
    at, elsewhere = (position(Sheet.blank(YACHT_DICE), dice, 1) for dice in ("12346", "66666"))
    for wrong in (*ai.rank(elsewhere)[:2], "roll"):
        with pytest.raises(YachtError, match="other"):
            ai.compare(at, ai.rank(at)[0], wrong)
    with pytest.raises(YachtError, match="choice"):
        ai.parts_of(at._replace(rolls_left=0), keeping(at, (6,)))
