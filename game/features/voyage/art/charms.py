"""The picture of each charm: an emblem on a brass medallion, 100 by 100."""

from game.features.voyage.art import creatures, gear
from game.platform.drawing.palette import BRASS, medallion
from game.platform.drawing.pen import Picture

PICTURES: dict[str, Picture] = {
    "stowaway": medallion(BRASS, (104, 58, 104), creatures.stowaway),
    "mermaid": medallion(BRASS, (98, 66, 164), creatures.mermaid),
    "rising-tide": medallion(BRASS, (28, 72, 140), gear.rising_tide),
    "ebb-tide": medallion(BRASS, (250, 178, 142), gear.ebb_tide),
    "turtle": medallion(BRASS, (16, 88, 120), creatures.turtle),
    "second-wind": medallion(BRASS, (48, 128, 190), gear.second_wind),
    "lead-weight": medallion(BRASS, (150, 214, 196), gear.lead_weight),
    "magnet": medallion(BRASS, (52, 68, 98), gear.magnet),
    "lodestar": medallion(BRASS, (36, 40, 104), gear.lodestar),
    "starfish": medallion(BRASS, (14, 122, 122), creatures.starfish),
    "barnacles": medallion(BRASS, (26, 84, 86), creatures.barnacles),
    "life-raft": medallion(BRASS, (168, 216, 238), gear.life_raft),
    "hourglass": medallion(BRASS, (128, 42, 74), gear.hourglass),
    "dolphins": medallion(BRASS, (30, 74, 164), creatures.dolphins),
    "trident": medallion(BRASS, (12, 104, 80), gear.trident),
    "rope-ladder": medallion(BRASS, (58, 100, 66), gear.rope_ladder),
    "even-keel": medallion(BRASS, (62, 88, 138), gear.even_keel),
    "kraken": medallion(BRASS, (58, 34, 92), creatures.kraken),
    "treasure": medallion(BRASS, (150, 40, 46), gear.treasure),
    "odd-fish": medallion(BRASS, (146, 56, 134), creatures.odd_fish),
}
UNKNOWN: Picture = medallion(BRASS, (86, 106, 122), creatures.shell)
"""The picture for a charm that has none of its own, such as one from a player's rule file."""
