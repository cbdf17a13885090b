"""The help's strategy tips and common questions.

Most are worked out from the rules, and tests check the rest against the rules.
"""

import ai
from engine import YACHT, YACHT_DICE, Family, Joker, Order, Position, Rules, Sheet
from engine.scoring import YACHTS
from game.platform.language import N_, _, numbers, sentences
from game.session.positions import with_points
from game.session.text.examples import Entry
from game.session.text.names import box_name

_POOR_DICE = (1, 3, 4, 4, 6)
_OPEN_ENDED = (2, 3, 4, 5, 5)
_ONE_ENDED = (1, 2, 3, 4, 6)
_HIGHEST_SCORES = {
    YACHT: N_("297, with the most in every box."),
    YACHT_DICE: N_("1575, with thirteen yachts."),
}


def tips(rules: Rules) -> list[Entry]:
    """Return the strategy tips that hold for a rule set, which must already have been solved."""
    found = (
        tip(rules)
        for tip in (
            _average_tip,
            _upper_bonus_tip,
            _free_box_tip,
            _zeros_tip,
            _four_in_a_row_tip,
            _extra_yacht_tip,
        )
    )
    return list(filter(None, found))


def _average_tip(rules: Rules) -> Entry:
    average = numbers.decimal(ai.perfect_average(rules))
    return Entry(
        _("Perfect play averages {points}", points=average), _("One game can land far from that, either way.")
    )


def _upper_bonus_tip(rules: Rules) -> Entry | None:
    """Return a strategy tip on the upper bonus, such as "Three of each face makes 63", or None if none fits.

    For rules with upper boxes but no bonus, the tip is "There is no upper bonus to chase".
    """
    if rules.upper_lines and not rules.upper_bonus:
        text = _("Upper boxes are worth just what they say, so a poor score in a low one does little harm.")
        return Entry(_("There is no upper bonus to chase"), text)
    if not rules.upper_bonus or rules.upper_target != 3 * sum(box.face * box.times for box in rules.boxes):
        return None
    head = _("Three of each face makes {target}", target=rules.upper_target)
    return Entry(head, _("That is the bonus exactly. An extra high die makes up for a missing low one."))


def _free_box_tip(rules: Rules) -> Entry | None:
    """Return the tip to keep Chance or Choice for later, and put a poor first turn in another box.

    Returns None if the solver would not play a sample poor roll that way under these rules.
    """
    position = Position(Sheet.blank(rules), _POOR_DICE, 0)
    best = ai.rank(position)[0].option
    most = ai.most_points(position)
    if not best or most.box.family is not Family.FREE or best.box.family is Family.FREE:
        return None
    text = _(
        "Stuck with {dice} on the first turn, take {points} in {box}, not {more} in {free}.",
        dice=numbers.faces(_POOR_DICE),
        points=best.points,
        box=box_name(best.box),
        more=most.points,
        free=box_name(most.box),
    )
    return Entry(_("Save {box}", box=box_name(most.box)), text)


def _zeros_tip(rules: Rules) -> Entry | None:
    """Return the tip that names the two boxes where a zero on the first turn costs least, given a choice."""
    if len(rules.boxes) < 3 or rules.order is Order.DOWN:
        return None
    average = ai.perfect_average(rules)
    costs = [
        average - ai.expected_total(_sheet_with_only(rules, line, 0)) for line in range(len(rules.boxes))
    ]
    first, second, *_others = sorted(range(len(costs)), key=costs.__getitem__)
    text = _(
        "A wasted first turn lowers your average least in {box} (by {cost}), then {next} (by {more}).",
        box=box_name(rules.boxes[first]),
        cost=numbers.whole(costs[first]),
        next=box_name(rules.boxes[second]),
        more=numbers.whole(costs[second]),
    )
    return Entry(_("Zero the cheap boxes"), text)


def _four_in_a_row_tip(rules: Rules) -> Entry | None:
    """Return the tip "Hold four in a row", with the odds of completing a straight.

    Returns None under rules where the solver would not hold such dice after the first roll, or where 2 3 4 5
    cannot be completed at both ends.
    """
    left = rules.rolls - 1
    blank = Sheet.blank(rules)
    if not left or any(
        ai.rank(Position(blank, dice, left))[0].keep != dice[:4] for dice in (_OPEN_ENDED, _ONE_ENDED)
    ):
        return None
    if not all(blank.fits_top_straight((*_OPEN_ENDED[:4], end)) for end in (1, 6)):
        return None
    text = _(
        "From the first roll, 2 3 4 5 becomes five in a row {often} of the time, and 1 2 3 4 only {seldom}.",
        often=numbers.percent(100 * (1 - (4 / 6) ** left)),
        seldom=numbers.percent(100 * (1 - (5 / 6) ** left)),
    )
    return Entry(_("Hold four in a row"), text)


def _extra_yacht_tip(rules: Rules) -> Entry | None:
    """Return a strategy tip that says how far a yacht on the first turn raises the average final score.

    Returns None if the rules give no bonus for extra yachts, or their order rules out such a first turn.
    """
    if not rules.yacht_bonus or rules.yacht_index is None or len(rules.boxes) < 2:
        return None
    if rules.yacht_index not in rules.next_lines(0):
        return None
    box = rules.boxes[rules.yacht_index]
    text = _(
        "A yacht on the first turn lifts the average game from {before} to as much as {after}.",
        before=numbers.whole(ai.perfect_average(rules)),
        after=numbers.whole(ai.expected_total(_sheet_with_only(rules, rules.yacht_index, box.most))),
    )
    return Entry(_("An extra yacht is worth {points} more", points=numbers.whole(rules.yacht_bonus)), text)


def _sheet_with_only(rules: Rules, line: int, points: int) -> Sheet:
    """Return a sheet on which only one box is filled."""
    return with_points(Sheet.blank(rules), line, points)


def questions(rules: Rules) -> list[Entry]:
    """Return the help's questions and answers for a rule set, such as "Must a straight be in order?"."""
    entries = [
        Entry(
            _("How do the games differ?"),
            _(
                "Yacht is the oldest, with no bonuses. Yacht Dice has two, and jokers. Yatzy adds pairs. Each"
                " has pages of its own here."
            ),
        ),
        Entry(
            _("Can we play by our own rules?"),
            _("Yes: choose Change on the menu, then More rules and Our rules."),
        ),
    ]
    if any(box.family is Family.STRAIGHT for box in rules.boxes):
        has_short_run = any(box.pattern and 1 < box.pattern.run < 5 for box in rules.boxes)
        text = sentences(
            _("No, they may lie in any order."),
            _("A face that is there twice breaks no run.") if has_short_run else "",
        )
        entries.append(Entry(_("Must a straight be in order?"), text))
    for box in [box for box in rules.boxes if box.family is Family.HOUSE][-1:]:
        if box.points(YACHTS[0]):
            text = _("Yes, it does.")
        elif rules.joker is not Joker.NONE:
            text = _("Only as a joker. Otherwise that takes two different faces.")
        else:
            text = _("No, that takes two different faces.")
        entries.append(Entry(_("Does five alike count in {box}?", box=box_name(box)), text))
    if rules in _HIGHEST_SCORES:
        entries.append(Entry(_("What is the highest score?"), _HIGHEST_SCORES[rules]()))
    return entries
