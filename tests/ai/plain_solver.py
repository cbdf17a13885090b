"""A solver by plain recursion, straight from a rule file. It shares no code with the engine or with `ai`."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from math import prod
from typing import NamedTuple

FACES = range(1, 7)
KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(FACES, size)]
SUB_KEEPS = {roll: {k for n in range(6) for k in combinations(roll, n)} for roll in KEEPS if len(roll) == 5}
WITH_A_DIE = {keep: [tuple(sorted((*keep, face))) for face in FACES] for keep in KEEPS if len(keep) < 5}
EQUAL = 0.002
"""Moves this close to the best may be taken for it, in single precision."""


class Bounds(NamedTuple):
    """What best play brings from a state. All but the average depend on which of equal moves is made."""

    average: float
    least_bonus_chance: float
    most_bonus_chance: float
    least_square: float
    """The mean square of the points to come."""
    most_square: float


def is_one_colour(faces):
    return any(set(faces) <= colour for colour in ({1, 6}, {2, 5}, {3, 4}))


def matches(needs, dice, joker):
    """List the sum of the matched dice for each way that the dice fit one pattern."""
    sizes = needs.get("alike", [])
    if joker or (needs.get("or_five") and dice.count(dice[0]) == 5):
        return [dice[0] * sum(sizes)]
    if sizes:
        picks = [
            f for f in permutations(set(dice), len(sizes)) if is_one_colour(f) or not needs.get("colour")
        ]
        ways = [list(zip(faces, sizes, strict=True)) for faces in picks]
        return [sum(f * n for f, n in way) for way in ways if all(dice.count(f) >= n for f, n in way)]
    if needs.get("colour"):
        return [0] if len(dice) == 5 and is_one_colour(dice) else []
    if "run" in needs:
        return [0 for low in FACES if set(range(low, low + needs["run"])) <= set(dice)]
    return [] if Counter(needs.get("faces", [])) - Counter(dice) else [0]


def points(box, dice, joker):
    if "face" in box:
        return box["face"] * dice.count(box["face"]) * box.get("times", 1)
    sums = [each for needs in box.get("any", [box]) for each in matches(needs, dice, joker)]
    if not sums or box.get("is_locked"):
        return 0
    pay = {"all": sum(dice), "matched": max(sums)}.get(box["scores"], box["scores"])
    served = box.get("served", 0) if box.get("is_first_roll") else 0
    return (pay + box.get("plus", 0) + served) * box.get("times", 1)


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
    """Return a function of the box, the dice, whether they are a joker, the rolls left and a held yacht."""
    boxes = rules["boxes"]
    charms = bends(rules)
    spare = any(charm.get("unused_rolls") for charm in charms)
    ways = cache(lambda dice: readings(charms, dice))
    first = rolls_of(rules) - 1

    @cache
    def as_read(i, dice, joker, left, is_first_roll, is_locked, divisor):
        box = boxes[i] | {"is_first_roll": is_first_roll, "is_locked": is_locked}
        written = charmed_points(box, charms, dice, joker, left) // divisor
        for charm in charms:
            written = min(written, charm.get("cap", written)) if written >= charm.get("least", 0) else 0
        return written

    @cache
    def whole(i, dice, joker, left, armed, divisor=1):
        is_first_roll = left == first and "served" in boxes[i]
        is_locked = boxes[i].get("second_yacht", False) and not armed
        moment = left * spare, is_first_roll, is_locked
        return max(as_read(i, way, joker, *moment, divisor) for way in ([dice] if joker else ways(dice)))

    halved = None
    if any(charm.get("halves_best") for charm in charms):
        halved = max(range(len(boxes)), key=lambda i: max(whole(i, d, False, first, True) for d in SUB_KEEPS))
    return lambda i, dice, joker, left, armed: whole(i, dice, joker, left, armed, 2 if i == halved else 1)


class PlainSolver:
    """A state is the open boxes, the upper total, and whether the Yacht box holds more than 0."""

    def __init__(self, rules):
        self.rules = rules
        self.boxes = rules["boxes"]
        self.scores = scorer(rules)
        self.yacht = next((i for i, box in enumerate(self.boxes) if box.get("alike") == [5]), None)
        self.steps = [
            (rules.get("upper_target", 0), rules.get("upper_bonus", 0)),
            *rules.get("upper_steps", []),
        ]
        self.sides = list(FACES)
        for loaded in (charm["loaded"] for charm in bends(rules) if "loaded" in charm):
            self.sides = [loaded[face - 1] for face in self.sides]
        self.average = cache(self._average)
        self.chance = cache(self._chance)
        self.bounds = cache(self._bounds)
        self.start = self.state_of([None] * len(self.boxes))

    def state_of(self, written):
        """Return the state of a sheet, given each box's points or None."""
        upper = sum(each or 0 for box, each in zip(self.boxes, written, strict=True) if "face" in box)
        armed = self.yacht is not None and bool(written[self.yacht])
        return (
            tuple(i for i, each in enumerate(written) if each is None),
            min(upper, self.steps[-1][0]),
            armed,
        )

    def bonus(self, upper):
        return max((bonus for target, bonus in self.steps if upper >= target), default=0)

    def endings(self, state, dice, rolls_left):
        """Yield the box, the points gained and the next state for each way to write the dice."""
        left, upper, armed = state
        boxes = self.boxes
        joker = self.rules.get("joker", "none")
        five = len(set(dice)) == 1
        own = [i for i in left if boxes[i].get("face") == dice[0]]
        as_joker = five and joker != "none" and self.yacht not in left and not (joker == "free" and own)
        allowed = left[:1] if self.rules.get("order") == "down" else left
        if as_joker and joker == "forced":
            allowed = own or [i for i in left if "face" not in boxes[i]] or left
        for i in allowed:
            written = self.scores(i, dice, as_joker, rolls_left, armed)
            reached = min(self.steps[-1][0], upper + written) if "face" in boxes[i] else upper
            gain = written + (self.bonus(reached) - self.bonus(upper) if reached > upper else 0)
            gain += self.rules.get("yacht_bonus", 0) if five and armed else 0
            rest = tuple(other for other in left if other != i)
            yield i, gain, (rest, reached, armed or (i == self.yacht and written > 0))

    def turn(self, state, worth, best=max, mean=lambda values: sum(values) / 6):
        """Return the value of a keep with some rolls left, as a function, given the worth of an ending."""

        @cache
        def rolled(dice, rolls_left):
            keeps = [kept(keep, rolls_left) for keep in SUB_KEEPS[dice] if rolls_left and len(keep) < 5]
            return best(
                [worth(gain, after) for _i, gain, after in self.endings(state, dice, rolls_left)] + keeps
            )

        @cache
        def kept(keep, rolls_left):
            if len(keep) == 5:
                return rolled(keep, rolls_left - 1)
            return mean([kept(WITH_A_DIE[keep][face - 1], rolls_left) for face in self.sides])

        return kept

    def moves(self, state, dice, rolls_left):
        """Return the average points to come after each move: a box's index, or the faces kept."""
        dice = tuple(sorted(dice))
        kept = self.turn(state, lambda gain, after: gain + self.average(after))
        keeps = {keep: kept(keep, rolls_left) for keep in SUB_KEEPS[dice] if rolls_left and len(keep) < 5}
        return keeps | {
            i: gain + self.average(after) for i, gain, after in self.endings(state, dice, rolls_left)
        }

    def _average(self, state):
        if not state[0]:
            return 0
        return self.turn(state, lambda gain, after: gain + self.average(after))((), rolls_of(self.rules))

    def _chance(self, state, need):
        if need == 0 or not state[0]:
            return float(need == 0)
        kept = self.turn(state, lambda gain, after: self.chance(after, max(0, need - gain)))
        return kept((), rolls_of(self.rules))

    def _bounds(self, state):
        if not state[0]:
            has_bonus = self.bonus(state[1]) > 0
            return Bounds(0, has_bonus, has_bonus, 0, 0)

        @cache
        def worth(gain, after):
            later = self.bounds(after)
            rise = gain**2 + 2 * gain * later.average
            return Bounds(
                gain + later.average, *later[1:3], later.least_square + rise, later.most_square + rise
            )

        def best(moves):
            top = max(moves).average
            columns = zip(*(move for move in moves if move.average > top - EQUAL), strict=True)
            return Bounds(
                *(pick(each) for pick, each in zip((max, min, max, min, max), columns, strict=True))
            )

        def mean(values):
            return Bounds(*(sum(column) / 6 for column in zip(*values, strict=True)))

        return self.turn(state, worth, best, mean)((), rolls_of(self.rules))


def plain_average(rules, goal=None):
    """Return the average score of perfect play, or with a goal the best chance of reaching it."""
    solver = PlainSolver(rules)
    return solver.average(solver.start) if goal is None else solver.chance(solver.start, goal)
