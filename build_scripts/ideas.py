"""Measure how often the coach has no idea to give, and check the limits of its sentences.

``python -m build_scripts.ideas [GAMES]`` plays that many games each of Pip and Minnow, in every built-in rule
set and ready start. It fails if a sentence breaks a limit, or if over 5% of any column has no idea.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator

import ai
from engine import RULES, Rules, apply, new_game
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.platform.terminal.progress import progress
from game.session.computer import computer_move
from game.session.house_rules import preset_rules
from game.session.text.coach import plain

MOST_WORDS = 16
MOST_UNEXPLAINED = 0.05
_AUDITORS_WORDS = re.compile(r"\d[.,]\d|%|per ?cent|on average|expected|later turns", re.IGNORECASE)


def keeps_the_limits(sentence: str) -> bool:
    """Return whether a text is one sentence of at most 16 words, with no decimal, percentage or jargon."""
    is_one = re.fullmatch(r"[A-Z0-9][^.!?{}]*[.!]", sentence) is not None
    return is_one and len(sentence.split()) <= MOST_WORDS and not _AUDITORS_WORDS.search(sentence)


def _reasons(rules: Rules, player: str, games: int) -> Iterator[tuple[ai.Reason, ai.Reason]]:
    """Yield two reasons for each decision of a player's games: the hint's, and that for the move played."""
    for number in progress(range(games), f"{rules.id}, {player}"):
        state = new_game(rules, f"ideas-{number}")
        while not state.finished:
            move = computer_move(player, state)
            if state.dice:
                choices = ai.rank(state.position)
                hint = ai.reason_for(state.position, choices[0])
                played = next(choice for choice in choices if choice.matches(move))
                yield hint, hint if played is choices[0] else ai.reason_for(state.position, played)
            state = apply(state, move)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    sentences: Counter[str] = Counter()
    shares = []
    print(f"{'best-on-average':<16}{'Pip: hint':>12}{'played':>9}{'Minnow: hint':>15}{'played':>9}")
    for rules in (*RULES.values(), *preset_rules()):
        solve_now(SolverRequest(rules, reasons=True))
        row = []
        for player in ("pip", "gentle"):
            pairs = [
                (hint.idea, played.idea, plain(hint), plain(played))
                for hint, played in _reasons(rules, player, games)
            ]
            hints, played, *words = zip(*pairs, strict=True)
            row += [ideas.count(ai.Idea.BEST_ON_AVERAGE) / len(ideas) for ideas in (hints, played)]
            sentences.update(sentence for column in words for sentence in column)
        print(f"{rules.name:<16}{row[0]:>12.2%}{row[1]:>9.2%}{row[2]:>15.2%}{row[3]:>9.2%}", flush=True)
        shares += row
    broken = [sentence for sentence in sentences if not keeps_the_limits(sentence)]
    print(f"{sentences.total() // 2:,} decisions, {len(sentences):,} sentences, {len(broken)} over a limit")
    if broken or max(shares) > MOST_UNEXPLAINED:
        raise SystemExit("\n".join(broken) or "too many decisions are left to the figures")


if __name__ == "__main__":
    main()
