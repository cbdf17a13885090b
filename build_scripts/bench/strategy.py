"""Hints, simulation, review and the champion. The baseline is replaying a game through the engine alone."""

import gc
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from statistics import median

import ai
from ai.turn import turn_at
from build_scripts.bench import Figure, milliseconds, percentile
from build_scripts.bench.solver import HEAVIEST
from build_scripts.gallery import play
from engine import RULES, YACHT_DICE, Record
from game.matches.computer import computer_move
from game.matches.simulation import simulate
from game.play.modes import VERSUS_PIP


def _cold(record: Record) -> None:
    turn_at.cache_clear()
    ai.review_game(record.rules, len(record.players), replace(record).steps())


def _hints(records: Iterable[Record]) -> float:
    times = []
    for state in (state for record in records for state in record.states if state.dice):
        turn_at.cache_clear()
        times.append(milliseconds(partial(ai.rank, state.position)))
    return percentile(times, 0.99)


def figures() -> Iterator[Figure]:
    records = [play(YACHT_DICE, f"bench-{number}", VERSUS_PIP.players, "pip") for number in range(100)]
    states = [state for record in records for state in record.states if state.dice]
    gc.freeze()  # as the window does; otherwise the slowest figures time a collection of these samples
    replay = median(milliseconds(partial(getattr, replace(record), "states")) for record in records)
    yield Figure("hint: nothing cached, 99th percentile", _hints(records), "ms", replay, most=2)
    simulated = milliseconds(lambda: simulate(YACHT_DICE, "pip", "bench", range(500))) / 500
    yield Figure("simulation: one game by Pip", simulated, "ms", replay, most=10)
    yield Figure(
        "review: a game for two, slowest",
        max(milliseconds(partial(_cold, r)) for r in records),
        "ms",
        replay,
        most=100,
    )
    ai.win_chance(states[0].position, states[0].other_sheets)  # the table does this before the first roll
    decisions = [milliseconds(partial(computer_move, "champion", state)) for state in states]
    yield Figure("champion: a decision, 99th percentile", percentile(decisions, 0.99), "ms", replay)
    yield Figure("champion: a decision, slowest", max(decisions), "ms", replay, most=50)
    for rules in (RULES["yatzy"], HEAVIEST):
        records = [play(rules, f"bench-{number}", VERSUS_PIP.players, "pip") for number in range(30)]
        gc.freeze()
        yield Figure(f"hint: by the {rules.id} rules, 99th percentile", _hints(records), "ms", replay, most=2)
