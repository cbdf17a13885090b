"""The words of the help. Tests check the tips and the highest scores against the solver and the engine."""

from typing import NamedTuple

from engine import YACHT, YACHT_DICE, Rules


class Entry(NamedTuple):
    head: str
    text: str


class Example(NamedTuple):
    box: str
    needs: str
    dice: str


_TURN = (
    Entry("Roll", "A turn starts with a roll of all five dice."),
    Entry(
        "Hold, and roll again",
        "You may roll twice more, holding any dice you like. A held die can be released before the next"
        " roll.",
    ),
    Entry(
        "Score",
        "After any roll, write the dice in one open box. Each box is used once, and dice that miss its"
        " pattern score 0 there.",
    ),
)
BASICS: dict[Rules, tuple[Entry, ...]] = {
    YACHT: (
        Entry(
            "Twelve turns, twelve boxes",
            "Fill every box for the highest total you can. There are no bonuses.",
        ),
        *_TURN,
    ),
    YACHT_DICE: (
        Entry(
            "Thirteen turns, thirteen boxes",
            "Fill every box. The higher total wins, and equal totals are a draw.",
        ),
        *_TURN,
        Entry("Two bonuses", "35 points when Ones to Sixes add up to 63, and 100 for each extra yacht."),
    ),
}

_UPPER = Example("fours", "The dice with that face, added up", "44426")
_YACHT = Example("yacht", "Five alike", "55555")
EXAMPLES: dict[Rules, tuple[Example, ...]] = {
    YACHT: (
        _UPPER,
        Example("full-house", "Three of one face, two of another: all five added", "66633"),
        Example("four-of-a-kind", "Four or five alike: four of them added", "55552"),
        Example("little-straight", "Exactly 1 to 5", "12345"),
        Example("big-straight", "Exactly 2 to 6", "23456"),
        Example("choice", "Anything: all five added", "66542"),
        _YACHT,
    ),
    YACHT_DICE: (
        _UPPER,
        Example("three-of-a-kind", "Three or more alike: all five added", "66641"),
        Example("four-of-a-kind", "Four or more alike: all five added", "55552"),
        Example("full-house", "Three of one face, two of another", "22255"),
        Example("small-straight", "Four faces in a row", "23455"),
        Example("large-straight", "Five faces in a row", "23456"),
        _YACHT,
        Example("chance", "Anything: all five added", "66542"),
    ),
}

_FOUR_IN_A_ROW = (
    "With two rolls left, 2 3 4 5 becomes five in a row 56% of the time, and 1 2 3 4 does 31% of the time."
)
TIPS: dict[Rules, tuple[Entry, ...]] = {
    YACHT: (
        Entry(
            "There is no upper bonus to chase",
            "Ones to Sixes are worth just what they say, so a poor score in a low box does little harm.",
        ),
        Entry(
            "Save Choice",
            "It rescues a bad turn later. Stuck with 1 3 4 4 6 on the first turn, take 8 in Fours, not 18 in"
            " Choice.",
        ),
        Entry(
            "Zero the cheap boxes",
            "On the first turn, a zero costs least in Ones (10 points of your average), then Twos (11) and"
            " Threes (14). In Choice it costs 30.",
        ),
        Entry("Hold four in a row", _FOUR_IN_A_ROW),
    ),
    YACHT_DICE: (
        Entry(
            "Three of each face makes 63",
            "That is the bonus exactly. A fourth six makes up for a missing one, two and three together.",
        ),
        Entry("Save Chance", "Stuck with 1 3 4 4 6 on the first turn, take 1 in Ones, not 18 in Chance."),
        Entry(
            "Zero the cheap boxes",
            "On the first turn, a zero costs least in Ones (18 points of your average), then Four of a kind"
            " (19) and Twos (24).",
        ),
        Entry("Hold four in a row", _FOUR_IN_A_ROW),
        Entry(
            "An extra yacht is worth 100, and a box",
            "So keep the Yacht box alive. A yacht on the first turn lifts the average game from 255 to 321.",
        ),
    ),
}

_DIFFERENCE = Entry(
    "How do the two games differ?",
    "Yacht is the older: twelve boxes and no bonuses. Yacht Dice has thirteen, with two bonuses, jokers, and"
    " other rules for straights and full houses.",
)
RULE_QUESTIONS: dict[Rules, tuple[Entry, ...]] = {
    YACHT: (
        _DIFFERENCE,
        Entry(
            "What makes a straight?",
            "All five dice: 1 2 3 4 5 is the little one and 2 3 4 5 6 the big one, in any order. Each scores"
            " 30.",
        ),
        Entry(
            "Is five alike a full house?",
            "No, that takes two different faces. It does count as four of a kind.",
        ),
        Entry(
            "Are there jokers or bonuses?", "Not in Yacht. A second five alike is scored like any other roll."
        ),
        Entry("What is the highest score?", "297. Perfect play averages 167."),
    ),
    YACHT_DICE: (
        _DIFFERENCE,
        Entry(
            "What makes a straight?",
            "Four faces in a row for the small one, five for the large, in any order. 1 2 3 3 4 is a small"
            " straight.",
        ),
        Entry(
            "Is five alike a full house?",
            "Only as a joker. Otherwise a full house takes two different faces.",
        ),
        Entry("What is the highest score?", "1575, with thirteen yachts. Perfect play averages 255."),
    ),
}
BONUSES = (
    Entry(
        "The upper bonus",
        "35 points, once, when Ones to Sixes add up to 63 or more. The bar on the sheet shows how near you"
        " are.",
    ),
    Entry(
        "The Yacht bonus",
        "100 points for each five alike that you score while the Yacht box holds 50. There is none if it"
        " holds 0, and it is no part of the 63.",
    ),
    Entry("What is a joker?", "Five alike when the Yacht box is already filled, with 50 or with 0."),
    Entry(
        "Where does a joker go?",
        "In the upper box of its face, if that is open. If not, in any open lower box, at full value: 25,"
        " 30, 40 or the sum. If those are all filled, in any upper box for 0.",
    ),
)
DAILY = (
    Entry(
        "Why do friends get the same dice?",
        "Each die is worked out from the date, the turn, the roll and its place in the tray. Hold the same"
        " dice as a friend, and you will see the same rolls.",
    ),
    Entry(
        "What is par?",
        "The score that following the hint makes on that day’s dice. The hint cannot see ahead, so a bold or"
        " lucky choice can beat it.",
    ),
    Entry(
        "What counts?",
        "Your first finished game of a day is its score; later ones are practice. The streak counts days in"
        " a row whose daily you started on the day, and finished.",
    ),
    Entry(
        "What are the marks?",
        "One for each turn: a square for best play, a circle for a slip that cost under 4 points, and a"
        " triangle for a bigger one.",
    ),
)
ADVICE = (
    Entry(
        "What does the hint do?",
        "It shows the move with the highest final score on average. It is exact, and never sees the dice to"
        " come. Ask again for the top three. The game is then marked as hinted.",
    ),
    Entry(
        "Why isn’t it the gold box?",
        "Gold marks the most points right now, which is often not the most in the end.",
    ),
    Entry(
        "How good is Pip?",
        "Pip averages about 222 at Yacht Dice, with a lapse now and then. Minnow averages about 170, and"
        " Orca plays to win. None of them can see the next roll.",
    ),
    Entry(
        "What is accuracy?",
        "The share of perfect play’s average that your choices kept. Review shows where the rest went.",
    ),
)

KEYS = (
    ("Roll", "R or Space", "X"),
    ("Hold or release a die", "1 to 5", "Left or right, then A"),
    ("Choose a box", "Tab or arrows", "Up or down"),
    ("Score it", "Enter", "A"),
    ("Skip a rival’s turn", "Space", "X"),
    ("Hint; again for the top three", "H", "Y"),
    ("Take back the last box", "U", "LB"),
    ("Switch between Pip and solo", "P", "RB"),
    ("Back, or to the menu", "Esc", "B or Start"),
    ("Help", "F1", "View"),
    ("Mute", "M", "in Settings"),
    ("Fullscreen", "F11 or Alt+Enter", "in Settings"),
)
