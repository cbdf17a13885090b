"""Playing a game: legal and illegal moves, ranks and undo."""

from copy import copy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import RULES, YACHT, YACHT_DICE, IllegalMoveError, Player, Record, Roll, Score, apply, new_game
from tests.support import cases, played, random_move

rule_sets = st.sampled_from(list(RULES.values()))
TABLE = {tuple(case["dice"]): case for case in cases("scoring")}
JOKER_POINTS = {"full-house": 25, "small-straight": 30, "large-straight": 40}


def total_by_hand(rules, entries):
    """Add up (box, dice) entries from the independent scoring table."""
    ids = [box.id for box in rules.boxes]
    card = {}
    extra = 0
    for box, dice in entries:
        points = TABLE[tuple(sorted(dice))][rules.id][ids.index(box)]
        if rules is YACHT_DICE and len(set(dice)) == 1 and "yacht" in card:
            points = JOKER_POINTS.get(box, points)
            extra = extra + 2 * card["yacht"]
        card[box] = points
    upper = 35 if rules is YACHT_DICE and sum(card[box] for box in ids[:6]) >= 63 else 0
    return sum(card.values()) + upper + extra


@given(st.sampled_from([YACHT, YACHT_DICE]), st.text(max_size=8), st.integers(1, 7))
def test_any_run_of_legal_moves_ends_in_full_sheets_with_the_right_totals(rules, seed, seats):
    record = played(rules, seed, players=(Player("P"),) * seats)
    for seat, sheet in enumerate(record.state.sheets):
        entries = [
            (s.move.box, s.before.dice) for s in record.steps() if s.seat == seat and type(s.move) is Score
        ]
        assert None not in sheet.points
        assert sheet.total == total_by_hand(rules, entries)


@given(rule_sets, st.text(max_size=8))
def test_an_illegal_move_is_refused_and_changes_nothing(rules, seed):
    state = new_game(rules, seed, 2)
    rng = Random(seed)
    while True:
        illegal = [Roll(frozenset(range(1, 6))), Roll(frozenset({6})), Score("nothing")]
        illegal += [Score(box) for box in state.sheet.card]
        if not state.dice:
            illegal += [Roll(frozenset({1})), Score("ones")]
        if not state.rolls_left or state.finished:
            illegal.append(Roll())
        before = copy(state)
        for move in illegal:
            with pytest.raises(IllegalMoveError):
                apply(state, move)
        assert state == before
        if state.finished:
            break
        state = apply(state, random_move(state, rng))


def test_held_dice_keep_their_faces_and_places():
    state = apply(new_game(YACHT, "2026-12-25"), Roll())
    assert apply(state, Roll(frozenset({1, 3}))).dice == (3, 1, 1, 2, 2)


def test_equal_totals_share_a_rank():
    record = Record(YACHT, "harbour", (Player("A"), Player("B"), Player("C")))
    assert record.play(Roll()).play(Score("choice")).state.ranks == (1, 2, 2)


def test_undo_takes_back_a_box_and_the_computer_turn_until_the_next_roll():
    rolled = Record(YACHT, "harbour", (Player("You"), Player("Pip", "pip"))).play(Roll())
    answered = rolled.play(Score("choice")).play(Roll()).play(Score("ones"))
    assert answered.undo() == rolled
    assert not rolled.can_undo
    assert not answered.play(Roll()).can_undo
    with pytest.raises(IllegalMoveError):
        played().undo()
