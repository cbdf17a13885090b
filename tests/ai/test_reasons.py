"""The reasons given for moves, and the chances that they state."""

import re
from functools import cache
from itertools import combinations, product

import pytest

import ai
from ai.english import percent
from engine import FACES, RULES, YACHT_DICE, Position, Sheet
from tests.ai.samples import slow_except
from tests.support import cases, only_open, position, sheet_of

COUNTS = {"three": 3, "four": 4, "five": 5}


@cache
def throws(keep):
    return [tuple(sorted(keep + thrown)) for thrown in product(FACES, repeat=5 - len(keep))]


@cache
def brute_force(sheet, box, at_least, keep, rolls_left):
    """Return the chance of a goal, by trying every throw of the dice and every keep after it."""
    return sum(worth(sheet, box, at_least, dice, rolls_left - 1) for dice in throws(keep)) / len(throws(keep))


@cache
def worth(sheet, box, at_least, dice, rolls_left):
    if any(option.box is box and option.points >= at_least for option in sheet.options(dice)):
        return 1
    keeps = {keep for size in range(5) for keep in combinations(dice, size)} if rolls_left else ()
    return max((brute_force(sheet, box, at_least, keep, rolls_left) for keep in keeps), default=0)


def stated_goal(sheet, text):
    """Read a goal back out of the sentence that a player sees."""
    amount, name = re.fullmatch(r"(?:(\d+|three|four|five) (?:or more )?(?:in )?)?(.+)", text).groups()
    box = next(box for box in sheet.open_boxes if box.name == name)
    return box, COUNTS[amount] * box.face if box.face else int(amount or 1)


POSITIONS = [
    Position(
        sheet_of(case["card"], RULES[case["rules"]], case["yacht_bonus"]),
        tuple(case["dice"]),
        case["rolls_left"],
    )
    for case in cases("hints")
    if case["rolls_left"]
] + [position(sheet_of({"yacht": 50}), "66661", 2), position(only_open("full-house", yacht=50), "33331", 1)]


@pytest.mark.parametrize("at", slow_except([*POSITIONS[::3], *POSITIONS[-2:]], among=POSITIONS))
def test_every_stated_chance_matches_brute_force(at):
    for choice in ai.rank(at):
        if choice.option:
            continue
        text = ai.explain(at, choice)
        safe = re.match(r"(.+) is safe", text)
        chase = re.search(r"Chase (.+): (.+) this turn", text)
        assert safe or chase or text.startswith("No open box")
        if chase:
            chance = brute_force(at.sheet, *stated_goal(at.sheet, chase[1]), choice.keep, at.rolls_left)
            assert chase[2] in (percent(chance - 1e-12), percent(chance + 1e-12))
            assert any(goal.chance == pytest.approx(chance, abs=1e-9) for goal in ai.goals(at, choice.keep))
        if safe:
            box = next(box for box in at.sheet.open_boxes if box.name == safe[1])
            assert brute_force(at.sheet, box, 1, choice.keep, 1) == 1


def test_a_pair_is_not_said_to_chase_chance():
    at = position(Sheet.blank(YACHT_DICE), "23455", 1)
    assert "Fives" in ai.explain(at, next(choice for choice in ai.rank(at) if choice.keep == (5, 5)))


def test_rounding_never_claims_a_certainty():
    shown = [percent(chance) for chance in (0, 0.0004, 0.0463, 0.5556, 0.996, 1)]
    assert shown == ["0%", "under 0.1%", "4.6%", "56%", "over 99%", "100%"]


@pytest.mark.parametrize(
    ("sheet", "dice", "box", "reason"),
    [
        (
            Sheet.blank(YACHT_DICE),
            "66661",
            "sixes",
            "Beats the bonus pace of three Sixes by 6 and keeps Four of a kind open.",
        ),
        (
            sheet_of({"ones": 1}),
            "22135",
            "twos",
            "Misses the bonus pace of three Twos by 2 and keeps Chance open.",
        ),
        (only_open("fours", fives=25, sixes=30), "44123", "fours", "Wins the 35-point bonus."),
        (only_open("fours", fives=25, sixes=30), "41123", "fours", "Puts the bonus out of reach."),
        (only_open("yacht", "chance"), "41123", "yacht", "Gives up any Yacht bonus and keeps Chance open."),
        (only_open("chance", yacht=50), "11111", "chance", "Earns the 100-point Yacht bonus."),
        (only_open("chance"), "11112", "chance", "Fills the last box."),
    ],
)
def test_reasons_for_boxes(sheet, dice, box, reason):
    at = position(sheet, dice, 0)
    assert ai.explain(at, next(choice for choice in ai.rank(at) if choice.option.box.id == box)) == reason
