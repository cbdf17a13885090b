"""The rule sets that take longest to solve."""

from engine import rules_from_json, rules_to_json

_TIMES = {1: 1, 2: 7, 3: 3, 4: 4, 5: 1, 6: 2}
"""The multiplier for each face's box. A search found none that let more upper totals be reached."""
_GROUPS = ([1], [2], [1, 1], [2, 1], [1, 1, 1], [2, 1, 1], [1, 1, 1, 1], [3])
"""The groups of alike dice for the lower boxes. Each pays the sum, so it has many different scores."""
HEAVY = rules_from_json(
    {
        "name": "Heavy",
        **{"rolls": 5, "upper_target": 100, "upper_bonus": 1000, "yacht_bonus": 1000, "joker": "forced"},
        "boxes": [
            *({"name": f"Upper {face}", "face": face, "times": times} for face, times in _TIMES.items()),
            *({"name": f"Groups {sizes}", "alike": sizes, "scores": "all", "times": 10} for sizes in _GROUPS),
            {"name": "Yacht", "alike": [5], "scores": 1000, "times": 10},
        ],
    }
)
"""The hardest rules without charms.

They have the most boxes, rolls and upper totals, boxes with many scores each, and values that need 64 bits.
"""
HEAVIEST = rules_from_json(
    rules_to_json(HEAVY)
    | {
        "name": "Heaviest",
        "boxes": [
            *({"name": f"Upper {face}", "face": face} for face in _TIMES),
            *rules_to_json(HEAVY)["boxes"][len(_TIMES) :],
        ],
        "charms": [
            {"name": "Unused rolls", "unused_rolls": True, "adds": 2},
            {"name": "Ones", "each": 1, "adds": 7},
            {"name": "Twos", "each": 2, "adds": 19},
        ],
        "weather": {"name": "Sixes", "each": 6, "adds": 41},
    }
)
"""The hardest rules that a search has found.

Their charms make every roll a place to stop, give each box hundreds of scores, and reach every upper total.
"""
