"""Small random rule files that mix every key."""

from tests.rule_sets import random_charm

_GROUPS = [[2], [3], [4], [2, 2], [3, 2], [2, 1], [5]]


def _needs(rng, only_alike=False):
    alike = {"alike": rng.choice(_GROUPS), "or_five": rng.random() < 0.3, "colour": rng.random() < 0.4}
    others = [
        {"run": rng.randint(2, 5)},
        {"faces": rng.choices(range(1, 7), k=rng.randint(1, 3))},
        {"colour": True},
    ]
    return alike if only_alike else rng.choice([alike, alike, *others])


def _lower_box(rng):
    scores = rng.choice(["all", "matched", rng.randint(1, 40)])
    ways = [_needs(rng, scores == "matched") for _ in range(rng.choice([1, 1, 2, 3]))]
    return ({"any": ways} if ways[1:] else ways[0]) | {"scores": scores}


def random_world_file(rng):
    """Return a rule file of three or four boxes, in which any key may turn up."""
    uppers = [{"face": face} for face in rng.sample(range(1, 7), rng.choice([0, 1, 1, 2]))]
    lowers = [_lower_box(rng) for _ in range(rng.randint(3, 4) - len(uppers))]
    if rng.random() < 0.7:
        lowers[rng.randrange(len(lowers))] = {"alike": [5], "scores": rng.choice(["all", 50])}
    yacht_box = next((box for box in lowers if box.get("alike") == [5]), None)
    for box in lowers:
        box |= {key: rng.randint(1, 25) for key in ("plus", "served") if rng.random() < 0.4}
        if yacht_box and box is not yacht_box and rng.random() < 0.4:
            box["second_yacht"] = True
    boxes = [*uppers, *lowers]
    for number, box in enumerate(boxes):
        box |= {"name": f"Box {number}", "times": rng.choice([1, 1, 1, 2, 3])}
    data = {"name": "Random", "rolls": rng.choice([1, 2, 2, 3, 3, 4]), "boxes": boxes}
    data["served_wins"] = rng.random() < 0.3
    if uppers and rng.random() < 0.85:
        most = min(100, sum(5 * box["face"] * box["times"] for box in uppers))
        count = rng.randint(1, 4)
        targets = sorted(rng.sample(range(1, most + 1), count))
        first, *steps = map(list, zip(targets, sorted(rng.sample(range(1, 60), count)), strict=True))
        data |= {"upper_target": first[0], "upper_bonus": first[1], "upper_steps": steps}
    if yacht_box:
        data["yacht_bonus"] = rng.choice([0, 40])
    if rng.random() < 0.25:
        data["order"] = "down"
    elif yacht_box:
        data["joker"] = rng.choice(["none", "forced", "free"])
    if rng.random() < 0.35:
        data["charms"] = [random_charm(rng) for _ in range(rng.randint(1, 2))]
    if rng.random() < 0.25:
        data["weather"] = random_charm(rng) | {"more_rolls": 1 if data["rolls"] == 1 else -1}
    return data


def keys_in(data):
    """Return the keys that a rule file uses, with its joker's word and its number of rolls."""
    ways = [way for box in data["boxes"] for way in box.get("any", [])]
    keys = {key for part in (data, *data["boxes"]) for key, value in part.items() if value}
    keys -= {"times"} if all(box["times"] == 1 for box in data["boxes"]) else set()
    inner = {f"{key} in any" for way in ways for key, value in way.items() if value}
    return {*keys, *inner, f"joker {data.get('joker', 'none')}", f"{data['rolls']} rolls"}
