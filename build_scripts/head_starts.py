"""How even the offered head start makes a game: ``python -m build_scripts.head_starts [RULES [TRIES]]``.

In each try one player gets 50 stored games of Minnow's and another 50 of Pip's. Minnow then plays 4,000 new
games against Pip, with the head start that Together offers those two.
"""

import sys
from collections.abc import Sequence
from contextlib import closing
from statistics import fmean

from build_scripts.gallery.games import play, store_games
from engine import YACHT_DICE, Player, Rules
from game.app.features import register_features
from game.features.together.model.head_starts import head_starts_for
from game.features.together.model.plan import Plan
from game.features.together.model.strength import RECENT_GAMES
from game.features.together.store import strengths_of
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.commands.finding import find_rules
from game.session.computer import play_out
from game.session.store.store import Store

GAMES = 4000
_PLAYERS = {"Child": "gentle", "Parent": "pip"}


def offered(rules: Rules, seed: str) -> int:
    """Return the head start that is offered to someone with Minnow's games against someone with Pip's."""
    with closing(Store(None)) as store:
        for name, strategy in _PLAYERS.items():
            seeds = (f"{seed}-{name}-{number}" for number in range(RECENT_GAMES))
            store_games(store, [play(rules, each, [Player(name)], strategy) for each in seeds])
        here = tuple(person.player for person in store.people.household.present if person.name in _PLAYERS)
        childs, parents = head_starts_for(Plan(rules, here), strengths_of(store, here, rules)).values()
    return childs - parents


def minnows_leads(rules: Rules, seed: str) -> list[int]:
    """Play Minnow against Pip, and list by how much Minnow's sheet is ahead at the end of each game."""
    games = (play_out(rules, f"{seed}-{number}", list(_PLAYERS.values())) for number in range(GAMES))
    return [game.sheets[0].total - game.sheets[1].total for game in games]


def share_won(leads: Sequence[int], head_start: int) -> float:
    """Return the share of games that Minnow wins with a head start, a draw counting half."""
    return fmean(0.5 if lead == -head_start else lead > -head_start for lead in leads)


def main() -> None:
    register_features()
    rules = find_rules(sys.argv[1]) if sys.argv[1:] else YACHT_DICE
    solve_now(SolverRequest(rules))
    leads = minnows_leads(rules, "even")
    print(f"{rules.name}: with no head start, Minnow wins {share_won(leads, 0):.1%} of {GAMES:,} games.")
    for number in range(int(sys.argv[2]) if sys.argv[2:] else 1):
        head_start = offered(rules, f"try-{number}")
        print(f"With +{head_start}: {share_won(leads, head_start):.1%}", flush=True)


if __name__ == "__main__":
    main()
