"""Rule sets for the tests: odd ones, and random ones."""

from engine import rules_from_json

ODD = {
    "one-box": {"name": "One box", "rolls": 1, "boxes": [{"name": "Chance", "scores": "all"}]},
    "no-upper-boxes": {
        "name": "No upper boxes",
        "rolls": 5,
        "yacht_bonus": 30,
        "joker": "forced",
        "boxes": [
            {"name": "Yacht", "alike": [5], "scores": "all"},
            {"name": "Two pairs", "alike": [2, 2], "scores": "matched"},
            {"name": "Snake eyes", "faces": [1, 1], "scores": 11},
        ],
    },
    "only-upper-boxes": {
        "name": "Only upper boxes",
        "rolls": 2,
        "upper_target": 30,
        "upper_bonus": 10,
        "boxes": [{"name": "Sixes", "face": 6}, {"name": "Twos", "face": 2, "times": 3}],
    },
    "awkward-names": {
        "name": "Zoë’s {rules} %s'); --",
        "id": "yacht-dice",
        "upper_target": 100,
        "upper_bonus": 1000,
        "yacht_bonus": 1000,
        "joker": "free",
        "boxes": [
            {"name": "Upper bonus", "face": 6, "times": 10},
            {"name": "Roll", "alike": [5], "scores": 1000, "times": 10},
            {"name": "Ones, twos {0}", "faces": [1, 2], "scores": 1000, "times": 10},
            {"name": "Grandma’s own", "id": "chance", "scores": 7},
            {"name": "W" * 200, "run": 3, "scores": "all"},
        ],
    },
    "fifteen-boxes": {
        "name": "Fifteen boxes",
        "rolls": 2,
        "upper_target": 5,
        "upper_bonus": 5,
        "yacht_bonus": 5,
        "boxes": [
            {"name": "Ones", "face": 1},
            *({"name": f"Pair of {face}s", "faces": [face] * 2, "scores": 5 * face} for face in range(1, 7)),
            *({"name": f"{size} alike", "alike": [size], "scores": "matched"} for size in range(1, 6)),
            *({"name": f"Run of {size}", "run": size, "scores": 10 * size} for size in range(3, 6)),
        ],
    },
}


def odd(name):
    return rules_from_json(ODD[name])


def random_rule_file(rng, most_boxes=4):
    """Any key may turn up, at any value that the limits allow."""

    def points(high):
        return rng.choice([rng.randint(1, 40), rng.randint(1, 40), rng.randint(1, high)])

    count = rng.randint(1, most_boxes)
    boxes = [{"face": face} for face in rng.sample(range(1, 7), rng.randint(0, min(2, count)))]
    while len(boxes) < count:
        sizes = rng.choice([[1], [2], [3], [4], [2, 2], [2, 3], [2, 1], [1, 1, 1], [5], [5], [5], [5]])
        box = rng.choice(
            [
                {},
                {"run": rng.randint(1, 5)},
                {"faces": rng.choices(range(1, 7), k=rng.randint(1, 5))},
                *[{"alike": sizes, "or_five": rng.random() < 0.3}] * 4,
            ]
        )
        boxes.append(box | {"scores": rng.choice([points(1000), "all", *["matched"] * ("alike" in box)])})
    for number, box in enumerate(boxes):
        box |= {"name": f"Box_{number}, é", "times": rng.choice([1, 1, 1, 2, 10])}
        box |= {"id": f"own {number}"} if rng.random() < 0.3 else {}
    data = {"name": "Random rules", "rolls": rng.randint(1, 5), "boxes": boxes}
    if rng.random() < 0.6:
        data |= {"upper_target": points(100), "upper_bonus": points(1000)}
    if any(box.get("alike") == [5] for box in boxes):
        data |= {
            "yacht_bonus": rng.choice([0, points(1000)]),
            "joker": rng.choice(["none", "forced", "free"]),
        }
    return data


def random_charm(rng):
    face, pay = rng.randint(1, 6), rng.choice([{"adds": rng.randint(1, 20)}, {"times": rng.randint(2, 3)}])
    effect = rng.choice(
        [
            {"loaded": rng.choices(range(1, 7), k=6)},
            {"shift": rng.choice([-2, -1, 1])},
            {"flip": True},
            {"wild": face},
            {"blank": face},
            {"each": face, "adds": rng.randint(1, 9)},
            *[{"unused_rolls": True, "adds": rng.randint(1, 9)}] * 2,
            {"alike": rng.choice([[3], [2, 2], [5]])} | pay,
            {"run": rng.randint(3, 5)} | pay,
            {"only": rng.sample(range(1, 7), 4)} | pay,
            pay,
            {"zero": rng.randint(1, 20)},
            {"halves_best": True},
        ]
    )
    return {"name": f"Charm {rng.randrange(1000)}"} | effect


def random_hindered_file(rng):
    """Return a small rule set in which each charm also takes away dice or points."""
    data = random_charmed_file(rng, most_boxes=2)
    for charm in data["charms"]:
        limits = {"least": rng.randint(5, 30)}, {"cap": rng.randint(15, 40)}
        charm |= rng.choice([{"spoils": rng.randint(1, 6)}, {"drops_highest": True}, *limits])
    return data


def random_charmed_file(rng, most_boxes=3):
    data = random_rule_file(rng, most_boxes) | {"rolls": rng.randint(2, 3)}
    weather = random_charm(rng) | {"more_rolls": rng.choice([-1, 1])}
    return (
        data
        | {"charms": [random_charm(rng) for _ in range(rng.randint(1, 3))]}
        | rng.choice([{}, {"weather": weather}])
    )
