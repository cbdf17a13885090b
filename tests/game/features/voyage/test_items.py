"""What each one-use item does, when it is refused, and the chance that it is said to give."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from engine import FACES, IllegalMoveError, Roll, Score
from game.features.voyage.model import stock
from game.features.voyage.model.moves import Plain, Use
from game.features.voyage.model.odds import at_once, chance_from, weigh_items
from tests.game.features.voyage.charts import ITEMS, at_port, choosing, shopping

BLANK = (None,) * 4
ONLY_CHANCE = (10, 12, 30, None)
FULL = (10, 12, 30, 8)
DICE = (1, 3, 3, 5, 6)


def holding(item, points=ONLY_CHANCE, dice=DICE, rolls_left=0, goal=75, **changes):
    return at_port(points, goal, dice, rolls_left, items=[item], **changes)


def test_these_tests_have_every_item_that_is_sold():
    assert {item.id: item.effect for item in stock.ITEMS} == {item.id: item.effect for item in ITEMS.values()}


@pytest.mark.parametrize(
    ("item", "faces"),
    [
        ("boathook", ["2", "24", "24", "46", "5"]),
        ("mirror", ["6", "4", "4", "2", "1"]),
        ("paint-pot", ["23456", "12456", "12456", "12346", "12345"]),
        ("twin-shells", ["356", "156", "156", "136", "135"]),
    ],
)
def test_an_item_turns_one_die_to_the_faces_that_it_allows_and_changes_nothing_else(item, faces):
    stage = holding(item, rolls_left=1)
    turns = [(place, int(face)) for place, each in enumerate(faces, 1) for face in each]
    assert set(stage.uses) == {Use(item, f"{place} {face}") for place, face in turns}
    for place, face in turns:
        used = stage.after(Use(item, f"{place} {face}"))
        dice = tuple(face if each == place else old for each, old in enumerate(DICE, 1))
        assert (used.game, used.goal, used.build.items) == (replace(stage.game, dice=dice), 75, ())


def test_a_gust_gives_one_more_roll_of_the_same_dice():
    used = holding("gust").after(Use("gust"))
    assert (used.game.dice, used.game.rolls_left) == (DICE, 1)
    rolled = used.after(Roll(frozenset({4, 5})))
    assert rolled.game.dice[3:] == (5, 6)
    with pytest.raises(IllegalMoveError):
        rolled.after(Roll())


def test_a_bottle_starts_the_turn_again_and_keeps_the_sheet():
    stage = holding("bottle")
    game = stage.after(Use("bottle")).game
    assert (game.dice, game.rolls_left, game.sheet) == ((), 3, stage.game.sheet)


def test_a_sponge_wipes_any_filled_box_and_leaves_the_dice():
    stage = holding("sponge")
    assert [use.target for use in stage.uses] == ["fives", "three-of-a-kind", "small-straight"]
    wiped = stage.after(Use("sponge", "fives"))
    assert (wiped.game.sheet.points, wiped.game.dice) == ((None, 12, 30, None), DICE)
    assert wiped.after(Score("fives")).game.sheet.total == 47


def test_a_spyglass_lowers_the_goal_of_this_try_alone():
    used = holding("spyglass", goal=75).after(Use("spyglass"))
    assert (used.goal, used.after(Plain.MOOR).goal) == (68, used.port.goal)


def test_a_conch_doubles_the_highest_box():
    stage = holding("conch", goal=82)
    assert list(stage.uses) == [Use("conch", "small-straight")]
    used = stage.after(Use("conch", "small-straight"))
    assert (used.game.sheet.points, used.made) == ((10, 12, 60, None), True)


def test_an_item_is_used_up_and_the_others_are_kept_even_after_a_miss():
    used = at_port(ONLY_CHANCE, 75, DICE, 0, items=["gust", "bottle"]).after(Use("gust"))
    assert used.after(Plain.MOOR).build.items == (ITEMS["bottle"],)


@pytest.mark.parametrize(
    ("points", "dice", "rolls_left", "usable"),
    [
        (BLANK, (), 3, {"spyglass"}),
        (BLANK, DICE, 2, set(ITEMS) - {"gust", "sponge", "conch"}),
        ((0, None, None, None), (), 3, {"spyglass", "sponge"}),
        (ONLY_CHANCE, DICE, 0, set(ITEMS)),
        (ONLY_CHANCE, (4,) * 5, 0, set(ITEMS) - {"twin-shells"}),
        (FULL, (), 3, {"spyglass", "sponge", "conch"}),
        ((10, 20, 30, 15), (), 3, set()),
        ((25, 20, 30, None), DICE, 0, set()),
    ],
    ids=["start", "first roll", "a zero", "last roll", "five alike", "full", "made", "made early"],
)
def test_an_item_is_refused_where_it_could_do_nothing(points, dice, rolls_left, usable):
    assert {use.item for item in ITEMS for use in holding(item, points, dice, rolls_left).uses} == usable


@pytest.mark.parametrize(
    ("stage", "use"),
    [
        (holding("gust"), Use("bottle")),
        (holding("gust"), Use("gust", "1 2")),
        (holding("mirror"), Use("mirror")),
        (holding("mirror"), Use("mirror", "1 5")),
        (holding("paint-pot"), Use("paint-pot", "6 1")),
        (holding("sponge"), Use("sponge", "chance")),
        (choosing(items=["spyglass"], goal=99), Use("spyglass")),
        (shopping(0, items=["spyglass"], goal=99), Use("spyglass")),
    ],
)
def test_a_use_that_is_not_on_offer_is_illegal(stage, use):
    with pytest.raises(IllegalMoveError):
        stage.after(use)


@pytest.mark.parametrize("use", [Use("gust"), Use("bottle"), Use("sponge", "chance")], ids=str)
def test_the_rolls_that_an_item_gives_repeat_no_earlier_dice(use):
    same = Counter()
    for seed in range(40):
        stage = holding(use.item, BLANK, (), 3, goal=500)
        stage = replace(stage, game=replace(stage.game, seed=str(seed)))
        earlier = [(stage := stage.after(Roll())).game.dice for _ in range(3)]
        stage = (stage.after(Score("chance")) if use.target else stage).after(use)
        while stage.game.rolls_left:
            stage = stage.after(Roll())
            same.update(a == b for dice in earlier for a, b in zip(dice, stage.game.dice, strict=True))
    assert same[True] / same.total() == pytest.approx(1 / 6, abs=0.05)


SCORERS = {
    "fives": lambda dice: 5 * dice.count(5),
    "three-of-a-kind": lambda dice: sum(dice) * (max(map(dice.count, dice)) >= 3),
    "small-straight": lambda dice: 30 * any({n, n + 1, n + 2, n + 3} <= set(dice) for n in (1, 2, 3)),
    "chance": sum,
}


@cache
def throws(count):
    return Counter(tuple(sorted(each)) for each in product(FACES, repeat=count))


@cache
def after_keeping(keep, rolls, box, need):
    ways = throws(5 - len(keep))
    chances = (n * best(tuple(sorted(keep + new)), rolls - 1, box, need) for new, n in ways.items())
    return sum(chances) / ways.total()


@cache
def best(dice, rolls, box, need):
    """Return the chance of scoring enough in one box, by trying every keep and every throw."""
    if not dice:
        return after_keeping((), rolls, box, need)
    if SCORERS[box](dice) >= need or not rolls:
        return float(SCORERS[box](dice) >= need)
    return max(after_keeping(keep, rolls, box, need) for n in range(5) for keep in combinations(dice, n))


def turned(target):
    place, face = map(int, target.split())
    return tuple(sorted((*DICE[: place - 1], face, *DICE[place:])))


def with_one_die_turned(target):
    return best(turned(target), 1, "chance", 24)


def with_one_box_wiped(box):
    return best((), 3, box, 75 - sum(FULL) + dict(zip(SCORERS, FULL, strict=True))[box])


BRUTE_FORCE = {
    **{
        item: (holding(item, rolls_left=1, goal=76), with_one_die_turned)
        for item in ("boathook", "mirror", "paint-pot", "twin-shells")
    },
    "gust": (holding("gust", goal=76), lambda _: best(DICE, 1, "chance", 24)),
    "bottle": (holding("bottle", goal=76), lambda _: best((), 3, "chance", 24)),
    "spyglass": (holding("spyglass", rolls_left=1, goal=84), lambda _: best(DICE, 1, "chance", 24)),
    "conch": (holding("conch", rolls_left=1, goal=106), lambda _: best(DICE, 1, "chance", 24)),
    "sponge": (holding("sponge", FULL, (), 3), with_one_box_wiped),
}


@pytest.mark.parametrize("item", ITEMS)
def test_an_items_stated_chances_are_those_that_brute_force_finds(item):
    stage, expected = BRUTE_FORCE[item]
    stated = at_once(weigh_items(stage))
    assert stated == pytest.approx({use: expected(use.target) for use in stated}, abs=1e-5)
    assert next(iter(stated.values())) == pytest.approx(
        max(expected(use.target) for use in stage.uses), abs=1e-5
    )
    assert any(0 < chance < 1 for chance in stated.values())


def test_a_ports_own_chance_counts_no_item():
    stage = holding("paint-pot", rolls_left=1, goal=76)
    assert at_once(chance_from(stage.game.position, 76)) == pytest.approx(
        best(DICE, 1, "chance", 24), abs=1e-5
    )


def test_twin_dice_are_offered_once():
    assert [use.target for use in at_once(weigh_items(holding("mirror")))] == ["1 6", "2 4", "4 2", "5 1"]
