"""A die that a rival holds stays held, and the rival's play depends on the record alone."""

from collections import Counter
from unittest.mock import Mock

import pytest

from engine import PLACES, YACHT_DICE, Record, Roll, Score
from game.session.computer import computer_move
from game.session.players.rivals import RIVALS
from game.session.rival_driver import RivalDriver
from game.session.session import Session, held_by, keep_held


def drive(store, session, until=lambda session: session.state.finished, skips=False):
    driver = RivalDriver(session, store.settings, Mock(wait_for=lambda request: None))
    while not until(session):
        session.drive(1)
        if skips and session.rivals_turn:
            driver.finish_turn()
    return session


def alone(rival, seed):
    return Session(Record(YACHT_DICE, seed, (rival.player,)))


@pytest.mark.parametrize(
    ("dice", "held", "wanted", "kept"),
    [
        ((4, 2, 3, 4, 5), {2, 3, 4}, {1, 2, 3, 5}, {2, 3, 4, 5}),
        ((4, 4, 4, 1, 2), {3}, {1, 2}, {1, 3}),
        ((4, 4, 4, 1, 2), {2, 3}, {1}, {2}),
        ((4, 4, 6, 6, 2), {2}, {3, 4}, {3, 4}),
        ((4, 4, 6, 6, 2), {2}, set(), set()),
    ],
)
def test_a_held_die_is_chosen_over_its_twin(dice, held, wanted, kept):
    assert keep_held(Roll(frozenset(wanted)), dice, frozenset(held)) == Roll(frozenset(kept))
    assert keep_held(Score("chance"), dice, frozenset(held)) == Score("chance")


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_no_rival_swaps_a_held_die_for_its_twin(store, rival):
    spared = 0
    for seed in range(200):
        record = drive(store, alone(rival, f"twins-{seed}")).game
        for before, move, state in zip(record.moves, record.moves[1:], record.states[1:], strict=False):
            if isinstance(move, Roll) and state.dice:
                let_go = {state.dice[place - 1] for place in held_by(before) - move.held}
                assert not let_go & {state.dice[place - 1] for place in move.held - held_by(before)}
                meant = computer_move(rival.strategy, state)
                faces = [
                    Counter(state.dice[p - 1] for p in PLACES if p in each.held) for each in (move, meant)
                ]
                assert faces[0] == faces[1]
                spared += move != meant
        if spared:
            break
    assert spared


def test_a_rival_plays_alike_when_watched_skipped_or_resumed_at_any_moment(store):
    pip = RIVALS["pip"]
    watched = next(
        game
        for game in (drive(store, alone(pip, f"twins-{seed}")).game for seed in range(20))
        if any(move != computer_move("pip", at) for move, at in zip(game.moves, game.states, strict=False))
    )
    assert drive(store, alone(pip, watched.seed), skips=True).game.moves == watched.moves
    session = alone(pip, watched.seed)
    while not session.state.finished:
        then = session.game, session.held
        session = drive(store, Session(*then), until=lambda now, then=then: (now.game, now.held) != then)
    assert session.game.moves == watched.moves
