"""How the computer chooses finds, shops, steers and uses items. No rule here names a particular ware."""

from functools import lru_cache
from math import log
from random import Random

import numpy as np

from ai import lattice
from engine import Charm
from game.features.voyage.model.build import Build, Kind
from game.features.voyage.model.chart import Port
from game.features.voyage.model.moves import Plain, Sell, Steer, Take, Use, VoyageMove
from game.features.voyage.model.odds import at_once, chance_at, chance_from, weigh_items
from game.features.voyage.model.stage import Phase, Stage

_COIN = 0.012
"""What a coin is worth, as a rise in `strength`."""
_SPARE_COINS = 2
"""The coins that are kept back from items and new wares, except before a creature."""
_SAFE_ENOUGH = 0.88
"""The chance from which the rich way is taken."""
_WORTH_AN_ITEM = 0.15
"""The rise in the chance of the goal for which an item is used."""


def best_pick(stage: Stage) -> VoyageMove:
    """Return the move ashore that adds most `strength` for its coins; then buy spares, and steer."""
    moves = stage.moves_ashore()
    now = strength(stage, stage.build)
    safe, *rich = stage.next_leg
    gains: dict[VoyageMove, float] = {}
    spares = []
    for move in moves:
        if isinstance(move, Take) and stage.find_for(move).kind in (Kind.ITEM, Kind.LIFEBUOY):
            spares += [] if move.instead_of else [move]
        elif isinstance(move, Take):
            build = stage.build.taking(stage.find_for(move), move.instead_of)
            gains[move] = strength(stage, build) - now - _COIN * stage.cost(move)
        elif isinstance(move, Sell) and move.thing in {charm.id for charm in stage.build.charms}:
            gains[move] = strength(stage, stage.build.without(move.thing)) - now
        elif move is Plain.DECLINE:
            gains[move] = _COIN * stage.market.for_find
    best = max(gains, key=gains.__getitem__, default=None)
    if best and (stage.phase is Phase.CHOOSING or gains[best] > 0):
        return best
    to_spend = stage.coins - (0 if stage.next_leg[0].has_creature else _SPARE_COINS)
    if affordable := [move for move in spares if stage.cost(move) <= to_spend]:
        return max(affordable, key=stage.cost)
    if to_spend >= stage.restock_price + stage.market.better:
        return Plain.RESTOCK
    return Steer(next((p for p in rich if at_once(chance_at(p, stage.build)) >= _SAFE_ENOUGH), safe).id)


def random_pick(stage: Stage) -> VoyageMove:
    """Return any find, or at the market any affordable ware or way to sail."""
    rng = Random(f"pick|{stage.seed}|{stage.at}|{stage.phase.name}|{stage.coins}")
    choices: list[list[Take] | list[Steer]] = [takes for find in stage.offer if (takes := stage.takes(find))]
    if stage.phase is Phase.SHOPPING:
        choices.append([Steer(port.id) for port in stage.next_leg])
    moves: list[VoyageMove] = [*rng.choice(choices)]
    return rng.choice(moves)


def item_to_use(stage: Stage) -> Use | None:
    """Return the use of an item that raises the chance enough or saves a port, once no rolls are left."""
    game = stage.game
    if not stage.uses or not (game.finished or (game.dice and not game.rolls_left)):
        return None
    now = at_once(chance_from(game.position, stage.goal))
    if now > 1 - _WORTH_AN_ITEM:
        return None
    use, chance = next(iter(at_once(weigh_items(stage)).items()))
    is_last_hope = chance > now == 0 and (stage.is_last or stage.lifebuoys == 1)
    return use if chance - now >= _WORTH_AN_ITEM or is_last_hope else None


def strength(stage: Stage, build: Build) -> float:
    """Rate a build by its likely total as a share of the goal, at the next port and at the last.

    The shares are logarithms, so that a multiplier is worth the same early and late. Coins to come count too.
    """
    ahead = [leg[0] for leg in stage.chart.legs[stage.at + 1 :]]
    last = max(0, stage.chart.length - stage.at - 2)
    shares = [log(_share(build.grown(ports), ahead[ports])) for ports in (0, last)]
    return sum(shares) / len(shares) + _COIN * last * sum(charm.coins for charm in build.charms)


def _share(build: Build, port: Port) -> float:
    """Return a build's likely total at a port, as a share of the goal."""
    return likely_total(build, port.weather) / build.raised(port.goal)


@lru_cache(maxsize=256)
def likely_total(build: Build, weather: Charm | None) -> float:
    """Add up what each box scores on average in a turn that is played for it alone."""
    rules = build.rules(weather)
    lines = range(len(rules.boxes))
    values = np.zeros((len(lines), len(lattice.ROLLS)))
    for left in range(rules.rolls):
        rolled = lattice.best(lattice.expect(values, rules.faces)) if left else values
        values = np.maximum(rolled, [rules.points_by_roll(line, left) for line in lines])
    return max(1.0, float(lattice.expect(values, rules.faces)[:, 0].sum()))
