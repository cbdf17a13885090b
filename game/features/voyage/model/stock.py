"""The content of new voyages: finds, weather, boats (first sheets) and seas (levels of difficulty).

docs/voyage.md says how to measure their balance.
"""

from typing import Any

from engine import Charm, Pattern
from engine.rules import slug
from game.features.voyage.model.build import Build, Kind, Line
from game.features.voyage.model.chart import Chart, Port, draw

LIFEBUOYS = 3
PORTS = ("herring-quay", "puffin-ledge", "lantern-cove", "gull-rock", "palm-key", "ember-isle", "aurora-bay")
GOALS = {
    1: (65, 90, 115, 145, 175, 215, 260),
    2: (70, 95, 125, 160, 195, 240, 295),
    3: (75, 110, 145, 185, 230, 290, 360),
}
"""The goal at each port, for each sea."""
_STORMY = ((2, 4), (2, 5), (3, 5), (3, 6), (4, 6))
"""The pairs of ports that may have weather."""


def _box(name: str, **keys: Any) -> Line:
    return Line(name, slug(name), Pattern(**keys))


def _charm(name: str, **keys: Any) -> Charm:
    return Charm(name, slug(name), **keys)


CHARMS = (
    _charm("Stowaway", wild=1),
    _charm("Mermaid", wild=3),
    _charm("Rising tide", shift=1),
    _charm("Ebb tide", shift=-1),
    _charm("Turtle", flip=True),
    _charm("Second wind", more_rolls=2),
    _charm("Lead weight", loaded=(6, 6, 3, 4, 5, 6)),
    _charm("Magnet", loaded=(5, 2, 3, 4, 5, 5)),
    _charm("Lodestar", each=6, adds=5),
    _charm("Starfish", each=5, adds=4),
    _charm("Barnacles", each=1, adds=6),
    _charm("Life raft", zero=22),
    _charm("Hourglass", unused_rolls=True, adds=7),
    _charm("Dolphins", alike=(2, 2), adds=15),
    _charm("Trident", alike=(3,), adds=12),
    _charm("Rope ladder", run=3, adds=10),
    _charm("Even keel", only=(2, 4, 6), times=3),
    _charm("Odd fish", only=(1, 3, 5), times=3),
    _charm("Kraken", alike=(4,), times=4),
    _charm("Treasure", only=(4, 5, 6), times=2),
)
BOXES = (
    _box("Cargo"),
    _box("One pair", alike=(2,), scores=20),
    _box("Two pairs", alike=(2, 2), scores=22),
    _box("Full house", alike=(3, 2), scores=40),
    _box("Four of a kind", alike=(4,), scores=45),
    _box("Yacht", alike=(5,), scores=200),
    _box("Large straight", run=5, scores=65),
    _box("Two oars", faces=(1, 1), scores=30),
    _box("Twin masts", faces=(6, 6), scores=30),
    _box("Three sheets", faces=(3, 3, 3), scores=50),
    _box("Shallows", faces=(1, 2, 3), scores=33),
    _box("High seas", faces=(4, 5, 6), scores=28),
    _box("Bow and stern", faces=(1, 6), scores=25),
)
WEATHER = {
    _charm("Fog", more_rolls=-1): 0.9,
    _charm("Gale", halves_best=True): 0.9,
    _charm("Whirlpool", blank=6): 0.85,
    _charm("Frost", blank=2): 0.95,
}
"""Each kind of weather (a rule that hinders play at one port), and the factor that lowers the port's goal."""
BOATS = {
    "sloop": (
        _box("Fives", face=5),
        _box("Three of a kind", alike=(3,)),
        _box("Small straight", run=4, scores=30),
        _box("Chance"),
    ),
    "trawler": (
        _box("Sixes", face=6),
        _box("One pair", alike=(2,), scores=20),
        _box("Three of a kind", alike=(3,)),
        _box("Full house", alike=(3, 2), scores=40),
    ),
    "clipper": (
        _box("Fours", face=4),
        _box("Three in a row", run=3, scores=25),
        _box("Small straight", run=4, scores=30),
        _box("Large straight", run=5, scores=65),
    ),
}
"""The first sheet of each boat."""
_OFFERS = (
    (Kind.BOX, Kind.BETTER, Kind.CHARM),
    (Kind.BOX, Kind.BETTER, Kind.CHARM),
    (Kind.BETTER, Kind.CHARM, Kind.CHARM),
    (Kind.BOX, Kind.CHARM, Kind.CHARM),
)
FIRST_SEA = min(GOALS)
FIRST_BOAT = next(iter(BOATS))


def chart_for(seed: str, sea: int = FIRST_SEA, boat: str = FIRST_BOAT) -> Chart:
    """Return the set-up of a new voyage for a sea (difficulty) and a boat (first sheet).

    The seed picks which two ports have weather, and which kinds.
    """
    ports = [Port(*port) for port in zip(PORTS, GOALS[sea], strict=True)]
    kinds = list(WEATHER)
    for index in draw(_STORMY, seed, "stormy"):
        kinds.remove(weather := draw(kinds, seed, "weather", index))
        ports[index] = Port(PORTS[index], 5 * round(GOALS[sea][index] * WEATHER[weather] / 5), weather)
    return Chart(sea, boat, LIFEBUOYS, Build(BOATS[boat]), tuple(ports), BOXES, CHARMS, _OFFERS)


def unlocked(hardest_finished: int) -> tuple[list[int], list[str]]:
    """Return the seas (difficulties) and boats that a player may choose, given the hardest sea completed.

    A new player has one of each, and each sea that is completed unlocks the next sea and the next boat.
    """
    return list(GOALS)[: hardest_finished + 1], list(BOATS)[: hardest_finished + 1]
