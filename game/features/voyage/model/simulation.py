"""Whole voyages sailed by the computer."""

from collections import Counter, deque
from collections.abc import Iterable
from random import Random
from typing import Any

import ai
from engine import Roll, Score
from game.features.voyage.model.build import Find, Kind
from game.features.voyage.model.odds import weigh
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import Moor, Phase, Stage, Take, VoyageMove
from game.features.voyage.model.stock import FIRST_BOAT, FIRST_SEA, chart_for
from game.session.computer import computer_move

BETTER_BOX = "better-box"
_FOR_THE_GOAL = ("perfect", "champion")


def sail(voyage: Voyage, player: str, picks: str) -> Voyage:
    """Have a computer player make every remaining move of a voyage, and return the finished record."""
    while not voyage.is_over:
        voyage = voyage.play(next_move(voyage.stage, player, picks))
    return voyage


def next_move(stage: Stage, player: str, picks: str) -> VoyageMove:
    """Return a computer player's next move in a voyage: to roll, score, end the try or take a find.

    With ``picks`` as "best" it takes the find with the best chance at the next port; with "random", any.
    """
    if stage.phase is Phase.CHOOSING:
        return _best_take(stage) if picks == "best" else _random_take(stage)
    if stage.made or stage.game.finished:
        return Moor()
    if not stage.game.dice:
        return Roll()
    if player in _FOR_THE_GOAL:
        move = ai.rank_to_reach(stage.game.position, stage.port.goal)[0].move
    else:
        move = computer_move(player, stage.game)
    assert isinstance(move, Roll | Score)
    return move


def simulate_voyages(
    player: str, picks: str, seed: str, games: Iterable[int], sea: int = FIRST_SEA, boat: str = FIRST_BOAT
) -> dict[str, Any]:
    """Have the computer play many voyages, and return a dict of counts for balancing the game.

    It has the voyages played and completed, and how often each find was offered and taken. All the finds that
    raise a box's multiplier are counted together, as "better-box".
    """
    offered = Counter[str]()
    taken = Counter[str]()
    ends = []
    for game in games:
        voyage = sail(Voyage(chart_for(f"{seed}-{game}", sea, boat), f"{seed}-{game}"), player, picks)
        ends.append(voyage.stage.completed)
        for each in voyage.tries:
            offered.update(map(_id_of, each.moored.offer))
            taken.update([_id_of(each.found)] if each.found else [])
    finds = {key: {"offered": offered[key], "taken": taken[key]} for key in sorted(offered)}
    return {"games": len(ends), "completed": sum(ends), "finds": finds}


def _id_of(find: Find) -> str:
    return BETTER_BOX if find.kind is Kind.BETTER else find.id


def _best_take(stage: Stage) -> Take:
    chances: dict[Take, float] = {}
    deque(weigh(stage, chances), maxlen=0)
    return max(chances, key=chances.__getitem__)


def _random_take(stage: Stage) -> Take:
    rng = Random(f"pick|{stage.seed}|{stage.at}")
    return rng.choice(stage.takes(rng.choice(stage.offer)))
