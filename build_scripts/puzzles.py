"""Remake the puzzles in assets/tables, from the sheets of Pip's games.

``python -m build_scripts.puzzles [RULES...]`` does so for the rule sets named, or else for all built-in ones.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import log2
from random import Random
from typing import NamedTuple

import ai
from ai.gentle import gentle_move
from ai.ideas import LESSONS
from engine import FACES, PLACES, RULES, Position, Rules, Sheet, apply, new_game
from engine.built_in import as_rules
from engine.scoring import YACHTS
from game.features.learn.model.puzzle_bank import bank, bank_file, code_of
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.platform.terminal.progress import progress
from game.session.computer import computer_move
from game.session.mastery import reasons_at
from game.session.puzzles import GOOD_MOVE_MAX_LOSS, SET_SIZE, has_enough_moves

GAMES = 450
FEWEST = 2 * SET_SIZE + 1
"""The fewest positions with which a rule set offers an idea: two sets, and the example."""
MOST = 6 * SET_SIZE
_ROLLS = list(combinations_with_replacement(FACES, len(PLACES)))
_CLEAR = GOOD_MOVE_MAX_LOSS + 0.05
_CLOSE = 3
_TEMPTING = 5
"""The loss from which a mistake is too plain for the answer to it to be a puzzle's idea."""
_EASIEST = 550


class Found(NamedTuple):
    """A position that would make a puzzle on some idea."""

    difficulty: int
    code: str
    is_hinted: bool
    """Whether the idea is the one that a hint would give, and not only the answer to a mistake."""
    fitness: tuple[bool, int]
    """Its rank as the example: highest if a beginner would go wrong, and the sheet is nearly blank."""


def difficulty_of(position: Position, choices: list[ai.Choice]) -> int:
    """Return a puzzle's rating.

    It is harder if the lead is small, if many moves come close, if the answer gives up points now, and if a
    beginner would play something else.
    """
    best, *others = choices
    lead = best.expected - others[0].expected
    close = sum(best.expected - other.expected < _CLOSE for other in others)
    patient = any(ai.parts_of(position, other).now > ai.parts_of(position, best).now for other in others[:4])
    obvious = best.matches(gentle_move(position))
    return round(1000 - 160 * log2(lead / 2) + 25 * min(close, 4) + 100 * patient - 200 * obvious)


def _positions(rules: Rules) -> Iterator[Position]:
    rng = Random(rules.id)
    for game in progress(range(GAMES), rules.id):
        state = new_game(rules, f"puzzles-{game}")
        while not state.finished:
            yield from [state.position] if state.dice else _rare_rolls(state.sheet, rng)
            state = apply(state, computer_move("pip", state))


def _rare_rolls(sheet: Sheet, rng: Random) -> Iterator[Position]:
    """Yield a sheet with rolls that games seldom bring: any of the 252 as likely as another, and a joker."""
    dice = tuple(rng.sample(rng.choice(_ROLLS), len(PLACES)))
    yield Position(sheet, dice, rng.randrange(sheet.rules.rolls))
    if sheet.is_joker(dice := rng.choice(list(YACHTS))):
        yield Position(sheet, dice, 0)


def _search(rules: Rules) -> dict[ai.Idea, list[Found]]:
    """Return the positions with one clearly best move, under each of their ideas."""
    found = defaultdict(list)
    seen = set()
    for position in filter(has_enough_moves, _positions(rules)):
        alike = position.sheet.filled, tuple(sorted(position.dice))
        best, second, *_ = choices = ai.rank(position)
        if alike in seen or best.expected - second.expected < _CLEAR:
            continue
        seen.add(alike)
        hint, *answers = reasons_at(position)
        tempting = [
            each for each in answers if each.other and best.expected - each.other.expected < _TEMPTING
        ]
        difficulty = difficulty_of(position, choices)
        fitness = not best.matches(gentle_move(position)), position.sheet.turns_left
        for idea in dict.fromkeys(reason.idea for reason in (hint, *tempting)):
            found[idea].append(Found(difficulty, code_of(position), idea is hint.idea, fitness))
    return found


def _spread_out(found: list[Found], count: int) -> list[Found]:
    """Take puzzles evenly over the range of difficulty."""
    left = sorted(found)
    low = max(_EASIEST, left[0].difficulty)
    high = left[-1].difficulty
    chosen = []
    for step in range(min(count, len(left))):
        target = low + (high - low) * step / count
        chosen.append(left.pop(min(range(len(left)), key=lambda index: abs(left[index].difficulty - target))))
    return sorted(chosen)


def _choose(found: dict[ai.Idea, list[Found]]) -> dict[ai.Idea, dict[str, int]]:
    """Give each idea its example and its puzzles. The rarest choose first, and no position is used twice."""
    chosen = {}
    used: set[str] = set()
    for idea in sorted(LESSONS, key=lambda idea: len(found[idea])):
        free = [each for each in found[idea] if each.code not in used]
        hinted = [each for each in free if each.is_hinted]
        pool = hinted if len(hinted) >= FEWEST else free
        if len(pool) >= FEWEST:
            example = max(pool, key=lambda each: (each.is_hinted, each.fitness, -each.difficulty))
            pool.remove(example)
            chosen[idea] = {each.code: each.difficulty for each in (example, *_spread_out(pool, MOST))}
            used.update(chosen[idea])
    return {idea: chosen[idea] for idea in LESSONS if idea in chosen}


def main() -> None:
    for rules in map(as_rules, sys.argv[1:] or RULES):
        solve_now(SolverRequest(rules, reasons=True))
        found = _search(rules)
        chosen = _choose(found)
        bank_file(rules).write_text(json.dumps(chosen, indent=0) + "\n", encoding="utf-8")
        left_out = {str(idea): len(found[idea]) for idea in LESSONS if idea not in chosen}
        print(f"{rules.id}: {sum(map(len, chosen.values()))} positions; too few of {left_out}")
    if missing := set(LESSONS).difference(*map(bank, RULES.values())):
        raise SystemExit(f"no rule set has enough puzzles on {', '.join(sorted(missing))}")


if __name__ == "__main__":
    main()
