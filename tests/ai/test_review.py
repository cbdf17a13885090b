"""The review of a game: its luck, its lost points and its kinds of slip."""

from statistics import fmean, stdev

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import ai
from engine import RULES, YACHT_DICE, Player, record_from_json
from tests.ai.samples import slow
from tests.support import cases, played


def review(record):
    return ai.review_game(record.rules, len(record.players), record.steps())


@pytest.mark.parametrize("case", cases("games"))
def test_known_games(case):
    for ours, right in zip(review(record_from_json(case["record"])), case["players"], strict=True):
        assert (ours.lost, ours.luck) == pytest.approx((right["lost"], right["luck"]), abs=0.02)


def luck_by_hand(record, seat):
    """Sum what each roll changed, against the value of the keep that was made."""
    luck = 0
    for step in record.steps():
        if step.seat == seat and step.after.dice:
            kept = ai.grade(step.before, step.move).played.expected if step.before.dice else None
            luck += ai.rank(step.after)[0].expected - (kept or ai.expected_total(step.before.sheet))
    return luck


@pytest.mark.parametrize("examples", [15, slow(60)])
def test_luck_and_choices_account_for_the_score(examples):
    @settings(max_examples=examples)
    @given(st.sampled_from(list(RULES.values())), st.text(max_size=6), st.integers(1, 2))
    @example(YACHT_DICE, "j158", 1)
    def check(rules, seed, seats):
        record = played(rules, seed, players=(Player("P"),) * seats)
        for seat, (ours, sheet) in enumerate(zip(review(record), record.state.sheets, strict=True)):
            assert ours.luck == pytest.approx(luck_by_hand(record, seat), abs=0.01)
            assert ours.start + ours.luck - ours.lost == pytest.approx(sheet.total, abs=0.01)

    check()


def test_the_example_above_has_a_joker():
    assert played(YACHT_DICE, "j158", players=(Player("P"),)).state.sheet.yacht_bonus


@pytest.mark.parametrize("games", [20, slow(300)])
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_luck_averages_zero_however_badly_one_plays(rules, games):
    lucks = [review(played(rules, f"luck-{number}"))[0].luck for number in range(games)]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5


def test_an_unfinished_game_accounts_for_the_expected_score():
    record = played(moves=9, by="gentle")
    (ours,) = review(record)
    assert ours.total == record.state.sheet.total
    assert ours.expected == pytest.approx(ours.start + ours.luck - ours.lost)


def test_accuracy():
    assert [ai.accuracy(lost, 200) for lost in (0, 20, 300)] == [100, 90, 0]
