"""The routes of new voyages: their ports, weather and creatures, and the goals on each sea."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any, TypeVar

from engine import Charm
from engine.ids import slug
from game.features.voyage.model.build import Build
from game.features.voyage.model.chart import Chart, Leg, Port, draw
from game.features.voyage.model.stock import BOATS, BOXES, CHARMS, FIRST_BOAT, ITEMS, MARKET, OFFERS

T = TypeVar("T")

LIFEBUOYS = 3
PORTS = ("herring-quay", "puffin-ledge", "lantern-cove", "gull-rock", "palm-key", "ember-isle", "aurora-bay")
RICH_PORTS = ("the-narrows", "smugglers-cave", "wreck-reef")
LAST_PORT = 12
"""The number of the port beyond which a voyage cannot sail on."""
GOALS = {
    1: (65, 90, 135, 205, 305, 470, 800),
    2: (70, 95, 150, 230, 345, 530, 880),
    3: (70, 105, 175, 280, 425, 650, 980),
}
"""The goal at each port, for each sea, before any weather or creature changes it."""
FIRST_SEA = min(GOALS)
_RISE = 1.18
"""How many times higher each goal is than the one before, once the voyage is completed."""
_FORKS = ((3, 5, 6, 9, 11), (2, 5, 6, 8, 11), (2, 3, 6, 8, 9), (2, 3, 5, 9, 11))
"""The shapes that a route can have: the numbers of the ports at which it forks."""
_LAIRS = (4, 7, 10, 12)
"""The numbers of the ports that creatures hold."""
_RICH_GOAL = 1.05


def _rule(name: str, **keys: Any) -> Charm:
    return Charm(name, slug(name), **keys)


WEATHER = {
    _rule("Fog", more_rolls=-1): 0.88,
    _rule("Gale", halves_best=True): 0.87,
    _rule("Whirlpool", blank=6): 0.8,
    _rule("Frost", blank=2): 0.95,
}
"""Each kind of weather, and the factor that it gives its port's goal."""
CREATURES = {
    _rule("Leviathan", drops_highest=True): 0.68,
    _rule("Siren", loaded=(1, 2, 3, 4, 5, 1)): 1.04,
    _rule("Sea serpent", cap=34): 0.8,
    _rule("Giant crab", least=12): 0.93,
    _rule("Shark", spoils=1): 0.87,
}
"""Each creature's rule, and the factor that it gives its port's goal.

Here a ``cap`` or a ``least`` is a percentage of that goal.
"""


def chart_for(seed: str, sea: int = FIRST_SEA, boat: str = FIRST_BOAT) -> Chart:
    """Return the set-up of a new voyage. The seed picks its first item, forks, creatures and weather."""
    legs = tuple(_legs(seed, GOALS[sea]))
    start = Build(BOATS[boat], items=(draw(ITEMS, seed, "first item"),))
    return Chart(sea, boat, LIFEBUOYS, start, legs, len(PORTS), BOXES, CHARMS, OFFERS, MARKET)


def unlocked(hardest_finished: int) -> tuple[list[int], list[str]]:
    """Return the seas (difficulties) and boats that a player may choose, given the hardest sea completed.

    A new player has one of each, and each sea that is completed unlocks the next sea and the next boat.
    """
    return list(GOALS)[: hardest_finished + 1], list(BOATS)[: hardest_finished + 1]


def _legs(seed: str, goals: tuple[int, ...]) -> Iterator[Leg]:
    forks = draw(_FORKS, seed, "forks")
    creatures = cycle(_shuffled(list(CREATURES), seed, "creature"))
    weathers = cycle(_shuffled(list(WEATHER), seed, "weather"))
    rich_ports = cycle(_shuffled(list(RICH_PORTS), seed, "rich"))
    for number, port_id in zip(range(1, LAST_PORT + 1), cycle(PORTS), strict=False):
        goal = goals[min(number, len(goals)) - 1] * _RISE ** max(0, number - len(goals))
        safe = Port(port_id, _rounded(goal))
        if number in _LAIRS:
            yield (lair(safe, next(creatures)),)
        elif number in forks:
            weather = next(weathers)
            yield (
                safe,
                Port(next(rich_ports), _rounded(goal * _RICH_GOAL * WEATHER[weather]), weather, is_rich=True),
            )
        else:
            yield (safe,)


def lair(port: Port, creature: Charm) -> Port:
    """Return a port as a creature holds it."""
    goal = _rounded(port.goal * CREATURES[creature])
    rule = creature._replace(
        cap=_rounded(creature.cap * goal / 100), least=_rounded(creature.least * goal / 100)
    )
    return Port(port.id, goal, rule, has_creature=True)


def _rounded(points: float) -> int:
    return 5 * round(points / 5)


def _shuffled(choices: list[T], seed: str, purpose: str) -> list[T]:
    return [choices.pop(draw(range(len(choices)), seed, purpose, turn)) for turn in range(len(choices))]
