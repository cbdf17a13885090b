"""What ``yacht simulate`` cannot measure: Pip's share of best moves, and the meter's calibration.

``python -m build_scripts.strength [RULES [GAMES]]``; the rules may be a ready start, such as ``free-joker``.
"""

import sys
from collections import defaultdict
from statistics import fmean

import ai
from engine import YACHT_DICE, Rules, apply, new_game
from game.platform.terminal.progress import progress
from game.session.commands.finding import find_rules
from game.session.computer import computer_move, seat_win_chance
from game.session.house_rules import preset_rules


def pips_best_moves(games: int) -> float:
    best = []
    for number in progress(range(games), "Pip"):
        state = new_game(YACHT_DICE, f"docs-{number}")
        while not state.finished:
            move = computer_move("pip", state)
            if state.dice:
                best.append(not ai.grade(state.position, move).lost)
            state = apply(state, move)
    return fmean(best)


def calibration(rules: Rules, games: int) -> dict[int, list[tuple[float, float]]]:
    """Group the meter's readings, before every move, by tenth, each with how its game came out."""
    tenths = defaultdict(list)
    for number in progress(range(games), "meter"):
        state, readings = new_game(rules, f"meter-{number}", 2), []
        while not state.finished:
            readings.append(seat_win_chance(state, 0))
            state = apply(state, computer_move("perfect", state))
        outcome = (1 + state.ranks[1] - state.ranks[0]) / 2
        for reading in readings:
            tenths[min(9, int(10 * reading))].append((reading, outcome))
    return tenths


def main() -> None:
    ready = {rules.id: rules for rules in preset_rules()}
    rules = (ready.get(sys.argv[1]) or find_rules(sys.argv[1])) if sys.argv[1:] else YACHT_DICE
    if rules is YACHT_DICE:
        print(f"Pip makes the best move in {pips_best_moves(20_000):.1%} of decisions, over 20,000 games.")
    games = int(sys.argv[2]) if sys.argv[2:] else 10_000
    print(f"The meter over {games:,} games of perfect play at {rules.name}:\ntenth   readings   said    won")
    for tenth, pairs in sorted(calibration(rules, games).items()):
        said, won = (fmean(column) for column in zip(*pairs, strict=True))
        print(f"{10 * tenth:>2}–{10 * tenth + 10:<3}{len(pairs):>10,}{said:>7.1%}{won:>7.1%}")


if __name__ == "__main__":
    main()
