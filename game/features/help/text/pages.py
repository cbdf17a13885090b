"""The text of the help pages: those built from a rule set's data, and those that hold for any rules."""

from collections.abc import Mapping

from engine import FACES, YACHT, Box, Joker, Order, Rules
from game.platform.language import N_, _, ngettext, numbers, pgettext, sentences
from game.session.house_rules import pattern_of
from game.session.modes import DAILY
from game.session.players.rivals import RIVALS
from game.session.text.charms import charm_line, charm_name
from game.session.text.examples import (
    Entry,
    Example,
    bonuses,
    example,
    higher_steps,
    special_rules,
    upper_bonus_gaps,
)
from game.session.text.rivals import VOICES

_MOST_LINES = 10
_MORE_ROLLS = {
    2: N_("You may roll once more, holding any dice you like."),
    3: N_("You may roll twice more, holding any dice you like."),
    4: N_("You may roll three more times, holding any dice you like."),
    5: N_("You may roll four more times, holding any dice you like."),
}


def basics(rules: Rules) -> list[Entry]:
    """Return the help entries on how a turn and a game go under these rules."""
    turns = ngettext("{count} turn, {count} box", "{count} turns, {count} boxes", len(rules.boxes))
    aim = _("Fill every box. The higher total wins, and equal totals are a draw.")
    instant_win = _("Against others, five alike on a turn’s first roll wins at once.")
    entries = [
        Entry(turns, sentences(aim, instant_win if rules.served_wins else "")),
        Entry(_("Roll"), _("A turn starts with a roll of all five dice.")),
    ]
    if rules.rolls in _MORE_ROLLS:
        release = _("A held die can be released before the next roll.") if rules.rolls > 2 else ""
        entries.append(Entry(_("Hold, and roll again"), sentences(_MORE_ROLLS[rules.rolls](), release)))
        score = _("After any roll, write the dice in one open box.")
    else:
        score = _("There is no second roll: write the dice in one open box.")
    if rules.order is Order.DOWN:
        score = _("Write the dice in the next box: the sheet is filled from the top.")
    once = _("Each box is used once, and dice that miss its pattern score 0 there.")
    entries.append(Entry(pgettext("verb", "Score"), sentences(score, once)))
    if rules.has_colours:
        colours = _("1 and 6 are blue circles, 2 and 5 are red diamonds, and 3 and 4 are green triangles.")
        entries.append(Entry(_("Three colours"), colours))
    upper = _("{points} points when the upper boxes add up to {target}.", **upper_bonus_gaps(rules))
    extra = _("Each extra yacht adds {points}.", points=numbers.whole(rules.yacht_bonus))
    served = _("Some boxes score more straight after the turn’s first roll.")
    bonus_text = sentences(
        upper if rules.upper_bonus else "",
        higher_steps(rules),
        extra if rules.yacht_bonus else "",
        served if rules.pays_first_rolls else "",
    )
    return [*entries, Entry(_("Bonuses"), bonus_text or _("There are none in these rules."))]


def examples(rules: Rules) -> list[Example]:
    """Return an `Example` for each box: its name, its rule, some sample dice and their score.

    The standard boxes Ones to Sixes share a single example.
    """
    usual = [(box.name, box.pattern) for box in YACHT.boxes[: len(FACES)]]
    every = [example(box, rules=rules) for box in rules.boxes]
    if [(box.name, box.pattern) for box in rules.boxes[: len(FACES)]] != usual:
        return every
    fours = every[3]
    points = _("{points} in {box}", points=fours.points, box=fours.name)
    upper = Example(_("Ones to Sixes"), _("The dice with that face, added up"), fours.dice, points)
    return [upper, *every[len(FACES) :]]


def boxes(rules: Rules) -> list[Example]:
    """Return the `Example` rows (a box's name, rule and sample dice) for the help page "The boxes".

    If the rules take over ten lines, only the first half are returned. The rest go on "More boxes".
    """
    every = examples(rules)
    lines = len(every) + sum(map(_has_a_long_rule, rules.boxes))
    return every if lines <= _MOST_LINES else every[: (len(every) + 1) // 2]


def _has_a_long_rule(box: Box) -> bool:
    pattern = pattern_of(box)
    return any((pattern.any, pattern.colour, pattern.plus, pattern.served, pattern.second_yacht))


def more_boxes(rules: Rules) -> list[Example]:
    """Return the examples for the help page "More boxes": those that do not fit on "The boxes"."""
    return examples(rules)[len(boxes(rules)) :]


def bonuses_and_jokers(rules: Rules) -> list[Entry]:
    """Return the help entries on bonuses and jokers, or none if the rules have no joker."""
    return [] if rules.joker is Joker.NONE else bonuses(rules)


def bonuses_alone(rules: Rules) -> list[Entry]:
    """Return the entries of the help page "Bonuses", for rules with no joker.

    Rules with a joker get an empty list, since they have the page "Bonuses and jokers" instead.
    """
    return bonuses(rules) if rules.joker is Joker.NONE else []


def special(rules: Rules) -> list[Example]:
    """Return the examples of the help page "Special rules", such as colours. Most rule sets have none."""
    return special_rules(rules)


def charms(rules: Rules) -> list[Entry]:
    """Return a help entry with the name and the effect of each charm or weather condition in the rules."""
    return [Entry(charm_name(charm), charm_line(charm)) for charm in rules.bends]


def daily(rules: Rules) -> list[Entry]:
    """Return the help's questions and answers about the daily game, such as "What is par?".

    The list is empty for any rule set but the one that the daily uses.
    """
    if rules is not DAILY.rules:
        return []
    return [
        Entry(
            _("Why do friends get the same dice?"),
            _(
                "Each die is worked out from the date, the turn, the roll and its place in the tray. Hold the"
                " same dice as a friend, and you will see the same rolls."
            ),
        ),
        Entry(
            _("What is par?"),
            _(
                "The score that following the hint makes on that day’s dice. The hint cannot see ahead,"
                " so a bold or lucky choice can beat it."
            ),
        ),
        Entry(
            _("What counts?"),
            _(
                "Your first finished game of a day is its score; later ones are practice. The streak counts"
                " days in a row whose daily you finished, and started while it was still that day somewhere"
                " on Earth."
            ),
        ),
        Entry(
            _("What are the marks?"),
            _(
                "One for each turn: a square for best play, a circle for a slip that cost under 4 points,"
                " and a triangle for a bigger one."
            ),
        ),
    ]


def advice(rules: Rules) -> list[Entry]:
    """Return the help's questions about the hint, the rivals and the analysis."""
    strengths = (VOICES[rival].strength() for rival in RIVALS)
    return [
        Entry(
            _("What does the hint do?"),
            _(
                "It gives the best move, a sentence on why, and a picture. Ask again for the figures. It"
                " never sees the dice to come. The game is then marked as hinted."
            ),
        ),
        Entry(
            _("Why isn’t it the box with the most points?"),
            _("Each box is used once, so the most right now is often not the most in the end."),
        ),
        Entry(
            _("How good is Pip?"),
            sentences(*strengths, _("None of them can see the next roll.")),
        ),
        Entry(
            _("What does Analysis show?"),
            _(
                "Each move’s cost in points, on average: a slip from half a point, a mistake from 4, a"
                " blunder from 10. Accuracy is the share of perfect play’s average that you kept."
            ),
        ),
    ]


def together(rules: Rules) -> list[Entry]:
    """Return the help's questions about playing with other people, and moving to a new computer."""
    return [
        Entry(
            _("Can each of us have our own scores?"),
            _(
                "Yes: the button at the top of the menu adds players and switches between them."
                " Stats then has your standings."
            ),
        ),
        Entry(
            _("Can we roll our own dice?"),
            _(
                "Choose Real dice under Together. Enter a turn’s five dice, or pick a box and give its"
                " points. Pick a score to correct it."
            ),
        ),
        Entry(
            _("Can we play on our phones?"),
            _("Choose With phones under Together, and scan the code. Up to 32 can play at once."),
        ),
        Entry(
            _("Can a child beat a grown-up?"),
            _("Yes: under Together, a head start gives each player the points that make the game even."),
        ),
        Entry(
            _("Can I play a friend who is far away?"),
            _(
                "After a game, choose Challenge a friend and send the code. They paste it under"
                " Together, and get the same dice."
            ),
        ),
        Entry(
            _("How do we move to a new computer?"),
            _("Save a backup under Settings, and drop that file on the game’s window there."),
        ),
    ]


def access(keys: Mapping[str, str]) -> list[Entry]:
    """Return the help's questions and answers about speech, text size and changing keys.

    ``keys`` maps each placeholder in the answers, such as "speech", to the name of a key.
    """
    return [
        Entry(
            _("Can the game speak?"),
            _(
                "Yes, through your screen reader or the system’s voice. {speech} turns speech on or off."
                " {whole} reads the whole screen, and {again} says the last thing again.",
                **keys,
            ),
        ),
        Entry(
            _("What can I ask at the table?"),
            _(
                "{dice} says the dice, {boxes} the open boxes with their points, and {totals} the totals.",
                **keys,
            ),
        ),
        Entry(
            _("Can the text be larger?"),
            _(
                "Choose Text size in Settings. A page that no longer fits scrolls with {down} and {up}, the"
                " wheel or a finger.",
                **keys,
            ),
        ),
        Entry(
            _("Can I use other keys?"),
            _("Choose Keys in Settings. One button there brings the usual ones back."),
        ),
    ]
