"""The picture of each charm: an emblem on a medallion, 100 by 100. It is brass unless the charm is rare."""

from game.features.voyage.art import creatures, deck, gear, rarities, sea
from game.features.voyage.art.rarities import rare_medallion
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
    "coral": medallion(BRASS, (18, 82, 128), sea.coral),
    "oyster": medallion(BRASS, (22, 70, 92), sea.oyster),
    "kelp": medallion(BRASS, (14, 62, 78), sea.kelp),
    "hermit-crab": medallion(BRASS, (30, 116, 150), sea.hermit_crab),
    "iceberg": medallion(BRASS, (44, 52, 108), sea.iceberg),
    "anchor": medallion(BRASS, (34, 66, 124), deck.anchor),
    "parrot": medallion(BRASS, (20, 98, 82), deck.parrot),
    "pirate-flag": medallion(BRASS, (240, 140, 96), deck.pirate_flag),
    "fishing-net": medallion(BRASS, (40, 110, 160), deck.fishing_net),
    "twin-moons": rare_medallion((34, 34, 90), rarities.twin_moons),
    "black-pearl": rare_medallion((250, 208, 186), rarities.black_pearl),
    "compass-rose": rare_medallion((244, 228, 190), rarities.compass_rose),
    "sunken-crown": rare_medallion((14, 88, 112), rarities.sunken_crown),
    "powder-keg": rare_medallion((98, 30, 54), rarities.powder_keg),
}
UNKNOWN: Picture = medallion(BRASS, (86, 106, 122), creatures.shell)
"""The picture for a charm that has none of its own, such as one from a player's rule file."""
