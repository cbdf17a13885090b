"""The computer players: how strong each is, and the moves that none may make."""

from functools import cache
from itertools import product
from random import Random
from statistics import fmean, stdev

import pytest

import ai
from engine import RULES, YACHT, YACHT_DICE, Order, Roll, Score, Sheet, State, apply
from game.session.computer import computer_move
from tests.ai.samples import slow
from tests.support import only_open, played, position, sheet_of


@cache
def reviews(player, games, rules=YACHT_DICE):
    records = (played(rules, f"{player}-{number}", by=player) for number in range(games))
    return [ai.review_game(rules, 1, record.steps())[0] for record in records]


def average(games):
    """Estimate a player's mean score without the luck, which averages zero and only adds noise."""
    return fmean(game.start - game.lost for game in games)


@pytest.mark.parametrize(("count", "margin"), [(80, 3.5), slow(400, 0)])
def test_pip_averages_221_to_225_and_mostly_makes_the_best_move(count, margin):
    """Check Pip's average, allowing the small sample a margin of three standard errors."""
    games = reviews("pip", count)
    assert 221 - margin <= average(games) <= 225 + margin
    assert fmean(not decision.grade.lost for game in games for decision in game.decisions) >= 0.75


@pytest.mark.parametrize("count", [20, slow(300)])
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_perfect_player_loses_nothing_and_meets_its_table(rules, count):
    games = reviews("perfect", count, rules)
    assert max(game.lost for game in games) == 0
    lucks = [game.total - game.start for game in games]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


@pytest.mark.parametrize(("count", "margin"), [(80, 5.5), slow(300, 0)])
def test_the_gentle_rival_averages_about_170(count, margin):
    """Check the gentle rival's average, allowing the small sample a margin of three standard errors."""
    assert 166 - margin <= average(reviews("gentle", count)) <= 175 + margin


@pytest.mark.parametrize(("yacht_dice_games", "yacht_games"), [(80, 15), slow(400, 60)])
def test_pip_never_lapses_into_a_zero(yacht_dice_games, yacht_games):
    for game in [*reviews("pip", yacht_dice_games), *reviews("pip", yacht_games, YACHT)]:
        for _, (choice, _, lost), _ in game.decisions:
            assert not (lost and choice.option and not choice.option.gain)


@pytest.mark.parametrize(
    ("sheet", "dice"),
    [
        (Sheet.blank(YACHT_DICE), "11111"),
        (Sheet.blank(YACHT_DICE), "62345"),
        (sheet_of({"yacht": 50, "twos": 4}), "22222"),
        (Sheet.blank(YACHT), "12345"),
        (Sheet.blank(YACHT), "66666"),
    ],
)
def test_pip_never_breaks_up_a_yacht_or_a_long_straight(sheet, dice):
    for rolls_left, seed in product(range(3), range(40)):
        move = ai.choose_move("pip", position(sheet, dice, rolls_left), (), Random(seed))
        assert sheet.option(move.box, position(sheet, dice, 0).dice).gain >= 30


@pytest.mark.parametrize("player", ai.PLAYERS)
def test_with_only_yacht_open_the_odd_die_is_rolled(player):
    for seed in range(40):
        move = ai.choose_move(player, position(only_open("yacht"), "66662", 1), (), Random(seed))
        assert move == Roll(frozenset({1, 2, 3, 4}))


@pytest.mark.parametrize("player", ai.PLAYERS)
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_with_one_box_open_every_move_is_legal(player, rules):
    last_boxes = rules.boxes[-1:] if rules.order is Order.DOWN else rules.boxes
    for box, seed in product(last_boxes, range(5)):
        state = State(str(seed), (only_open(box.id, rules=rules),), 0, (6, 1, 3, 1, 4), 2)
        while not state.finished:
            move = computer_move(player, state)
            state = apply(state, move)
        assert move == Score(box.id)


def held(player, at, seed=0):
    """Return the faces that a player keeps, in rising order."""
    move = ai.choose_move(player, at, (), Random(seed))
    return "".join(sorted(str(at.dice[place - 1]) for place in move.held))


def due(box):
    """Return a sheet of Forced Yatzy that has come to a box."""
    rules = RULES["forced-yatzy"]
    return only_open(*(each.id for each in rules.boxes[rules.index(box) :]), rules=rules)


@pytest.mark.parametrize(
    ("sheet", "dice", "keep"),
    [
        (due("twos"), "26662", "22"),
        (due("sixes"), "66123", "66"),
        (due("small-straight"), "12336", "123"),
        (only_open("flush", rules=RULES["colours"]), "25511", "255"),
        (only_open("flush", "ones", rules=RULES["colours"]), "33441", "3344"),
        (only_open("colour-house", rules=RULES["colours"]), "66155", "166"),
    ],
)
def test_the_gentle_rival_collects_for_the_box_that_is_due_and_for_a_colour(sheet, dice, keep):
    assert held("gentle", position(sheet, dice, 2)) == keep


def test_in_a_forced_order_pip_is_never_tempted_by_a_later_box():
    assert {held("pip", position(due("twos"), "23455", 2), seed) for seed in range(40)} == {"2"}
    assert {held("pip", position(due("chance"), "11111", 2), seed) for seed in range(40)} == {""}


def test_a_resumed_game_gives_pip_no_second_try():
    record = played(seed="again", by="pip")
    backward = [computer_move("pip", state) for state in reversed(record.states[:-1])]
    assert tuple(reversed(backward)) == record.moves


def test_pip_may_break_up_five_in_a_row_once_the_top_straight_is_filled():
    at = position(sheet_of({"large-straight": 40}), "23456", 2)
    assert not at.sheet.is_made_hand(at.dice)
    assert any(isinstance(ai.choose_move("pip", at, (), Random(seed)), Roll) for seed in range(40))
