"""The quick replay agrees with the one that makes every state."""

from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from build_scripts.gallery.games import LUCKY_SEED, SERVED_SEED, with_real_dice
from engine import RULES, Order, Player, RealDice, RecordError, Roll, Score, rules_from_json
from engine.replay import replay
from engine.scoring import is_yacht
from tests.engine.world_rules import random_world_file
from tests.rule_sets import ODD, odd
from tests.support import played

ALL_RULES = [*RULES.values(), *map(odd, ODD)]


def slowly(record):
    try:
        states = replace(record).states
    except RecordError as error:
        return str(error)
    yachts = [0] * len(record.players)
    for before, move in zip(states, record.moves, strict=False):
        if isinstance(move, Score) and is_yacht(before.dice):
            yachts[before.seat] += before.position.option(move.box).gain > 0
    last = states[-1]
    if last.served_winner is not None:
        yachts[last.served_winner] += 1
    totals = tuple(sheet.total for sheet in last.sheets)
    return last.finished, totals, last.ranks, tuple(yachts), set(), last.served_winner


def quickly(record):
    if outcome := replay(record.rules, record.seed, len(record.players), record.moves):
        return outcome
    try:
        outcome = replace(record).outcome
    except RecordError as error:
        return str(error)
    return outcome if may_be_slow(record) else f"only the slow replay gives {outcome}"


def may_be_slow(record):
    rules = record.rules
    if rules.served_wins or rules.order is Order.DOWN or any(box.needs_a_yacht for box in rules.boxes):
        return True
    return any(isinstance(move, RealDice) and move.first for move in record.moves)


def check_both_replays(all_rules, seed):
    rng = Random(seed)
    players = (Player("Ana"), Player("Ben"), Player("Cy"))[: rng.randint(1, 3)]
    game = played(rng.choice(all_rules), rng.choice([LUCKY_SEED, SERVED_SEED, str(seed)]), players=players)
    if rng.random() < 0.3:
        game = with_real_dice(game)
    strays = [Roll(), Roll(frozenset({1})), Roll(frozenset(range(1, 6))), RealDice((2,) * 5), Score("none")]
    strays.append(RealDice((2,) * 5, first=True))
    for _ in range(10):
        assert quickly(game) == slowly(game)
        moves = list(game.moves[: rng.choice([rng.randint(0, len(game.moves)), None])])
        at = rng.randint(0, len(moves))
        moves[at : at + rng.randrange(2)] = rng.choices([*strays, *game.moves[-3:]], k=rng.randrange(2))
        assert quickly(spoilt := replace(game, moves=tuple(moves))) == slowly(spoilt)


@given(seed=st.integers(0, 10**6))
def test_both_replays_give_the_same_outcome_or_the_same_error(seed):
    check_both_replays(ALL_RULES, seed)


@given(seed=st.integers(0, 10**6))
def test_they_agree_in_random_rules_with_every_key(seed):
    check_both_replays([rules_from_json(random_world_file(Random(seed)))], seed)
