"""What each of the coach's sentences claims to a player, as checks that share no code with `ai.ideas`.

`CLAIMS` gives the checks of each message, `FITS` those of each idea's id, and `AIM` those of an aim.
Each check takes a `Said`.
"""

from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import product
from math import ceil

import ai
from ai import Idea
from engine import FACES, Position, Sheet, rules_from_json, rules_to_json
from tests.ai import plain_solver
from tests.ai.plain_solver import SUB_KEEPS

ROLLS = list(SUB_KEEPS)
TINY = 1e-9
ROUNDING = 0.01
# What the coach's words are taken to mean.
USUALLY = 0.5
VERY_LIKELY = 0.8
UNLIKELY = 0.4
"""The chance below which something is hard, rare or a long shot."""
AT_TIMES = 0.01
"""The least share of turns that best play must score in a box to be going for it, if the dice allow."""
CLOSE = 0.5
HIGH_FACE = 4
HIGH_SUM = 21


# The dice, by brute force.


@cache
def throws(sides, size):
    return Counter(tuple(sorted(throw)) for throw in product(sides, repeat=size))


@cache
def landings(sides, keep):
    """Map each roll that can follow a keep to its chance, counted over all the 6**n throws."""
    size = 5 - len(keep)
    return {tuple(sorted(keep + throw)): ways / 6**size for throw, ways in throws(sides, size).items()}


@cache
def chance_of(sides, wanted, keep, rolls):
    """Return the chance of ending on one of the ``wanted`` rolls, if every roll goes for them."""
    return sum(p * best_chance(sides, wanted, roll, rolls - 1) for roll, p in landings(sides, keep).items())


@cache
def best_chance(sides, wanted, roll, rolls):
    if roll in wanted or not rolls:
        return float(roll in wanted)
    return max(chance_of(sides, wanted, keep, rolls) for keep in SUB_KEEPS[roll])


file_of = cache(rules_to_json)


def entry(rules, box):
    """Return a box as it stands in the rule file."""
    return file_of(rules)["boxes"][rules.boxes.index(box)]


@cache
def readings(rules):
    """Map each roll to the ways that the charms let it be read, without its blank dice."""
    charms = plain_solver.bends(file_of(rules))
    blanks = {charm.get("blank") for charm in charms}
    return {
        roll: {
            tuple(face for face in way if face not in blanks) for way in plain_solver.readings(charms, roll)
        }
        for roll in ROLLS
    }


@cache
def rolls_that_make(rules, box, count):
    """Return the rolls that have a box's pattern, or ``count`` of an upper box's face."""
    data = entry(rules, box)

    @cache
    def fits(way):
        return way.count(box.face) >= count if box.face else way and plain_solver.points(data, way, False)

    return frozenset(roll for roll, ways in readings(rules).items() if any(map(fits, ways)))


def in_a_row(dice):
    """Return the most faces in a row among some dice."""
    return max(size for size in range(6) for low in FACES if set(range(low, low + size)) <= set(dice))


def one_face(dice):
    return dice[0] if len(set(dice)) == 1 else None


# A turn, by plain recursion on the solver's value of each sheet that it can leave.


class BestPlay:
    """The way that best play ends a turn on one sheet, for the most points or for a target."""

    def __init__(self, sheet, target):
        self.sheet = sheet
        self.target = target
        self.sides = sheet.rules.faces
        self.tolerance = 1e-4 if target is None else 1e-6
        for name in ("options", "worth", "stop", "kept", "rolled"):
            setattr(self, name, cache(getattr(self, name)))

    def options(self, roll, rolls_left):
        return self.sheet.options(roll, rolls_left)

    def worth(self, option):
        """Return the expected total, or the chance of the target, once an option is written."""
        rules = self.sheet.rules
        points = list(self.sheet.points)
        points[rules.boxes.index(option.box)] = option.points
        after = Sheet(rules, tuple(points), self.sheet.yacht_bonus + option.yacht_bonus)
        if self.target is None:
            return ai.expected_total(after)
        return ai.chance_to_reach(Position(after), self.target)

    def stop(self, roll, rolls_left):
        options = self.options(roll, rolls_left)
        top = max(map(self.worth, options))
        equal = [option for option in options if top - self.worth(option) <= self.tolerance]
        return top, max(equal, key=lambda option: option.gain)

    def kept(self, keep, rolls_left):
        return sum(p * self.rolled(roll, rolls_left - 1)[0] for roll, p in landings(self.sides, keep).items())

    def rolled(self, roll, rolls_left):
        """Return a roll's value, with the option to write or else the dice to keep."""
        value, option = self.stop(roll, rolls_left)
        keeps = [keep for keep in SUB_KEEPS[roll] if rolls_left and len(keep) < 5]
        top = max((self.kept(keep, rolls_left) for keep in keeps), default=value)
        if top - value <= self.tolerance:
            return value, option, None
        equal = [keep for keep in keeps if top - self.kept(keep, rolls_left) <= self.tolerance]
        return top, None, max(equal, key=lambda keep: (len(keep), keep[::-1]))

    def endings(self, choice, rolls_left):
        """Map each option that the turn can end on after a choice to its chance."""
        if choice.option:
            return {choice.option: 1}
        ended = Counter()
        held = {choice.keep: 1}
        for left in reversed(range(rolls_left)):
            rolls = Counter()
            for keep, chance in held.items():
                for roll, p in landings(self.sides, keep).items():
                    rolls[roll] += chance * p
            held = Counter()
            for roll, chance in rolls.items():
                _, option, keep = self.rolled(roll, left)
                (ended if option else held)[option or keep] += chance
        return ended


best_play = lru_cache(maxsize=4)(BestPlay)


class Said:
    """A reason as its player meets it. Each gap of its sentence is an attribute, or None if there is none."""

    box = other = safe = face = rival = points = gain = count = low = high = None
    share = bonus = few = most = first = second = None

    def __init__(self, reason, choices, in_mind, target):
        vars(self).update(reason.gaps)
        self.position = reason.position
        self.sheet, dice, self.rolls_left = reason.position
        self.dice = tuple(sorted(dice))
        self.rules = self.sheet.rules
        self.open = self.sheet.open_boxes
        self.due = self.open[:1] if file_of(self.rules).get("order") == "down" else self.open
        self.live = [box for box in self.due if not self.is_locked(box)]
        self.choices = choices
        self.target = target
        self.aim = reason.aim
        self.best = reason.best
        self.option = reason.best.option
        self.keep = reason.best.keep
        self.thrown = tuple((Counter(self.dice) - Counter(self.keep)).elements())
        self.worse = reason.other
        self.is_asked = in_mind == reason.other
        self.worse_option = reason.other.option if reason.other else None
        self.worse_keep = reason.other.keep if reason.other and not reason.other.option else None
        self.play = best_play(self.sheet, target)
        if self.option and not self.box:
            self.box = self.option.box  # "this box"
        if not self.face:
            self.face = one_face(self.keep)  # "one more"

    @property
    def yacht_box(self):
        return next((box for box in self.rules.boxes if entry(self.rules, box).get("alike") == [5]), None)

    def is_locked(self, box):
        return entry(self.rules, box).get("second_yacht") and not self.sheet.card.get(self.yacht_box.id)

    def ways(self, box):
        """Return the patterns of which a box needs one, as they stand in the rule file."""
        return entry(self.rules, box).get("any", [entry(self.rules, box)])

    def wanted(self, box, count=None):
        """Return the rolls that make a box. An upper box takes as many dice as are pictured, or three."""
        pictured = self.aim.count if self.aim and self.aim.box is box else None
        return rolls_that_make(self.rules, box, (count or pictured or 3) if box.face else 0)

    def chance(self, box, keep, count=None):
        return chance_of(self.rules.faces, self.wanted(box, count), keep, self.rolls_left)

    def ease(self, box, count=3):
        """Return the chance of making a box in a whole turn that goes for it."""
        if self.is_locked(box):
            return 0
        return chance_of(self.rules.faces, self.wanted(box, count), (), self.rules.rolls)

    def makes(self, box, dice, count=None):
        """Return whether some dice make a box, whatever the others show."""
        return self.rolls_after(dice).keys() <= self.wanted(box, count)

    def rolls_after(self, dice):
        return landings(self.rules.faces, tuple(sorted(dice)))

    def options_after(self, roll):
        """Map each box that the next roll may go in to its option."""
        return {option.box: option for option in self.play.options(roll, max(0, self.rolls_left - 1))}

    def score(self, box, dice):
        return self.rules.points(self.rules.boxes.index(box), tuple(dice))

    def top_score(self, box):
        """Return the most that a box can still score, but for the luck of a first-roll bonus."""
        line = self.rules.boxes.index(box)
        left = max(0, self.rules.rolls - 1 - ("served" in entry(self.rules, box)))
        can_score = not self.is_locked(box) or self.yacht_box in self.open
        return max(self.rules.points(line, roll, False, left, can_score) for roll in ROLLS)

    def upper(self, face):
        """Return the upper box of a face, if it can be filled now."""
        return next((box for box in self.due if box.face == face), None)

    def needs(self, box):
        """Return the keys by which a box's rule asks for certain dice."""
        return entry(self.rules, box).keys() & {"face", "alike", "run", "faces", "any", "colour"}

    def is_straight(self, box):
        return any(
            "run" in way or in_a_row(way.get("faces", ())) == len(way.get("faces", ())) >= 3
            for way in self.ways(box)
        )

    @property
    def straights(self):
        return list(filter(self.is_straight, self.live))

    def how_often(self, happens, choice=None):
        """Return the chance that the turn ends on such an option, after the best move or another."""
        endings = self.play.endings(choice, self.rolls_left) if choice else self.endings
        return sum(chance for option, chance in endings.items() if happens(option))

    @cached_property
    def endings(self):
        return self.play.endings(self.best, self.rolls_left)

    @cached_property
    def leads(self):
        """How far the best move is ahead of the worse in this turn's points, the bonus, and later turns."""
        ours, theirs = (ai.parts_of(self.position, choice) for choice in (self.best, self.worse))
        bonus = self.rules.upper_bonus * (ours.bonus_chance - theirs.bonus_chance)
        return ours.now - theirs.now, bonus, ours.later - theirs.later

    def pace(self, box, points):
        """Return by how much the bonus is reached with these points, if the other open boxes are at par."""
        to_come = sum(self.par(each) for each in self.open if each is not box)
        return round(self.sheet.upper_total + points * bool(box.face) + to_come - self.rules.upper_target, 6)

    def par(self, box):
        """Return an upper box's part of the bonus's total: three dice, on the usual sheet."""
        weights = {each: each.face * entry(self.rules, each).get("times", 1) for each in self.rules.boxes}
        return self.rules.upper_target * weights[box] / sum(weights.values())

    def is_worse(self, choice):
        return self.choices[0].expected - choice.expected > self.play.tolerance


# The two moves.


def rolls_on(s):
    return not s.option and s.rolls_left > 0


def writes(s):
    return s.option is not None and s.option.box is s.box


def writes_a_zero(s):
    return writes(s) and not s.option.points


def other_is_the_worse_box(s):
    option = s.worse_option
    return option is not None and option.box is s.other and s.points in (None, option.points)


def worse_is_a_zero(s):
    return s.worse_option is not None and not s.worse_option.points


def worse_stops_in_box(s):
    return s.worse_option is not None and (s.worse_option.box, s.worse_option.points) == (s.box, s.points)


def worse_goes_for_other(s):
    if s.worse_option:
        return other_is_the_worse_box(s)
    counts = list(Counter(s.worse_keep).values())
    is_a_house = counts == [2, 2] and not s.wanted(s.other).isdisjoint(s.rolls_after(s.worse_keep))
    return s.other in s.live and (is_a_house or (set(counts) == {1} and s.is_straight(s.other)))


def keeps_the_face(s):
    return rolls_on(s) and set(s.keep) == {s.face}


def holds(count):
    def holds_that_many_alike(s):
        return keeps_the_face(s) and len(s.keep) == count

    return holds_that_many_alike


def keeps_every_one(s):
    return keeps_the_face(s) and s.face not in s.thrown


def worse_keeps_the_rival(s):
    return set(s.worse_keep or ()) == {s.rival} != {s.face}


def keeps_fewer(s):
    return s.worse_keep is not None and Counter(s.keep) < Counter(s.worse_keep)


def keeps_more(s):
    return s.worse_keep is not None and Counter(s.keep) > Counter(s.worse_keep)


def no_dice_match(s):
    return len(set(s.dice)) == 5


def is_the_last_box(s):
    return s.open == [s.box]


# What a keep is going for.


def goes_for(s, box):
    """Return whether the keep does no harm to a box's chance, and best play does score there after it."""
    if not rolls_on(s) or box not in s.live:
        return False
    chance = s.chance(box, s.keep)
    scores = s.how_often(lambda end: end.box is box and end.points)
    return chance >= max(TINY, s.chance(box, ()) - TINY) and scores >= min(AT_TIMES, chance / 2)


def goes_for_box(s):
    return goes_for(s, s.box)


def box_is_likelier_than_after_worse(s):
    return s.chance(s.box, s.keep) > s.chance(s.box, s.worse_keep) + TINY


def each_die_helps(s):
    return s.chance(s.box, s.keep) > s.chance(s.box, s.keep[1:]) + TINY


def box_is_made_by(s, *more):
    """Return whether the keep does not make the box by itself, and does with some more dice."""
    return s.box in s.live and not s.makes(s.box, s.keep) and s.makes(s.box, s.keep + more)


def the_face_is_missing(s):
    return s.face not in s.thrown and the_face_makes_box(s)


def the_face_makes_box(s):
    return box_is_made_by(s, s.face)


def low_or_high_makes_box(s):
    return s.low < s.high and box_is_made_by(s, s.low) and box_is_made_by(s, s.high)


def either_pair_makes_box(s):
    return all(box_is_made_by(s, face) for face in s.keep)


def any_other_pair_makes_box(s):
    others = set(s.rules.faces) - {s.face}
    return not s.makes(s.box, s.keep) and all(s.makes(s.box, (*s.keep, face, face)) for face in others)


def five_alike_score_gain(s):
    options = (each for left in range(s.rolls_left) for each in s.sheet.options((s.face,) * 5, left))
    return (s.box, s.gain) in {(option.box, option.points) for option in options}


def five_alike_earn_gain(s):
    return {option.yacht_bonus for option in s.options_after((s.face,) * 5).values()} == {s.gain}


def five_alike_are_a_joker(s):
    five = (s.face,) * 5
    patterns = [option for box, option in s.options_after(five).items() if not box.face]
    return s.sheet.is_joker(five) and patterns and all(option.points for option in patterns)


def is_sure_of(s, box, points):
    """Return whether every next roll scores so much in a box, or is a joker that has more elsewhere."""
    return all(
        options[box].points >= points
        if box in options
        else max(each.gain for each in options.values()) >= points
        for options in map(s.options_after, s.rolls_after(s.keep))
    )


def safe_is_safe(s):
    is_sure = s.safe in s.live and s.makes(s.safe, s.keep) and is_sure_of(s, s.safe, 1)
    return is_sure and s.safe is not s.box and not first_roll_extra(s, s.safe)


def the_points_are_safe(s):
    return is_sure_of(s, s.other, s.points)


def higher_spares_score_more(s):
    now = s.score(s.safe, s.dice)
    rolls = [roll for roll in s.rolls_after(s.keep) if sum(roll) > sum(s.dice)]
    return rolls and sum(s.score(s.safe, roll) > now for roll in rolls) > USUALLY * len(rolls)


def rolling_usually_scores_more(s):
    return s.how_often(lambda end: end.points > s.points) > USUALLY


def rolling_loses_more_often(s):
    loses = s.how_often(lambda end: end.points < s.option.points, s.worse)
    return s.worse_keep is not None and loses > s.how_often(lambda end: end.points > s.option.points, s.worse)


def rolling_could_spoil_it(s):
    return s.worse_keep is not None and not s.makes(s.box, s.worse_keep)


def no_keep_is_a_good_start(s):
    """Return whether all five are rolled, and any keep that makes an open box likelier is a worse move."""
    keeps = [each.keep for each in s.choices if not each.option and not s.is_worse(each)]
    helps = any(s.chance(box, keep) > s.chance(box, ()) + TINY for keep in keeps for box in s.live)
    return rolls_on(s) and not s.keep and not helps


# Faces.


def has_none_of_the_face(s):
    return s.face not in s.dice


def box_counts_the_face(s):
    return s.box in s.due and s.box.face == s.face


def every_one_adds_points(s):
    return box_counts_the_face(s) and all(s.makes(s.box, (s.face,) * n, n) for n in range(1, 6))


def only_the_face_scores(s):
    return box_counts_the_face(s) and all(s.face in roll for roll in s.wanted(s.box, 1))


def is_the_highest_with_a_box(s):
    return s.face == max(filter(s.upper, s.dice), default=None)


def each_face_has_its_box(s):
    return len(set(s.keep)) > 1 and all(s.upper(face) and s.score(s.upper(face), s.dice) for face in s.keep)


def worse_collects_for_a_used_box(s):
    return s.other not in s.open and set(s.worse_keep or ()) == {s.other.face} and not s.upper(s.other.face)


def keeps_the_bigger_of_two_pairs(s):
    pairs = [(face, face) for face in FACES if s.dice.count(face) == 2]
    return len(pairs) == 2 and s.keep == pairs[1] and s.worse_keep in (pairs[0], pairs[0] + pairs[1])


def is_sure_to_score_in_box(s):
    return box_counts_the_face(s) and s.makes(s.box, s.keep, 1)


def box_is_a_full_house(s):
    return sorted(entry(s.rules, s.box).get("alike", ())) == [2, 3]


def keeps_two_pairs(s):
    return list(Counter(s.keep).values()) == [2, 2]


def keeps_the_most_alike(s):
    rival = one_face(s.worse_keep or ())
    most = max(map(s.dice.count, s.dice))
    return keeps_the_face(s) and rival and len(s.worse_keep) < len(s.keep) == most


def worse_keeps_a_bigger_number(s):
    return min(s.worse_keep) > s.face


def the_face_scores_more_than_the_rival(s):
    """Return whether some open box pays more for the face, and the rival's own box does not pay as much."""
    third = max(set(FACES) - {s.face, s.rival})

    def scores(face):
        return [s.score(box, (face,) * n + (third,) * (5 - n)) for box in s.live for n in (3, 5)]

    ours, theirs = s.upper(s.face), s.upper(s.rival)
    if ours and theirs:
        return s.top_score(ours) > s.top_score(theirs)
    return any(one > other for one, other in zip(scores(s.face), scores(s.rival), strict=True))


def has_fewer_than_of_the_rival(s):
    return s.dice.count(s.face) < s.dice.count(s.rival)


def the_face_has_less_at_stake(s):
    ours, theirs = s.upper(s.face), s.upper(s.rival)
    return ours and theirs and s.top_score(ours) < s.top_score(theirs) and leaves_better_boxes(s)


def such_a_start_is_not_easy(s):
    """Return whether a turn's first roll usually has fewer of the face than are kept."""
    return sum(p for roll, p in s.rolls_after(()).items() if roll.count(s.face) >= len(s.keep)) < USUALLY


def keeps_matching_dice(s):
    return keeps_the_face(s) and len(s.keep) > 1


def box_wants_matching_dice(s):
    return any(max(way.get("alike", [0])) > 1 for way in s.ways(s.box))


def keeps_high_dice(s):
    return s.keep and min(s.keep) >= HIGH_FACE


def throws_only_lower_dice(s):
    return max(s.thrown) < min(s.keep)


def high_dice_score_more_in_box(s):
    return entry(s.rules, s.box).get("scores") in ("all", "matched")


def box_adds_up_the_dice(s):
    return s.box in s.live and entry(s.rules, s.box).get("scores") == "all"


def box_is_used_at_times(s):
    return s.how_often(lambda end: end.box is s.box and end.points) >= AT_TIMES


# Straights.


def box_is_a_straight(s):
    return s.is_straight(s.box)


def goes_for_a_straight(s):
    return any(goes_for(s, box) for box in s.straights)


def worse_keeps_a_run(s):
    """Return whether the worse move holds three or more dice in a row, with one gap at most."""
    keep = s.worse_keep or ()
    return len(set(keep)) == len(keep) >= 3 and keep[-1] - keep[0] <= len(keep)


def chance_of_other(s):
    """Return the other box's chance after the player's own keep. A player who has none thinks of the best."""
    if s.is_asked:
        return s.chance(s.other, s.worse_keep)
    return best_chance(s.rules.faces, s.wanted(s.other), s.dice, s.rolls_left)


def no_run_pays(s):
    return not any(map(s.is_straight, s.open)) and not any(charm.run for charm in s.rules.bends)


def box_is_likelier_than_other(s):
    return s.chance(s.box, s.keep) > chance_of_other(s) + TINY


def other_would_probably_miss(s):
    return chance_of_other(s) < USUALLY


def other_could_miss(s):
    return chance_of_other(s) < 1 - TINY


def keeps_the_middle_and_throws_an_end(s):
    return s.keep and {1, 6}.isdisjoint(s.keep) and not {1, 6}.isdisjoint(s.thrown)


def middle_faces_are_in_more_straights(s):
    def straights_with(face):
        return sum(face in roll for roll in s.wanted(s.aim.box))

    return min(map(straights_with, s.keep)) > max(straights_with(1), straights_with(6))


def keeps_different_numbers_close_together(s):
    return len(set(s.keep)) == len(s.keep) > 1 and s.keep[-1] - s.keep[0] < 5


def the_face_is_part_of_box(s):
    return any(s.face in way.get("faces", FACES) for way in s.ways(s.box))


def lets_a_pair_go(s):
    face = one_face(s.worse_keep or ())
    return face and len(s.worse_keep) == 2 and s.keep.count(face) < 2 and s.rival in (None, face)


def fits_both_straights(s):
    fitted = [box for box in s.straights if not s.wanted(box).isdisjoint(s.rolls_after(s.keep))]
    return rolls_on(s) and s.keep and len(fitted) == 2


def keeps_a_run_with_a_gap(s):
    gaps = set(range(s.keep[0], s.keep[-1])) - set(s.keep)
    return any(s.makes(box, (*s.keep, gap)) for gap in gaps for box in s.straights)


# The bonus.


def the_bonus_decides(s):
    if s.target is not None or not s.worse:
        return False
    now, bonus, later = s.leads
    return bonus > 0 and bonus >= max(now, later) - TINY


def wins_the_bonus(s):
    is_the_first = not s.sheet.upper_bonus and s.option.upper_bonus == s.gain > 0
    return is_the_first and (not s.worse or some_bonus_decides(s))


def raises_the_bonus(s):
    after = s.sheet.with_option(s.option)
    return 0 < s.sheet.upper_bonus < after.upper_bonus == s.bonus and (not s.worse or some_bonus_decides(s))


@lru_cache(maxsize=4)
def without_bonus(rules):
    """Return the same rules with no upper bonus."""
    return rules_from_json({key: value for key, value in file_of(rules).items() if "upper_" not in key})


def a_bigger_bonus_decides(s):
    """Return whether the higher steps make the best move's lead, by a solve of the rules with no bonus."""
    if s.target is not None or not s.worse or not s.rules.upper_steps or not s.sheet.next_step:
        return False

    def boxes_later(choice):
        sheets = ((s.sheet.with_option(end), p) for end, p in s.play.endings(choice, s.rolls_left).items())
        bare = ((Sheet(without_bonus(s.rules), sheet.points), p) for sheet, p in sheets)
        return sum(p * (ai.expected_total(sheet) - sheet.total) for sheet, p in bare)

    now, bonus, later = s.leads
    boxes = boxes_later(s.best) - boxes_later(s.worse)
    return later - boxes > max(0, now, bonus, boxes) - ROUNDING


def some_bonus_decides(s):
    return the_bonus_decides(s) or a_bigger_bonus_decides(s)


def the_bonus_is_very_likely(s):
    return not s.sheet.upper_bonus and ai.parts_of(s.position, s.best).bonus_chance >= VERY_LIKELY


def the_face_has_its_box(s):
    return s.upper(s.face) is not None


def least_with(s, count):
    """Return the fewest points that so many dice of the face can bring in its box."""
    return min(s.score(s.upper(s.face), roll) for roll in s.rolls_after((s.face,) * count))


def that_many_win_the_bonus(s):
    won = s.rules.bonus_at(s.sheet.upper_total + least_with(s, s.count))
    is_named = won == s.bonus or (s.rules.bends and won > s.bonus)  # a charm may add to the dice
    return s.count > len(s.keep) and is_named and s.bonus > s.sheet.upper_bonus


def one_more_would_beat_par(s):
    return least_with(s, len(s.keep) + 1) > s.par(s.upper(s.face))


def one_more_would_be_on_track(s):
    return s.pace(s.upper(s.face), least_with(s, len(s.keep) + 1)) >= 0


def leaves_the_bonus_for_later(s):
    return not s.option.upper_bonus


def the_points_are_too_little(s):
    """Return whether the worse score is under the share, and leaves the bonus short of very likely."""
    chance = ai.parts_of(s.position, s.worse).bonus_chance
    return s.other.face and s.points < s.share and chance < VERY_LIKELY


def the_bonus_needs_the_share(s):
    """Return whether the share is the box's par or, in the last upper box, as many dice as are missing."""
    die = s.other.face * s.other.times
    missing = s.rules.upper_target - s.sheet.upper_total
    if sum(bool(box.face) for box in s.open) == 1:
        return ceil(s.share / die) == ceil(missing / die)
    return abs(s.share - s.par(s.other)) < 1 or abs(s.pace(s.other, s.share)) < die


def other_is_an_upper_box(s):
    return s.other.face


def the_bonus_is_so_much(s):
    return s.bonus == s.rules.upper_bonus > 0 and not s.sheet.upper_bonus


def scores_in_an_upper_box(s):
    return writes(s) and s.box.face and s.option.points


def other_is_a_lower_box(s):
    return not s.other.face


def ends_ahead(s):
    return s.pace(s.box, s.option.points) > 0


def worse_does_not_end_ahead(s):
    return s.pace(s.other, s.worse_option.points) <= 0


# Boxes, now and later.


def a_turn_is_to_come(s):
    return len(s.open) > 1


def leaves_better_boxes(s):
    """Return whether a turn is to come, and gains by the best move. A target's value has no such parts."""
    return len(s.open) > 1 and (s.target is not None or s.leads[2] > 0)


def other_stays_open(s):
    return s.other in s.open and len(s.open) > 1 and s.how_often(lambda end: end.box is s.other) < USUALLY


def saves_other(s):
    return other_stays_open(s) and leaves_better_boxes(s)


def other_takes_any_dice(s):
    return not s.needs(s.other) and not s.is_locked(s.other)


def box_takes_any_dice(s):
    return not s.needs(s.box) and not s.is_locked(s.box)


def other_can_score_more(s):
    return s.top_score(s.other) > s.worse_option.points


def other_is_easy(s):
    return s.ease(s.other) > USUALLY


def box_is_hard(s):
    return not s.box.face and s.ease(s.box) < UNLIKELY


def box_is_harder_than_other(s):
    return s.ease(s.box) < s.ease(s.other) - TINY


def other_takes_other_faces(s):
    return any(s.face not in roll for roll in s.wanted(s.other))


def breaks_up_other(s):
    return s.worse_option.points and not s.other.face and not s.makes(s.other, s.keep)


def the_dice_make_box(s):
    return writes(s) and s.option.points and s.needs(s.box) and s.makes(s.box, s.dice)


def has_three_of_the_face(s):
    return the_dice_make_box(s) and s.box.face and s.face in (None, s.box.face)


def box_never_scores_much(s):
    return writes(s) and 2 * s.top_score(s.box) <= max(map(s.top_score, s.rules.boxes))


def box_reaches_few_and_other_more(s):
    return s.few == s.top_score(s.box) < s.top_score(s.other)


def other_is_worth_up_to_most(s):
    return s.most == s.top_score(s.other)


def box_can_score_gain(s):
    return s.gain == s.top_score(s.box)


def nothing_scores(s):
    return not any(option.points for option in s.position.options())


def nothing_scores_well(s):
    return all(2 * option.gain <= s.top_score(option.box) for option in s.position.options())


def no_other_box_is_made(s):
    return not any(s.makes(box, s.dice) for box in s.live if s.needs(box))


def the_dice_are_high(s):
    return sum(s.dice) >= HIGH_SUM


def scores_gain_and_more_than_other(s):
    return s.option.points == s.gain > s.points


def scores_the_most(s):
    return all(each.points < s.option.points or each.gain < s.option.gain for each in rest_of_options(s))


def rest_of_options(s):
    return [option for option in s.position.options() if option != s.option]


def other_is_worth_more_than_box(s):
    """Return whether a zero in the other box would cost more than a zero in this one."""
    ours, theirs = (option._replace(points=0) for option in (s.option, s.worse_option))
    return s.play.worth(ours) > s.play.worth(theirs)


def box_cannot_score_more(s):
    options = (s.options_after(roll)[s.box] for roll in s.rolls_after(()))
    return all(option.points <= s.option.points for option in options)


def is_a_joker(s):
    return writes(s) and s.sheet.is_joker(s.dice)


def is_forced_into_its_own_box(s):
    return s.box.face == s.dice[0] and all(option.box.face == s.dice[0] for option in s.position.options())


def scores_as_a_pattern(s):
    return s.option.points and not s.box.face and s.needs(s.box)


def earns_gain_as_a_yacht_bonus(s):
    return one_face(s.dice) and s.option.yacht_bonus == s.gain > 0


# First rolls, colours, a forced order, and boxes that need a yacht.


def first_roll_extra(s, box):
    """Return the points that the dice have in a box only for being the turn's first roll."""
    if "served" not in entry(s.rules, box) or not 0 < s.rolls_left == s.rules.rolls - 1:
        return 0
    now, later = (
        {each.box: each.points for each in s.play.options(s.dice, left)} for left in (s.rolls_left, 0)
    )
    return now.get(box, 0) - later.get(box, 0)


def takes_gain_for_the_first_roll(s):
    return writes(s) and first_roll_extra(s, s.box) == s.gain > 0


def keeps_one_colour(s):
    return len(s.keep) > 1 and any(set(s.keep) <= faces for faces in ({1, 6}, {2, 5}, {3, 4}))


def box_wants_a_colour(s):
    return any(way.get("colour") for way in s.ways(s.box))


def is_the_next_in_order(s):
    return len(s.open) > 1 and s.due == [s.box]


def is_the_only_box_in_play(s):
    return s.due == [s.box]


def keeps_no_other_face(s):
    return rolls_on(s) and set(s.keep) <= {s.face}


def no_keep_is_better(s):
    return s.rolls_left and not s.is_worse(s.best)


def box_waits_for_first(s):
    return s.is_locked(s.box) and s.first is s.yacht_box and s.first in s.open


def box_is_locked_for_good(s):
    return s.is_locked(s.box) and s.first is s.yacht_box and s.sheet.card.get(s.first.id) == 0


def unlocks_second(s):
    return (
        s.box is s.yacht_box
        and s.option.points == s.gain > 0
        and s.second in s.open
        and s.is_locked(s.second)
    )


# Goals and figures.


def worse_cannot_reach_the_goal(s):
    return s.target is not None and s.worse.expected == 0


def reaches_the_goal(s):
    after = s.sheet.write(s.box.id, s.dice, s.rolls_left)
    return s.target is not None and s.sheet.total < s.target <= after.total


def has_the_best_chance(s):
    return s.target is not None and not s.is_worse(s.best)


def another_move_is_close(s):
    others = [s.worse] if s.worse else [each for each in s.choices if each != s.best]
    return s.target is None and any(s.best.expected - each.expected < CLOSE for each in others)


def the_figures_favour_it(s):
    others = [s.worse] if s.worse else [each for each in s.choices if each != s.best]
    return s.target is None and others and all(map(s.is_worse, others))


FOR_THE_BONUS = (the_face_has_its_box, the_bonus_decides)
SAVES_IT = (other_is_the_worse_box, saves_other)
CLAIMS = {
    # A keep, against a box.
    "With {points} in {other}, you could not reach the goal.": (
        other_is_the_worse_box,
        worse_cannot_reach_the_goal,
    ),
    "You can still roll, so don’t take a zero yet.": (rolls_on, worse_is_a_zero),
    "Your {points} in {other} is safe, so rolling again can only help.": (
        rolls_on,
        other_is_the_worse_box,
        the_points_are_safe,
    ),
    "You will very likely win the bonus later, so try for {box} now.": (
        the_bonus_is_very_likely,
        goes_for_box,
    ),
    "Save {other} for a turn that goes wrong.": (*SAVES_IT, other_takes_any_dice),
    "Don’t settle for {points} in {other}: rolling on usually scores more.": (
        rolls_on,
        other_is_the_worse_box,
        rolling_usually_scores_more,
    ),
    "The bonus needs about {share} in {other}, so wait for more than {points}.": (
        other_is_the_worse_box,
        the_bonus_decides,
        the_points_are_too_little,
        the_bonus_needs_the_share,
    ),
    "Save {other} for a turn when it scores more than {points}.": (*SAVES_IT, other_can_score_more),
    "Let {other} go this time: more {face}s would help win the bonus.": (
        other_is_the_worse_box,
        breaks_up_other,
        keeps_the_face,
        *FOR_THE_BONUS,
    ),
    "{other} is easy to get later; a good start on {face}s is not.": (
        other_is_the_worse_box,
        other_is_easy,
        a_turn_is_to_come,
        keeps_the_face,
        such_a_start_is_not_easy,
    ),
    "Try for {other} later, and go for {box} now.": (
        other_is_the_worse_box,
        other_stays_open,
        goes_for_box,
    ),
    "{other} may come again, and three alike could grow into four or five.": (
        holds(3),
        other_is_the_worse_box,
        breaks_up_other,
        other_stays_open,
    ),
    # A keep, against another.
    "You have used {other} already, but not {box}.": (worse_collects_for_a_used_box, goes_for_box),
    "Keep only the bigger pair: that leaves three dice to roll for more {face}s.": (
        keeps_the_bigger_of_two_pairs,
        keeps_the_face,
    ),
    "More matching dice are a better start than a bigger number.": (
        keeps_the_most_alike,
        worse_keeps_a_bigger_number,
    ),
    "The more matching dice you keep, the better your start.": (keeps_the_most_alike,),
    "Going for {face}s does more for the bonus than going for {rival}s.": (
        keeps_the_face,
        worse_keeps_the_rival,
        *FOR_THE_BONUS,
    ),
    "{face}s are worth more than {rival}s, even though you have fewer.": (
        keeps_the_face,
        worse_keeps_the_rival,
        the_face_scores_more_than_the_rival,
        has_fewer_than_of_the_rival,
    ),
    "{face}s score more than {rival}s, so collect those.": (
        keeps_the_face,
        worse_keeps_the_rival,
        the_face_scores_more_than_the_rival,
    ),
    "Bad luck costs less with {face}s, so save the {rival}s for later.": (
        keeps_the_face,
        worse_keeps_the_rival,
        the_face_has_less_at_stake,
    ),
    "No straight is left to fill, so dice in a row don’t help.": (worse_keeps_a_run, no_run_pays),
    "{other} would probably miss, but {face}s are sure to score in {box}.": (
        keeps_the_face,
        worse_goes_for_other,
        other_would_probably_miss,
        is_sure_to_score_in_box,
    ),
    "{other} would probably miss, so collect {face}s instead.": (
        keeps_the_face,
        worse_goes_for_other,
        other_would_probably_miss,
    ),
    "From here, {box} is easier to get than {other}.": (
        goes_for_box,
        worse_goes_for_other,
        box_is_likelier_than_other,
    ),
    "{other} often turns up later anyway, so use this turn for {face}s.": (
        keeps_the_face,
        worse_goes_for_other,
        other_is_easy,
        saves_other,
    ),
    "{other} could miss, but the bigger pair is sure to score in {box}.": (
        keeps_the_bigger_of_two_pairs,
        worse_goes_for_other,
        other_could_miss,
        is_sure_to_score_in_box,
    ),
    "{other} could miss, but your {face}s are sure to score in {box}.": (
        keeps_matching_dice,
        worse_goes_for_other,
        other_could_miss,
        is_sure_to_score_in_box,
    ),
    "Roll all the others: more dice give more tries for {box}.": (
        keeps_fewer,
        goes_for_box,
        box_is_likelier_than_after_worse,
    ),
    "Keep every {face}: each one helps towards {box}.": (
        keeps_every_one,
        keeps_more,
        goes_for_box,
        each_die_helps,
    ),
    "Keeping all of these gives a better chance of {box}.": (
        keeps_more,
        goes_for_box,
        box_is_likelier_than_after_worse,
    ),
    # A keep of one face.
    "One more would earn a Yacht bonus of {gain}!": (holds(4), five_alike_earn_gain),
    "Two more would earn a Yacht bonus of {gain}!": (holds(3), five_alike_earn_gain),
    "Five alike would be a joker, which counts as any pattern.": (
        keeps_matching_dice,
        five_alike_are_a_joker,
    ),
    "With {count} of them you would win the {bonus}-point bonus!": (
        keeps_the_face,
        the_face_has_its_box,
        some_bonus_decides,
        that_many_win_the_bonus,
    ),
    "One more {face} would be a big step towards the {bonus}-point bonus.": (
        keeps_the_face,
        *FOR_THE_BONUS,
        the_bonus_is_so_much,
        one_more_would_beat_par,
    ),
    "One more {face} would keep you on track for the {bonus}-point bonus.": (
        keeps_the_face,
        *FOR_THE_BONUS,
        the_bonus_is_so_much,
        one_more_would_be_on_track,
    ),
    "Every extra {face} brings the {bonus}-point bonus closer.": (
        keeps_the_face,
        *FOR_THE_BONUS,
        the_bonus_is_so_much,
    ),
    "{box} is your last box, and only {face}s score there.": (
        keeps_the_face,
        is_the_last_box,
        only_the_face_scores,
    ),
    "No dice match, so collect the highest number that still has its box.": (
        no_dice_match,
        holds(1),
        is_the_highest_with_a_box,
    ),
    "Don’t stop at {points}: every extra {face} adds to {box}.": (
        keeps_the_face,
        worse_stops_in_box,
        every_one_adds_points,
    ),
    "Try for more {face}s, and save {other} for a turn that goes wrong.": (
        keeps_the_face,
        *SAVES_IT,
        other_takes_any_dice,
    ),
    "Every {face} that you roll adds points in {box}.": (keeps_the_face, every_one_adds_points, goes_for_box),
    "{safe} is safe anyway, and one more would score {gain} in {box}!": (
        holds(4),
        safe_is_safe,
        five_alike_score_gain,
    ),
    "One more would score {gain} in {box}!": (holds(4), five_alike_score_gain),
    "Two more would score {gain} in {box}!": (holds(3), five_alike_score_gain),
    "{safe} is safe anyway, and one more {face} makes {box}.": (
        keeps_the_face,
        safe_is_safe,
        the_face_makes_box,
    ),
    "One more {face} would make {box}.": (keeps_the_face, the_face_makes_box),
    "{safe} is safe anyway, and a new pair would make {box}.": (
        holds(3),
        safe_is_safe,
        any_other_pair_makes_box,
    ),
    "A pair of any other number would make {box}.": (holds(3), any_other_pair_makes_box),
    "Matching dice are a good start for {box}.": (keeps_matching_dice, box_wants_matching_dice, goes_for_box),
    "{box} needs a pair and three alike, and you have the pair.": (
        holds(2),
        box_is_a_full_house,
        goes_for_box,
    ),
    "Start from a high die: high dice score more in {box}.": (
        holds(1),
        keeps_high_dice,
        high_dice_score_more_in_box,
        goes_for_box,
    ),
    "No dice match yet, so keep one and roll for more of it.": (no_dice_match, holds(1)),
    # A keep for a straight.
    "Middle numbers fit into more straights than a 1 or a 6 does.": (
        keeps_the_middle_and_throws_an_end,
        middle_faces_are_in_more_straights,
        goes_for_a_straight,
    ),
    "Trying for {gain} in {box} is better than keeping a pair.": (
        lets_a_pair_go,
        goes_for_box,
        box_can_score_gain,
    ),
    "Different numbers close together are a good start for {box}.": (
        keeps_different_numbers_close_together,
        box_is_a_straight,
        goes_for_box,
    ),
    "A {face} is part of {box}, so start from there.": (holds(1), the_face_is_part_of_box, goes_for_box),
    "These fit both straights, which is better than keeping a pair.": (fits_both_straights, lets_a_pair_go),
    "These fit both straights, so you have two ways to score.": (fits_both_straights,),
    "{safe} is safe anyway, and a {face} would make {box}.": (safe_is_safe, the_face_makes_box),
    "Don’t keep the pair: only a {face} is missing for {box}.": (lets_a_pair_go, the_face_is_missing),
    "Only a {face} is missing for {box}.": (the_face_is_missing,),
    "A {face} would make {box}, so save {other} for a bad turn.": (
        the_face_makes_box,
        *SAVES_IT,
        other_takes_any_dice,
    ),
    "{safe} is safe anyway, and a {low} or {high} makes {box}.": (safe_is_safe, low_or_high_makes_box),
    "Don’t keep the pair: a {low} or a {high} makes {box}.": (lets_a_pair_go, low_or_high_makes_box),
    "A {low} or a {high} would make {box}.": (low_or_high_makes_box,),
    # Any other keep.
    "Each of these numbers still has its box, so any of them can score.": (rolls_on, each_face_has_its_box),
    "You have used {other}, but these still have boxes.": (
        worse_collects_for_a_used_box,
        each_face_has_its_box,
    ),
    "Keep both pairs: one more of either number makes {box}.": (keeps_two_pairs, either_pair_makes_box),
    "With these, only a {face} is missing for {box}.": (the_face_is_missing,),
    "These dice are on the way to {box}.": (goes_for_box,),
    "You have no {face}s yet, so start afresh and try for {box}.": (
        no_keep_is_a_good_start,
        box_counts_the_face,
        has_none_of_the_face,
        goes_for_box,
    ),
    "None of these dice is a good start for {box}.": (is_the_only_box_in_play, no_keep_is_a_good_start),
    "None of these dice is a good start for the boxes you have left.": (no_keep_is_a_good_start,),
    "{safe} is safe, and higher spare dice would score even more.": (
        rolls_on,
        safe_is_safe,
        higher_spares_score_more,
    ),
    "{box} adds up all the dice, so keep the high ones.": (
        box_adds_up_the_dice,
        keeps_high_dice,
        throws_only_lower_dice,
        box_is_used_at_times,
    ),
    "{safe} is safe with these, so roll the rest.": (rolls_on, safe_is_safe),
    # A box.
    "That reaches the goal!": (writes, reaches_the_goal),
    "This is the only box left.": (writes, is_the_last_box),
    "This is your last box, and it cannot score any more than that.": (
        writes,
        is_the_last_box,
        box_cannot_score_more,
    ),
    "Another five alike must go in its own number’s box, if that is free.": (
        is_a_joker,
        is_forced_into_its_own_box,
    ),
    "Another five alike is a joker, so it counts as {box}.": (is_a_joker, scores_as_a_pattern),
    "Another five alike earns a Yacht bonus of {gain}!": (writes, earns_gain_as_a_yacht_bonus),
    "These dice make {box} now, and rolling again could spoil it.": (
        the_dice_make_box,
        rolling_could_spoil_it,
    ),
    "Rolling again is more likely to lose points than to gain them.": (writes, rolling_loses_more_often),
    "That wins you the bonus: {gain} more!": (writes, wins_the_bonus),
    "{box} can only reach {few}, so use it and save {other} for the bonus.": (
        writes,
        box_reaches_few_and_other_more,
        other_is_the_worse_box,
        other_is_an_upper_box,
        the_bonus_decides,
    ),
    "You will very likely win the bonus later, so take {box} now.": (
        writes,
        the_bonus_is_very_likely,
        leaves_the_bonus_for_later,
    ),
    "That does more for the bonus than {points} in {other} would.": (
        scores_in_an_upper_box,
        other_is_the_worse_box,
        the_bonus_decides,
    ),
    "That puts you ahead for the {bonus}-point bonus, and {other} would not.": (
        scores_in_an_upper_box,
        other_is_the_worse_box,
        the_bonus_decides,
        the_bonus_is_so_much,
        ends_ahead,
        worse_does_not_end_ahead,
    ),
    "That helps you win the {bonus}-point bonus, and {other} would not.": (
        scores_in_an_upper_box,
        other_is_the_worse_box,
        other_is_a_lower_box,
        the_bonus_decides,
        the_bonus_is_so_much,
    ),
    "Nothing scores, and this hard box is the best one to give up.": (
        writes_a_zero,
        nothing_scores,
        box_is_hard,
    ),
    "This box is hard to get anyway, and {other} could score more later.": (
        writes_a_zero,
        box_is_hard,
        *SAVES_IT,
        other_can_score_more,
    ),
    "This is harder to roll than {other}, so give this one up.": (
        writes_a_zero,
        *SAVES_IT,
        box_is_harder_than_other,
    ),
    "{box} can only reach {few}, so use it; {other} can reach {most}.": (
        writes,
        *SAVES_IT,
        box_reaches_few_and_other_more,
        other_is_worth_up_to_most,
    ),
    "Nothing scores well, so use up {box}, which is never worth much.": (
        box_never_scores_much,
        nothing_scores_well,
    ),
    "Three or more {face}s make a good score for {box}.": (has_three_of_the_face,),
    "{box} is hard to roll, so take it while you have it.": (the_dice_make_box, box_is_hard),
    "{other} takes any dice, so save it for a turn that goes wrong.": (
        writes,
        *SAVES_IT,
        other_takes_any_dice,
    ),
    "{other} takes other numbers too, but {box} takes only {face}s.": (
        has_three_of_the_face,
        *SAVES_IT,
        other_takes_other_faces,
        box_counts_the_face,
    ),
    "That is good for {box}, and {other} could score more later.": (
        has_three_of_the_face,
        *SAVES_IT,
        other_can_score_more,
    ),
    "This is harder to roll than {other}, so take it while you can.": (
        the_dice_make_box,
        *SAVES_IT,
        box_is_harder_than_other,
    ),
    "No other box fits these dice well, and {box} takes anything.": (
        writes,
        box_takes_any_dice,
        no_other_box_is_made,
    ),
    "{box} adds up all the dice, and these are high.": (writes, box_adds_up_the_dice, the_dice_are_high),
    "That scores {gain}, and {other} would score only {points}.": (
        writes,
        other_is_the_worse_box,
        scores_gain_and_more_than_other,
    ),
    "No other box scores as much with these dice.": (writes, scores_the_most),
    "Don’t give up {other}: it is worth more to you than this box.": (
        writes,
        other_is_the_worse_box,
        worse_is_a_zero,
        other_is_worth_more_than_box,
    ),
    "{other} is easy to get another time, so save it.": (writes, *SAVES_IT, other_is_easy),
    # First rolls, colours, a forced order, the bonus's steps, and boxes that need a yacht.
    "Take it now: {box} scores {gain} extra on the first roll.": (takes_gain_for_the_first_roll,),
    "Keep one colour: a {low} or a {high} would make {box}.": (
        keeps_one_colour,
        box_wants_a_colour,
        low_or_high_makes_box,
    ),
    "These dice share a colour, which is a good start for {box}.": (
        keeps_one_colour,
        box_wants_a_colour,
        goes_for_box,
    ),
    "The boxes are filled in order, and this one is next.": (writes, is_the_next_in_order),
    "Only {box} can be filled now, and only {face}s score there.": (
        is_the_next_in_order,
        keeps_no_other_face,
        only_the_face_scores,
    ),
    "Only {box} can be filled now, so play for that.": (
        is_the_next_in_order,
        goes_for_box,
        box_is_likelier_than_after_worse,
    ),
    "Only {box} can be filled now, and it cannot score any more.": (
        writes,
        is_the_next_in_order,
        box_cannot_score_more,
    ),
    "These dice make {box}, and rolling again would be no better.": (the_dice_make_box, no_keep_is_better),
    "High dice score more in {box}, so roll the low ones again.": (
        keeps_high_dice,
        throws_only_lower_dice,
        high_dice_score_more_in_box,
        is_the_only_box_in_play,
    ),
    "That raises your bonus to {bonus}!": (writes, raises_the_bonus),
    "That does more for a bigger bonus than {points} in {other} would.": (
        scores_in_an_upper_box,
        other_is_the_worse_box,
        a_bigger_bonus_decides,
    ),
    "Every extra {face} brings a bigger bonus closer.": (
        keeps_the_face,
        the_face_has_its_box,
        a_bigger_bonus_decides,
    ),
    "This box only scores after {first} does, so give it up.": (writes_a_zero, box_waits_for_first),
    "With a zero in {first}, this box can never score, so use it up.": (
        writes_a_zero,
        box_is_locked_for_good,
    ),
    "That scores {gain}, and unlocks {second}!": (writes, unlocks_second),
    # No idea fits.
    "No move has a better chance of reaching the goal.": (has_the_best_chance,),
    "It is close: another move is about as good.": (another_move_is_close,),
    "There is no simple rule here, but the figures favour this move.": (the_figures_favour_it,),
}

FITS = {
    Idea.FOUR_ALIKE: holds(4),
    Idea.THREE_ALIKE: holds(3),
    Idea.PAIR: holds(2),
    Idea.BIGGER_PAIR: keeps_the_bigger_of_two_pairs,
    Idea.OPEN_NUMBER: rolls_on,
    Idea.MOST_ALIKE: keeps_matching_dice,
    Idea.TWO_PAIRS: keeps_two_pairs,
    Idea.ONE_DIE: holds(1),
    Idea.STRAIGHT_START: goes_for_a_straight,
    Idea.FOUR_IN_A_ROW: lambda s: in_a_row(s.keep) == 4,
    Idea.STRAIGHT_GAP: keeps_a_run_with_a_gap,
    Idea.LONG_SHOT: lambda s: rolls_on(s) and s.worse_keep,
    Idea.HIGH_DICE: lambda s: rolls_on(s) and s.keep,
    Idea.FRESH_START: lambda s: rolls_on(s) and not s.keep,
    Idea.SPARE_DICE: keeps_fewer,
    Idea.NEEDED_DICE: lambda s: rolls_on(s) and s.keep,
    Idea.FREE_ROLL: rolls_on,
    Idea.ROLL_ON: lambda s: rolls_on(s) and s.worse_option,
    Idea.BREAK_UP: lambda s: rolls_on(s) and breaks_up_other(s),
    Idea.SAVE_CHANCE: other_takes_any_dice,
    Idea.USE_CHANCE: lambda s: writes(s) and box_takes_any_dice(s),
    Idea.MADE_PATTERN: lambda s: the_dice_make_box(s) and not s.box.face,
    Idea.STOP_NOW: lambda s: writes(s) and s.rolls_left,
    Idea.BONUS_PACE: lambda s: s.box.face if s.option else the_face_has_its_box(s),
    Idea.PROTECT_BONUS: the_bonus_decides,
    Idea.GOOD_UPPER: has_three_of_the_face,
    Idea.CHEAP_BOX: lambda s: s.box.face if s.option else the_face_has_its_box(s),
    Idea.RARE_ZERO: lambda s: writes_a_zero(s) and box_is_hard(s),
    Idea.SAVE_BOX: lambda s: s.worse and len(s.open) > 1,
    Idea.MOST_POINTS: lambda s: (
        writes(s) and s.option.gain == max(c.option.gain for c in s.choices if c.option)
    ),
    Idea.JOKER: lambda s: s.sheet.is_joker(s.dice if s.option else (s.face,) * 5),
    Idea.ONLY_MOVE: lambda s: len(s.choices) == 1,
    Idea.GOAL: lambda s: s.target is not None,
    Idea.BEST_ON_AVERAGE: lambda s: s.target is None,
}


# Aims.


def aims_at_an_open_box(s):
    return rolls_on(s) and s.aim.box in s.live


def counts_only_for_an_upper_box(s):
    return s.aim.count in (range(1, 6) if s.aim.box.face else [None])


def has_the_chance_of_brute_force(s):
    return abs(s.aim.chance - s.chance(s.aim.box, s.keep)) < TINY and 0 < s.aim.chance < 1


def each_way_completes_it(s):
    return s.aim.ways and all(s.makes(s.aim.box, s.keep + way) for way in s.aim.ways)


def no_way_has_a_die_to_spare(s):
    shorter = (way[:i] + way[i + 1 :] for way in s.aim.ways for i in range(len(way)))
    return not any(s.makes(s.aim.box, s.keep + way) for way in shorter)


def each_way_can_be_rolled(s):
    return all(set(way) <= set(s.rules.faces) for way in s.aim.ways)


AIM = (
    aims_at_an_open_box,
    counts_only_for_an_upper_box,
    has_the_chance_of_brute_force,
    each_way_completes_it,
    no_way_has_a_die_to_spare,
    each_way_can_be_rolled,
)
