"""Benchmarks for hints, simulation, review and the champion, against replaying a game in the engine."""

import gc
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median

import ai
from ai.ideas.aims import pattern_chances
from ai.parts import endings
from ai.table import bonus_chances
from ai.turn import turn_at
from build_scripts.bench import Figure, milliseconds, percentile
from build_scripts.bench.heavy_rules import HEAVY
from build_scripts.gallery.games import play
from engine import RULES, YACHT_DICE, Position, Record
from game.features.learn.model.puzzle_bank import Topic, pick
from game.features.table.model import simulate
from game.session.computer import computer_move
from game.session.modes import VERSUS_PIP
from game.session.puzzles import FIRST_RATING
from game.session.text.coach import instruct, plain


def _cold(record: Record) -> None:
    """Review a game and word one seat's reasons, with empty caches."""
    turn_at.cache_clear()
    endings.cache_clear()
    reviews = ai.review_game(record.rules, len(record.players), replace(record).steps())
    for step, grade, _luck in reviews[0].decisions:
        plain(ai.reason_for(step.before, grade.played))


def _hint(position: Position) -> str:
    reason = ai.reason_for(position, ai.rank(position)[0])
    return instruct(reason.best) + plain(reason)


def _next_puzzles() -> float:
    """Return the milliseconds that the slowest of 1,000 puzzles takes to deal."""
    seen: list[str] = []

    def deal() -> None:
        puzzle = pick(Topic(YACHT_DICE), FIRST_RATING, seen, Random(len(seen)))
        seen.append(puzzle.code)
        ai.most_points(puzzle.position)

    return max(milliseconds(deal) for _ in range(1000))


def _hints(records: Iterable[Record]) -> float:
    """Return the 99th percentile of the milliseconds for a hint, with empty caches."""
    times = []
    for state in (state for record in records for state in record.states if state.dice):
        turn_at.cache_clear()
        endings.cache_clear()
        pattern_chances.cache_clear()
        times.append(milliseconds(partial(_hint, state.position)))
    return percentile(times, 0.99)


def figures() -> Iterator[Figure]:
    records = [play(YACHT_DICE, f"bench-{number}", VERSUS_PIP.players, "pip") for number in range(100)]
    states = [state for record in records for state in record.states if state.dice]
    _hint(states[0].position)  # the window loads the tables as it starts
    gc.freeze()  # as the window does; otherwise the slowest figures time a collection of these samples
    replay = median(milliseconds(partial(getattr, replace(record), "states")) for record in records)
    yield Figure(
        "hint with its idea and aim: nothing cached, 99th percentile", _hints(records), "ms", replay, most=3
    )
    yield Figure("puzzles: the slowest of 1,000 to deal", _next_puzzles(), "ms", replay, most=16.6)
    simulated = milliseconds(lambda: simulate(YACHT_DICE, "pip", "bench", range(500))) / 500
    yield Figure("simulation: one game by Pip", simulated, "ms", replay, most=10)
    yield Figure(
        "review: a game for two with one seat's reasons, slowest",
        max(milliseconds(partial(_cold, r)) for r in records),
        "ms",
        replay,
        most=100,
    )
    ai.win_chance(states[0].position, states[0].other_sheets)  # the table does this before the first roll
    decisions = [milliseconds(partial(computer_move, "champion", state)) for state in states]
    yield Figure("champion: a decision, 99th percentile", percentile(decisions, 0.99), "ms", replay)
    yield Figure("champion: a decision, slowest", max(decisions), "ms", replay, most=50)
    for rules in (RULES["yatzy"], HEAVY):
        records = [play(rules, f"bench-{number}", VERSUS_PIP.players, "pip") for number in range(30)]
        bonus_chances(rules)
        gc.freeze()
        yield Figure(f"hint: by the {rules.id} rules, 99th percentile", _hints(records), "ms", replay, most=3)
