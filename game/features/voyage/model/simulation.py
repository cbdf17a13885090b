"""Whole voyages sailed by the computer."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any

import ai
from engine import Roll, Score
from game.features.voyage.model.build import Find, Kind
from game.features.voyage.model.moves import Plain, Take, VoyageMove
from game.features.voyage.model.odds import at_once, chance_from
from game.features.voyage.model.policy import best_pick, item_to_use, random_pick
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.seas import FIRST_SEA, chart_for
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.model.stock import FIRST_BOAT
from game.session.computer import computer_move

BETTER_BOX = "better-box"
_FOR_THE_GOAL = ("perfect", "champion")


def sail(voyage: Voyage, player: str, picks: str) -> Voyage:
    """Have a computer player make every remaining move of a voyage, and return the finished record."""
    while not voyage.is_over:
        voyage = voyage.play(next_move(voyage.stage, player, picks))
    return voyage


def next_move(stage: Stage, player: str, picks: str) -> VoyageMove:
    """Return a computer player's next move in a voyage, which it ends as soon as it is completed.

    With ``picks`` as "best" it follows `policy`. With "random" it takes, buys and steers by chance.
    """
    if stage.phase is Phase.WON:
        return Plain.RETIRE
    if stage.phase is not Phase.PLAYING:
        return best_pick(stage) if picks == "best" else random_pick(stage)
    if use := item_to_use(stage):
        return use
    if stage.made or stage.game.finished:
        return Plain.MOOR
    if not stage.game.dice:
        return Roll()
    if player in _FOR_THE_GOAL:
        move = ai.rank_to_reach(stage.game.position, stage.goal)[0].move
    else:
        move = computer_move(player, stage.game)
    assert isinstance(move, Roll | Score)
    return move


def simulate_voyages(
    player: str, picks: str, seed: str, games: Iterable[int], sea: int = FIRST_SEA, boat: str = FIRST_BOAT
) -> dict[str, Any]:
    """Have the computer play many voyages, and return figures for balancing the game.

    They are the voyages played and completed, the mean score, each port's mean odds at the first try, and how
    often each find was offered, taken, and aboard at the end of a completed voyage.
    """
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    odds: defaultdict[int, list[float]] = defaultdict(list)
    ends = []
    for game in games:
        voyage = sail(Voyage(chart_for(f"{seed}-{game}", sea, boat), f"{seed}-{game}"), player, picks)
        ends.append(voyage.stage)
        _count_finds(voyage, counts)
        for start in (each.stages[0] for each in voyage.tries if each.end.attempt == 1):
            odds[start.at + 1].append(at_once(chance_from(start.game.position, start.goal)))
    return {
        "games": len(ends),
        "completed": sum(end.completed for end in ends),
        "score": fmean(end.score for end in ends),
        "ports": [{"port": number, "odds": fmean(chances)} for number, chances in odds.items()],
        "finds": {
            find: {key: counts[find][key] for key in ("offered", "taken", "won")} for find in sorted(counts)
        },
    }


def _count_finds(voyage: Voyage, counts: defaultdict[str, Counter[str]]) -> None:
    shelves = set()
    for stage, move in zip(voyage.stages, voyage.moves, strict=False):
        if (shelf := (stage.at, stage.phase, stage.restocks)) not in shelves:
            shelves.add(shelf)
            for find in stage.offer:
                counts[_id_of(find)]["offered"] += 1
        if isinstance(move, Take):
            counts[_id_of(stage.find_for(move))]["taken"] += 1
    for thing in voyage.tries[-1].end.build.things if voyage.stage.completed else ():
        if thing.id in counts:
            counts[thing.id]["won"] += 1


def _id_of(find: Find) -> str:
    """Return a find's id. All that raise a box's multiplier are counted together."""
    return BETTER_BOX if find.kind is Kind.BETTER else find.id
