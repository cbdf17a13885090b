"""A solver by plain recursion, straight from a rule file. It shares no code with the engine or with `ai`."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

FACES = range(1, 7)
KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(FACES, size)]
SUB_KEEPS = {roll: {k for n in range(6) for k in combinations(roll, n)} for roll in KEEPS if len(roll) == 5}
WITH_A_DIE = {keep: [tuple(sorted((*keep, face))) for face in FACES] for keep in KEEPS if len(keep) < 5}


def points(box, dice, joker):
    if "face" in box:
        return box["face"] * dice.count(box["face"]) * box.get("times", 1)
    sizes = box.get("alike", [])
    if joker or (box.get("or_five") and len(set(dice)) == 1):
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


def plain_average(rules):
    boxes, joker = rules["boxes"], rules.get("joker", "none")
    yacht = next((i for i, box in enumerate(boxes) if box.get("alike") == [5]), None)
    target = rules.get("upper_target", 0)
    scores = cache(lambda i, dice, as_joker: points(boxes[i], dice, as_joker))

    def endings(left, upper, armed, dice):
        five, own = len(set(dice)) == 1, [i for i in left if boxes[i].get("face") == dice[0]]
        as_joker = five and joker != "none" and yacht not in left and not (joker == "free" and own)
        lower = [i for i in left if "face" not in boxes[i]]
        for i in (own or lower or left) if as_joker and joker == "forced" else left:
            written = scores(i, dice, as_joker)
            reached = min(target, upper + written) if "face" in boxes[i] else upper
            bonuses = rules["upper_bonus"] if upper < reached == target else 0
            bonuses += rules.get("yacht_bonus", 0) if five and armed else 0
            yield written + bonuses + to_come(left - {i}, reached, armed or (i == yacht and written > 0))

    @cache
    def to_come(left, upper, armed):
        @cache
        def rolled(dice, rolls_left):
            if not rolls_left:
                return max(endings(left, upper, armed, dice))
            return max(kept(keep, rolls_left) for keep in SUB_KEEPS[dice])

        @cache
        def kept(keep, rolls_left):
            if len(keep) == 5:
                return rolled(keep, rolls_left - 1)
            return sum(kept(more, rolls_left) for more in WITH_A_DIE[keep]) / 6

        return kept((), rules.get("rolls", 3)) if left else 0

    return to_come(frozenset(range(len(boxes))), 0, False)
