"""A solver by plain recursion, straight from a rule file. It shares no code with the engine or with `ai`."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from math import prod

FACES = range(1, 7)
KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(FACES, size)]
SUB_KEEPS = {roll: {k for n in range(6) for k in combinations(roll, n)} for roll in KEEPS if len(roll) == 5}
WITH_A_DIE = {keep: [tuple(sorted((*keep, face))) for face in FACES] for keep in KEEPS if len(keep) < 5}


def points(box, dice, joker):
    if "face" in box:
        return box["face"] * dice.count(box["face"]) * box.get("times", 1)
    sizes = box.get("alike", [])
    if joker or (box.get("or_five") and dice.count(dice[0]) == 5):
        sums = [dice[0] * sum(sizes)]
    elif sizes:
        ways = [list(zip(faces, sizes, strict=True)) for faces in permutations(set(dice), len(sizes))]
        sums = [sum(f * n for f, n in way) for way in ways if all(dice.count(f) >= n for f, n in way)]
    elif "run" in box:
        sums = [0 for low in FACES if set(range(low, low + box["run"])) <= set(dice)]
    else:
        sums = [] if Counter(box.get("faces", [])) - Counter(dice) else [0]
    if not sums:
        return 0
    return {"all": sum(dice), "matched": max(sums)}.get(box["scores"], box["scores"]) * box.get("times", 1)


def bends(rules):
    return rules.get("charms", []) + ([rules["weather"]] if "weather" in rules else [])


def rolls_of(rules):
    return rules.get("rolls", 3) + sum(charm.get("more_rolls", 0) for charm in bends(rules))


def readings(charms, dice):
    ways = {dice}
    for key in ("shift", "flip", "wild"):
        for value in (charm[key] for charm in charms if charm.get(key)):
            for way, (i, face) in [(before, die) for before in ways for die in enumerate(before)]:
                new = {"shift": [face + value], "flip": [7 - face], "wild": FACES if face == value else []}
                ways |= {tuple(sorted((*way[:i], f, *way[i + 1 :]))) for f in new[key] if f in FACES}
    return ways


def charmed_points(box, charms, dice, joker, rolls_left):
    """Return a box's points under charms, for one way of reading the dice."""
    for charm in [] if joker else charms:
        dice = () if charm.get("spoils") in dice else tuple(f for f in dice if f != charm.get("blank"))
        dice = tuple(sorted(dice)[:-1]) if charm.get("drops_highest") else dice

    def firings(charm):
        if "each" in charm:
            return dice.count(charm["each"])
        if charm.get("unused_rolls"):
            return rolls_left
        if "only" in charm:
            return bool(dice) and all(face in charm["only"] for face in dice)
        needs = {key: charm[key] for key in ("alike", "run") if key in charm}
        return points(needs | {"scores": 1}, dice, False) if needs else 1

    base = points(box | {"times": 1}, dice, joker) if dice else 0
    base += sum(c.get("adds", 0) * firings(c) if base else c.get("zero", 0) for c in charms)
    return base * box.get("times", 1) * prod(c.get("times", 1) for c in charms if firings(c))


def scorer(rules):
    boxes = rules["boxes"]
    charms = bends(rules)
    spare = any(charm.get("unused_rolls") for charm in charms)
    ways = cache(lambda dice: readings(charms, dice))

    @cache
    def as_read(i, dice, joker, left, divisor):
        written = charmed_points(boxes[i], charms, dice, joker, left) // divisor
        for charm in charms:
            written = min(written, charm.get("cap", written)) if written >= charm.get("least", 0) else 0
        return written

    @cache
    def whole(i, dice, joker, left, divisor=1):
        return max(as_read(i, way, joker, left, divisor) for way in ([dice] if joker else ways(dice)))

    halved = None
    if any(charm.get("halves_best") for charm in charms):
        left = spare * (rolls_of(rules) - 1)
        halved = max(range(len(boxes)), key=lambda i: max(whole(i, dice, False, left) for dice in SUB_KEEPS))
    return lambda i, dice, joker, left: whole(i, dice, joker, left * spare, 2 if i == halved else 1)


def plain_average(rules, goal=None):
    """Return the average score of perfect play, or with a goal the best chance of reaching it."""
    boxes = rules["boxes"]
    joker = rules.get("joker", "none")
    scores = scorer(rules)
    yacht = next((i for i, box in enumerate(boxes) if box.get("alike") == [5]), None)
    target = rules.get("upper_target", 0)
    sides = list(FACES)
    for loaded in (charm["loaded"] for charm in bends(rules) if "loaded" in charm):
        sides = [loaded[face - 1] for face in sides]

    def endings(left, upper, armed, need, dice, rolls_left):
        five = len(set(dice)) == 1
        own = [i for i in left if boxes[i].get("face") == dice[0]]
        as_joker = five and joker != "none" and yacht not in left and not (joker == "free" and own)
        lower = [i for i in left if "face" not in boxes[i]]
        for i in (own or lower or left) if as_joker and joker == "forced" else left:
            written = scores(i, dice, as_joker, rolls_left)
            reached = min(target, upper + written) if "face" in boxes[i] else upper
            gain = written + (rules["upper_bonus"] if upper < reached == target else 0)
            gain += rules.get("yacht_bonus", 0) if five and armed else 0
            after = left - {i}, reached, armed or (i == yacht and written > 0)
            yield gain + to_come(*after, None) if need is None else to_come(*after, max(0, need - gain))

    @cache
    def to_come(left, upper, armed, need):
        @cache
        def rolled(dice, rolls_left):
            keeps = [kept(keep, rolls_left) for keep in SUB_KEEPS[dice] if rolls_left and len(keep) < 5]
            return max([*endings(left, upper, armed, need, dice, rolls_left), *keeps])

        @cache
        def kept(keep, rolls_left):
            if len(keep) == 5:
                return rolled(keep, rolls_left - 1)
            return sum(kept(WITH_A_DIE[keep][face - 1], rolls_left) for face in sides) / 6

        return 1 if need == 0 else kept((), rolls_of(rules)) if left else 0

    return to_come(frozenset(range(len(boxes))), 0, False, goal)
