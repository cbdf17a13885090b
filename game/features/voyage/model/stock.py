"""All that new voyages can find or buy, with its prices, and the boats' first sheets.

docs/voyage.md says how to measure their balance.
"""

from typing import Any

from engine import Charm, Pattern
from engine.ids import slug
from game.features.voyage.model.build import Kind, Line, VoyageCharm
from game.features.voyage.model.items import Effect, Item
from game.features.voyage.model.market import Market


def _box(name: str, **keys: Any) -> Line:
    return Line(name, slug(name), Pattern(**keys))


def _charm(name: str, price: int, **keys: Any) -> VoyageCharm:
    own = {key: keys.pop(key) for key in VoyageCharm._fields if key in keys}
    return VoyageCharm(Charm(name, slug(name), **keys), price, **own)


CHARMS = (
    _charm("Stowaway", 6, wild=1),
    _charm("Mermaid", 5, wild=3),
    _charm("Rising tide", 6, shift=1),
    _charm("Ebb tide", 4, shift=-1),
    _charm("Turtle", 7, flip=True),
    _charm("Second wind", 7, more_rolls=2),
    _charm("Lead weight", 7, loaded=(6, 6, 3, 4, 5, 6)),
    _charm("Magnet", 5, loaded=(5, 2, 3, 4, 5, 5)),
    _charm("Lodestar", 6, each=6, adds=6),
    _charm("Starfish", 5, each=5, adds=5),
    _charm("Barnacles", 5, each=1, adds=9),
    _charm("Life raft", 5, zero=22),
    _charm("Hourglass", 5, unused_rolls=True, adds=9),
    _charm("Dolphins", 5, alike=(2, 2), adds=20),
    _charm("Trident", 5, alike=(3,), adds=16),
    _charm("Rope ladder", 5, run=3, adds=13),
    _charm("Even keel", 7, only=(2, 4, 6), times=3),
    _charm("Odd fish", 7, only=(1, 3, 5), times=3),
    _charm("Kraken", 7, alike=(4,), times=3),
    _charm("Treasure", 8, only=(4, 5, 6), times=2),
    _charm("Coral", 5, each=6, adds=5, grows=1),
    _charm("Oyster", 6, adds=6, grows=2),
    _charm("Kelp", 5, run=3, adds=9, grows=3),
    _charm("Hermit crab", 5, alike=(3,), adds=9, grows=3),
    _charm("Iceberg", 5, adds=14, grows=-4),
    _charm("Anchor", 5, adds=19, more_rolls=-1),
    _charm("Parrot", 4, adds=14, coins=-2),
    _charm("Pirate flag", 7, times=2, raises_goals=50),
    _charm("Fishing net", 5, adds=4, coins=3),
    _charm("Twin moons", 4, loaded=(2, 2, 4, 4, 6, 6), is_rare=True),
    _charm("Black pearl", 14, times=2, more_rolls=-1, is_rare=True),
    _charm("Compass rose", 12, run=4, times=3, is_rare=True),
    _charm("Sunken crown", 12, alike=(3, 2), times=3, is_rare=True),
    _charm("Powder keg", 11, times=2, spoils=3, is_rare=True),
)
BOXES = (
    _box("Cargo"),
    _box("One pair", alike=(2,), scores=20),
    _box("Two pairs", alike=(2, 2), scores=26),
    _box("Full house", alike=(3, 2), scores=50),
    _box("Four of a kind", alike=(4,), scores=55),
    _box("Yacht", alike=(5,), scores=250),
    _box("Large straight", run=5, scores=75),
    _box("Two oars", faces=(1, 1), scores=30),
    _box("Twin masts", faces=(6, 6), scores=30),
    _box("Three sheets", faces=(3, 3, 3), scores=55),
    _box("Shallows", faces=(1, 2, 3), scores=33),
    _box("High seas", faces=(4, 5, 6), scores=32),
    _box("Bow and stern", faces=(1, 6), scores=28),
)
ITEMS = (
    Item("gust", Effect.ROLL, 2),
    Item("boathook", Effect.NUDGE, 3),
    Item("mirror", Effect.FLIP, 2),
    Item("paint-pot", Effect.PAINT, 4),
    Item("twin-shells", Effect.COPY, 4),
    Item("sponge", Effect.REOPEN, 4),
    Item("bottle", Effect.RESTART, 3),
    Item("spyglass", Effect.LOWER, 4, percent=10),
    Item("conch", Effect.DOUBLE, 5),
)
MARKET = Market(
    ITEMS,
    box=8,
    better=8,
    lifebuoy=10,
    restock=2,
    rare_one_in=8,
    for_find=4,
    for_port=2,
    for_rich_port=4,
    for_turn=2,
    percent_over=10,
    saved_for_coin=5,
    most_extra=2,
)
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
        _box("Full house", alike=(3, 2), scores=50),
    ),
    "clipper": (
        _box("Fours", face=4),
        _box("Three in a row", run=3, scores=25),
        _box("Small straight", run=4, scores=30),
        _box("Large straight", run=5, scores=75),
    ),
}
"""The first sheet of each boat."""
OFFERS = (
    (Kind.BOX, Kind.BETTER, Kind.CHARM),
    (Kind.BOX, Kind.BETTER, Kind.CHARM),
    (Kind.BETTER, Kind.CHARM, Kind.CHARM),
    (Kind.BOX, Kind.CHARM, Kind.CHARM),
)
FIRST_BOAT = next(iter(BOATS))
