"""The moves that let a game go as it does on paper, and head starts."""

from random import Random

import pytest

import ai
from build_scripts.gallery.games import play
from engine import RULES, YACHT_DICE, Player, Record, RecordError, record_from_json, record_to_json
from engine.replay import outcome_of
from tests.support import random_move


def pad(*moves, names="AB", rules="yacht-dice", **keys):
    players = [{"name": name} if isinstance(name, str) else name for name in names]
    return record_from_json({"format": 3, "rules": rules, "players": players, "moves": list(moves), **keys})


def seats_to_move(record):
    return [step.seat for step in record.steps()] + [record.state.seat]


def test_someone_who_joins_late_catches_up_and_then_takes_turns():
    ones = ["write ones 1"] * 2
    twos = ["write twos 2"] * 2
    record = pad(*ones, *twos, "join 3", "write ones 3", "write twos 4", "write sixes 6", names="ABC")
    assert seats_to_move(record) == [0, 1, 0, 1, 2, 2, 0, 1]
    assert (record.states[0].away, record.state.away, record.outcome.totals) == ({2}, set(), (9, 3, 7))


def test_a_turn_out_of_order_leaves_the_others_theirs():
    record = pad("seat 2", "dice 1 2 3 4 6", "score ones", "write ones 2", "write ones 3", names="ABC")
    assert (record.outcome.totals, record.state.seat) == ((2, 1, 3), 0)


def test_a_round_that_was_written_in_any_order_is_followed_by_the_first_seat():
    assert pad("write ones 1", "seat 3", "write ones 2", "write ones 3", names="ABC").state.seat == 0


def test_the_game_ends_without_someone_who_left_and_they_come_last():
    zeros = [f"write {box.id} 0" for box in YACHT_DICE.boxes]
    record = pad("write yacht 50", "leave 1", *zeros)
    assert (record.outcome.finished, record.outcome.totals, record.ranks) == (True, (50, 0), (2, 1))
    assert record.outcome.yachts == (1, 0)


def test_points_with_no_dice_win_the_bonus_and_make_a_later_joker():
    uppers = ["write sixes 30", "write fives 25", "write fours 8"]
    record = pad(*uppers, "write yacht 50", "dice 6 6 6 6 6", "score large-straight", names="A")
    assert record.state.sheet.total == 63 + 35 + 50 + 40 + 100


def test_a_turn_with_no_dice_is_not_graded_and_does_not_flatter_accuracy():
    bad_turn = ["dice 6 6 6 6 6", "score ones"]
    rest = [f"write {box.id} 0" for box in YACHT_DICE.boxes[1:]]
    (review,) = ai.review_game(YACHT_DICE, 1, pad(*bad_turn, *rest, names="A").steps())
    assert (len(review.decisions), review.accuracy) == (1, 0)
    assert review.start + review.luck - review.lost == pytest.approx(0)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["write full-house 24"], "no dice score 24 in Full house"),
        (["write ones 1", "seat 1", "write ones 2"], "already filled"),
        (["write ones"], "a box and its points"),
        (["write ones -1"], "a box and its points"),
        (["dice 1 1 1 1 1", "write ones 5"], "has its dice already"),
        (["dice 1 1 1 1 1", "seat 2"], "has its dice already"),
        (["seat 3"], "no seat 3"),
        (["join 0"], "no seat 0"),
        (["seat two"], "number of a seat"),
        (["leave 2", "seat 2"], "not at the table"),
        (["leave 2", "leave 1"], "last player"),
        (["join 1", "join 2"], "nobody begins"),
        (["join 2", "join 2"], "at the table already"),
        (["roll", "score chance", "write ones 1"], "not both"),
        (["roll", "score chance", "seat 1"], "not both"),
        (["write ones 1", "roll"], "not both"),
    ],
)
def test_an_impossible_move_is_refused_with_its_cause(moves, cause):
    with pytest.raises(RecordError, match=cause):
        pad(*moves, seed="s")


@pytest.mark.parametrize("points", [-1, 10_000, "ten", 1.5, True])
def test_a_bad_head_start_is_refused(points):
    with pytest.raises(RecordError, match="head_start"):
        pad("write ones 1", names=[{"name": "A", "head_start": points}])


def test_the_answer_to_a_challenge_has_no_head_start():
    sent = play(YACHT_DICE, "s", [Player("Ann")])
    answer = record_to_json(Record(YACHT_DICE, "s", (Player("Ben"),), challenge=sent))
    assert record_from_json(answer).challenge.moves == sent.moves
    with pytest.raises(RecordError, match="answered with no head start"):
        record_from_json(answer | {"format": 3, "players": [{"name": "Ben", "head_start": 10}]})


def test_a_head_start_counts_for_the_place_and_not_for_the_sheet():
    record = pad("write chance 10", "write chance 30", names=[{"name": "A", "head_start": 25}, "B"])
    assert (record.outcome.totals, record.outcome.ranks) == ((10, 30), (2, 1))
    assert (record.finals, record.ranks, record.state.ranks) == ((35, 30), (1, 2), (1, 2))


def test_the_chance_to_win_counts_a_head_start():
    state = pad(names=[{"name": "A", "head_start": 100}, "B"], seed="s").state
    assert ai.win_chance(state.position, state.other_sheets) > 0.85


def test_only_a_record_that_needs_format_3_is_written_in_it():
    assert record_to_json(pad("dice 1 1 1 1 1", "score ones"))["format"] == 2
    for record in (
        pad("write ones 5"),
        pad("roll", seed="s", names=[{"name": "A", "head_start": 1}]),
        pad("roll", seed="s", set_aside="2026-12-25T10:00+00:00"),
    ):
        data = record_to_json(record)
        assert (data["format"], record_from_json(data)) == (3, record)


def test_a_late_arrival_changes_nobody_elses_dice():
    turns = ["roll", "score chance"]
    plain = pad(*turns * 2, "roll", seed="s")
    joined = pad(*turns * 2, "join 3", *turns, "roll", seed="s", names="ABC")
    assert (joined.state.seat, joined.state.dice) == (0, plain.state.dice)


@pytest.mark.parametrize("rules", RULES)
def test_the_quick_and_the_slow_outcome_agree(rules):
    rng = Random(rules)
    record = pad(seed="s", rules=rules)
    while not record.state.finished:
        record = record.play(random_move(record.state, rng))
    assert record.outcome == outcome_of(record.states, record.moves)
