"""The words of the help. Tests check the tips and the highest scores against the solver and the engine."""

from collections.abc import Callable
from typing import NamedTuple

from engine import YACHT, YACHT_DICE, Rules
from game.play.rivals import RIVALS
from game.text import N_, Message, _, sentences
from game.text.rivals import VOICES


class Entry(NamedTuple):
    head: Message
    text: Callable[[], str]


class Example(NamedTuple):
    box: str
    needs: Message
    dice: str


_TURN = (
    Entry(N_("Roll"), N_("A turn starts with a roll of all five dice.")),
    Entry(
        N_("Hold, and roll again"),
        N_(
            "You may roll twice more, holding any dice you like. A held die can be released before the next"
            " roll."
        ),
    ),
    Entry(
        N_("Score"),
        N_(
            "After any roll, write the dice in one open box. Each box is used once, and dice that miss its"
            " pattern score 0 there."
        ),
    ),
)
BASICS: dict[Rules, tuple[Entry, ...]] = {
    YACHT: (
        Entry(
            N_("Twelve turns, twelve boxes"),
            N_("Fill every box for the highest total you can. There are no bonuses."),
        ),
        *_TURN,
    ),
    YACHT_DICE: (
        Entry(
            N_("Thirteen turns, thirteen boxes"),
            N_("Fill every box. The higher total wins, and equal totals are a draw."),
        ),
        *_TURN,
        Entry(
            N_("Two bonuses"), N_("35 points when Ones to Sixes add up to 63, and 100 for each extra yacht.")
        ),
    ),
}

_UPPER = Example("fours", N_("The dice with that face, added up"), "44426")
_YACHT = Example("yacht", N_("Five alike"), "55555")
EXAMPLES: dict[Rules, tuple[Example, ...]] = {
    YACHT: (
        _UPPER,
        Example("full-house", N_("Three of one face, two of another: all five added"), "66633"),
        Example("four-of-a-kind", N_("Four or five alike: four of them added"), "55552"),
        Example("little-straight", N_("Exactly 1 to 5"), "12345"),
        Example("big-straight", N_("Exactly 2 to 6"), "23456"),
        Example("choice", N_("Anything: all five added"), "66542"),
        _YACHT,
    ),
    YACHT_DICE: (
        _UPPER,
        Example("three-of-a-kind", N_("Three or more alike: all five added"), "66641"),
        Example("four-of-a-kind", N_("Four or more alike: all five added"), "55552"),
        Example("full-house", N_("Three of one face, two of another"), "22255"),
        Example("small-straight", N_("Four faces in a row"), "23455"),
        Example("large-straight", N_("Five faces in a row"), "23456"),
        _YACHT,
        Example("chance", N_("Anything: all five added"), "66542"),
    ),
}

_FOUR_IN_A_ROW = N_(
    "With two rolls left, 2 3 4 5 becomes five in a row 56% of the time, and 1 2 3 4 does 31% of the time."
)
TIPS: dict[Rules, tuple[Entry, ...]] = {
    YACHT: (
        Entry(
            N_("There is no upper bonus to chase"),
            N_("Ones to Sixes are worth just what they say, so a poor score in a low box does little harm."),
        ),
        Entry(
            N_("Save Choice"),
            N_(
                "It rescues a bad turn later. Stuck with 1 3 4 4 6 on the first turn, take 8 in Fours, not 18"
                " in Choice."
            ),
        ),
        Entry(
            N_("Zero the cheap boxes"),
            N_(
                "On the first turn, a zero costs least in Ones (10 points of your average), then Twos (11)"
                " and Threes (14). In Choice it costs 30."
            ),
        ),
        Entry(N_("Hold four in a row"), _FOUR_IN_A_ROW),
    ),
    YACHT_DICE: (
        Entry(
            N_("Three of each face makes 63"),
            N_("That is the bonus exactly. A fourth six makes up for a missing one, two and three together."),
        ),
        Entry(
            N_("Save Chance"), N_("Stuck with 1 3 4 4 6 on the first turn, take 1 in Ones, not 18 in Chance.")
        ),
        Entry(
            N_("Zero the cheap boxes"),
            N_(
                "On the first turn, a zero costs least in Ones (18 points of your average), then Four of a"
                " kind (19) and Twos (24)."
            ),
        ),
        Entry(N_("Hold four in a row"), _FOUR_IN_A_ROW),
        Entry(
            N_("An extra yacht is worth 100, and a box"),
            N_(
                "So keep the Yacht box alive. A yacht on the first turn lifts the average game from 255 to"
                " 321."
            ),
        ),
    ),
}

_DIFFERENCE = Entry(
    N_("How do the two games differ?"),
    N_(
        "Yacht is the older: twelve boxes and no bonuses. Yacht Dice has thirteen, with two bonuses, jokers,"
        " and other rules for straights and full houses."
    ),
)
RULE_QUESTIONS: dict[Rules, tuple[Entry, ...]] = {
    YACHT: (
        _DIFFERENCE,
        Entry(
            N_("What makes a straight?"),
            N_(
                "All five dice: 1 2 3 4 5 is the little one and 2 3 4 5 6 the big one, in any order. Each"
                " scores 30."
            ),
        ),
        Entry(
            N_("Is five alike a full house?"),
            N_("No, that takes two different faces. It does count as four of a kind."),
        ),
        Entry(
            N_("Are there jokers or bonuses?"),
            N_("Not in Yacht. A second five alike is scored like any other roll."),
        ),
        Entry(N_("What is the highest score?"), N_("297. Perfect play averages 167.")),
    ),
    YACHT_DICE: (
        _DIFFERENCE,
        Entry(
            N_("What makes a straight?"),
            N_(
                "Four faces in a row for the small one, five for the large, in any order. 1 2 3 3 4 is a"
                " small straight."
            ),
        ),
        Entry(
            N_("Is five alike a full house?"),
            N_("Only as a joker. Otherwise a full house takes two different faces."),
        ),
        Entry(N_("What is the highest score?"), N_("1575, with thirteen yachts. Perfect play averages 255.")),
    ),
}
BONUSES = (
    Entry(
        N_("The upper bonus"),
        N_(
            "35 points, once, when Ones to Sixes add up to 63 or more. The bar on the sheet shows how near"
            " you are."
        ),
    ),
    Entry(
        N_("The Yacht bonus"),
        N_(
            "100 points for each five alike that you score while the Yacht box holds 50. There is none if it"
            " holds 0, and it is no part of the 63."
        ),
    ),
    Entry(N_("What is a joker?"), N_("Five alike when the Yacht box is already filled, with 50 or with 0.")),
    Entry(
        N_("Where does a joker go?"),
        N_(
            "In the upper box of its face, if that is open. If not, in any open lower box, at full value: 25,"
            " 30, 40 or the sum. If those are all filled, in any upper box for 0."
        ),
    ),
)
DAILY = (
    Entry(
        N_("Why do friends get the same dice?"),
        N_(
            "Each die is worked out from the date, the turn, the roll and its place in the tray. Hold the"
            " same dice as a friend, and you will see the same rolls."
        ),
    ),
    Entry(
        N_("What is par?"),
        N_(
            "The score that following the hint makes on that day’s dice. The hint cannot see ahead, so a bold"
            " or lucky choice can beat it."
        ),
    ),
    Entry(
        N_("What counts?"),
        N_(
            "Your first finished game of a day is its score; later ones are practice. The streak counts days"
            " in a row whose daily you finished, and started while it was still that day somewhere on Earth."
        ),
    ),
    Entry(
        N_("What are the marks?"),
        N_(
            "One for each turn: a square for best play, a circle for a slip that cost under 4 points, and a"
            " triangle for a bigger one."
        ),
    ),
)


def _rivals_strengths() -> str:
    strengths = (VOICES[rival].strength() for rival in RIVALS)
    return sentences(*strengths, _("None of them can see the next roll."))


ADVICE = (
    Entry(
        N_("What does the hint do?"),
        N_(
            "It shows the move with the highest final score on average. It is exact, and never sees the dice"
            " to come. Ask again for the top three. The game is then marked as hinted."
        ),
    ),
    Entry(
        N_("Why isn’t it the gold box?"),
        N_("Gold marks the most points right now, which is often not the most in the end."),
    ),
    Entry(
        N_("How good is Pip?"),
        _rivals_strengths,
    ),
    Entry(
        N_("What is accuracy?"),
        N_("The share of perfect play’s average that your choices kept. Review shows where the rest went."),
    ),
)
